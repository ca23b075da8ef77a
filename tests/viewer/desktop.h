/* An X server of the test's own, with the viewer as its only window. */
#ifndef TEST_VIEWER_DESKTOP_H
#define TEST_VIEWER_DESKTOP_H

#include "workshop.h"

enum { DESKTOP_WIDTH = 640, DESKTOP_HEIGHT = 400 };

/* Closing expects the viewer to quit on `key`, having printed `message`, or nothing for NULL. */
void desktop_open(const char *arguments);
void desktop_close(const char *key, const char *message);

/* Runs xdotool. */
void desktop_act(const char *actions);

/* The window's title and pixels as they are now. Both last until the next call. */
const char *desktop_title(void);
const image *desktop_picture(void);

/* Sleeps briefly, and says whether to go on waiting. */
bool desktop_patience(int tries);

/* The viewer answers in its own time, so wait for each effect. */
#define EVENTUALLY(condition)                                                            \
    for (int tries_ = 0; !(condition); tries_++)                                         \
    ck_assert_msg(desktop_patience(tries_), "never %s; the title is \"%s\"", #condition, \
                  desktop_title())

#endif
