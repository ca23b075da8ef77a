/* For tests that run the real command and look at the pixels it makes. */
#ifndef TEST_VIEWER_WORKSHOP_H
#define TEST_VIEWER_WORKSHOP_H

#include "cli/harness.h"

/* As test_command_case, with a copy of data/ in the folder and no display. */
TCase *workshop_case(Suite *suite, const char *name);

/* Runs a shell command, in which $OSSEIN is the program and $DATA is data/. */
test_run workshop_run(const char *format, ...);

/* RGB, top row first. End with free(pixels). */
typedef struct image {
    int width, height;
    unsigned char *pixels;
} image;

image image_read(const char *path);

/* Where the pixels of one kind of colour are. */
typedef struct patch {
    int count, left, right, top, bottom;
} patch;

typedef enum hue {
    HUE_RED,     /* the walker's hat and mittens */
    HUE_TEAL,    /* its jumper */
    HUE_ORANGE,  /* bones */
    HUE_MAGENTA, /* the card of the tests */
    HUE_GREEN,   /* bounds */
    HUE_FIGURE   /* anything but the pale background, grid and shadow */
} hue;

/* Looks in the columns from `left` up to `right`. */
patch image_find(const image *picture, hue kind, int left, int right);

#endif
