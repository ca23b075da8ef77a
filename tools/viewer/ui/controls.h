/* What the keyboard and the mouse do. */
#ifndef VIEWER_CONTROLS_H
#define VIEWER_CONTROLS_H

#include "viewer/ui/hud.h"

typedef enum control_use { FOR_BOTH, FOR_CLIPS, FOR_GRAPH } control_use;

typedef struct control_line {
    const char *keys, *effect;
    control_use use;
} control_line;

/* For the screen. The first line is the one that shows the rest. */
extern const control_line control_help[];
extern const size_t control_help_count;

typedef enum drag_kind { DRAG_NONE, DRAG_ORBIT, DRAG_PAN, DRAG_SCRUB, DRAG_SLIDER } drag_kind;

typedef struct controls {
    viewing *live;
    hud *panels;
    drag_kind drag;
    size_t slider; /* the index of the parameter that is dragged */
    float x, y;    /* the pointer, in the panels' lengths */
    bool used;     /* set by anything that calls for a new frame */
} controls;

struct GLFWwindow;

/* The window borrows `input`. */
void controls_attach(controls *input, struct GLFWwindow *window);

#endif
