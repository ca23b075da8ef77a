/* The edits of `clip`, as its options give them: one step for each, in order. */
#ifndef CLI_CLIP_STEPS_H
#define CLI_CLIP_STEPS_H

#include "common/cli.h"

typedef enum cli_clip_action {
    CLI_CLIP_RENAME,
    CLI_CLIP_COPY,
    CLI_CLIP_SPLIT,
    CLI_CLIP_REMOVE,
    CLI_CLIP_KEEP,
    CLI_CLIP_TRIM,
    CLI_CLIP_SPEED,
    CLI_CLIP_RESAMPLE,
    CLI_CLIP_LOOP,
    CLI_CLIP_ADDITIVE,
    CLI_CLIP_MIRROR, /* this and the rest need bones */
    CLI_CLIP_IN_PLACE,
    CLI_CLIP_RECENTRE,
    CLI_CLIP_ROTATE
} cli_clip_action;

typedef struct cli_clip_step {
    cli_clip_action action;
    const char *option;
    /* NAME; or NAME=OTHER for rename, copy, split and additive, where either may hold an =. */
    char *names;
    float from, to; /* NaN for the animation's end */
    float amount;   /* the speed, the frame rate, the degrees, or the time in the base */
    bool used;      /* some file has had an animation for it */
} cli_clip_step;

typedef struct cli_clip_steps {
    cli_clip_step *items;
    size_t count;
} cli_clip_steps;

extern cli_clip_steps cli_steps;
extern const cli_option cli_step_options[];

bool cli_step_has_two_names(const cli_clip_step *step);

#endif
