/* Files that are large in one way each, made at any size. */
#ifndef TEST_LIMITS_SHAPES_H
#define TEST_LIMITS_SHAPES_H

#include "limits/asset.h"

/* In a pattern, {text} stands for `count` copies of the text and {9*text} for nine. Within a copy,
 * # is its number, + one more, @ the number counted from the end, and $ that of the copy around it.
 * End the result with free. */
char *expand(const char *pattern, size_t count);

typedef struct shape {
    const char *name;
    const char *pattern; /* XML with a clip "0", which starts by lifting all that it moves by 1 */
    const char *linked;  /* or NULL: the files "0", "1", ..., where $ is the file's number */
} shape;

extern const shape shapes[];
extern const int shape_count;

/* A manager that has `top` under that name, and the files that the shape links. */
osn_manager *manager_of(const shape *file, size_t count, const osn_bytes *top,
                        const osn_options *options);

typedef enum stage {
    READ_XML,
    WRITE_BINARY,
    READ_BINARY,
    WRITE_XML,
    LOAD_WITH_LINKS,
    BAKE,
    CREATE_AND_PLAY,
    RELEASE,
    STAGES
} stage;

/* Called as each stage begins, and again as it ends. */
typedef void stage_fn(void *user, stage now, bool ended);

/* Takes a file of this shape through every stage, and checks what comes out. */
void travel(const shape *file, size_t count, const osn_options *options, stage_fn *mark,
            void *user);

#define BONE(name)                                                                              \
    "<bone name='" name "'><position x='1' y='0' z='0'/><rotation angle='0'><axis x='1' y='0' " \
    "z='0'/></rotation></bone>"

/* One bone more than the count, from the root "0" down. */
#define CHAIN_BONES               \
    "<bones>" BONE("0") "{" BONE( \
        "+") "}</bones>"          \
             "<bonehierarchy>{<boneparent bone='+' parent='#'/>}</bonehierarchy>"

#define KEY(time, x) "<keyframe time='" time "'><translate x='" x "' y='1' z='0'/></keyframe>"
#define KEYS_OF(bone, keys) "<track bone='" bone "'><keyframes>" keys "</keyframes></track>"
#define ANIMATION(name, base, tracks) \
    "<animation name='" name "' length='9999999'>" base "<tracks>" tracks "</tracks></animation>"
#define ANIMATIONS(all) "<animations>" all "</animations>"
#define LIFT(name, bone) ANIMATION(name, "", KEYS_OF(bone, KEY("0", "0") KEY("1", "1")))
#define LINKS(all) "<animationlinks>" all "</animationlinks>"
#define LINK_TO(name) "<animationlink skeletonName='" name "'/>"
#define SKELETON(parts) "<skeleton>" parts "</skeleton>"

#endif
