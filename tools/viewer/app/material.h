/* The little that the viewer takes from Ogre's material scripts: a colour and a diffuse texture. */
#ifndef VIEWER_MATERIAL_H
#define VIEWER_MATERIAL_H

#include <stdbool.h>
#include <stddef.h>

/* Start from {0}. */
typedef struct material_library {
    struct material *materials;
    size_t count;
    bool sorted;
} material_library;

typedef struct material_look {
    float colour[3];
    const char *texture; /* the library's; NULL without one */
    bool cutout;         /* the texture's alpha makes holes */
} material_look;

/* Takes what it understands from a script and passes over the rest. */
void material_parse(material_library *library, const char *script);

/* Follows inheritance, variables and texture aliases. Of two with one name, the first read wins. */
bool material_find(material_library *library, const char *name, material_look *look);

void material_clear(material_library *library);

#endif
