#include "desktop.h"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <time.h>

extern char **environ;

enum { MOST_TRIES = 1500 };

static pid_t server, viewer;
static Display *display;

static pid_t start(char *command) {
    char *argv[] = {"sh", "-c", command, NULL};
    pid_t child;
    ck_assert_int_eq(posix_spawnp(&child, "sh", NULL, NULL, argv, environ), 0);
    return child;
}

static int finish(pid_t child) {
    int status;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

bool desktop_patience(int tries) {
    nanosleep(&(struct timespec){.tv_nsec = 20000000}, NULL);
    return tries < MOST_TRIES;
}

static bool read_display_name(char name[16]) {
    FILE *file = fopen("display", "r");
    bool whole = file && fgets(name + 1, 15, file) && strchr(name, '\n');
    if (file)
        fclose(file);
    name[strcspn(name, "\n")] = '\0';
    return whole;
}

void desktop_open(const char *arguments) {
    char command[256], name[16] = ":";
    snprintf(command, sizeof command,
             "exec Xvfb -displayfd 1 -nolisten tcp -screen 0 %dx%dx24 >display 2>server-errors",
             DESKTOP_WIDTH, DESKTOP_HEIGHT);
    server = start(command);
    for (int tries = 0; !read_display_name(name); tries++)
        ck_assert_msg(desktop_patience(tries), "Xvfb did not start");
    setenv("DISPLAY", name, 1);
    display = XOpenDisplay(name);
    ck_assert_ptr_nonnull(display);
    snprintf(command, sizeof command, "exec \"$OSSEIN\" view --size %dx%d %s 2>viewer-errors",
             DESKTOP_WIDTH, DESKTOP_HEIGHT, arguments);
    viewer = start(command);
    EVENTUALLY(strchr(desktop_title(), ':'));
}

void desktop_close(const char *key, const char *message) {
    CLEAN(RUN("xdotool", "key", key));
    int status = finish(viewer);
    XCloseDisplay(display);
    kill(server, SIGTERM);
    finish(server);
    test_run run = {status, "", test_get_bytes("viewer-errors", NULL)};
    EXPECT(run, 0, message);
}

void desktop_act(const char *actions) {
    CLEAN(workshop_run("xdotool %s", actions));
}

const char *desktop_title(void) {
    static char title[256];
    Window root, parent, *windows = NULL;
    unsigned count = 0;
    title[0] = '\0';
    XGrabServer(display); /* so that no window goes while it is asked for its name */
    XQueryTree(display, DefaultRootWindow(display), &root, &parent, &windows, &count);
    for (unsigned i = 0; i < count; i++) {
        XTextProperty name = {0};
        if (XGetWMName(display, windows[i], &name) && name.value)
            snprintf(title, sizeof title, "%s", (const char *)name.value);
        XFree(name.value);
    }
    XUngrabServer(display);
    XFlush(display);
    XFree(windows);
    return title;
}

const image *desktop_picture(void) {
    static unsigned char pixels[DESKTOP_HEIGHT][DESKTOP_WIDTH][3];
    static const image picture = {DESKTOP_WIDTH, DESKTOP_HEIGHT, pixels[0][0]};
    XImage *screen = XGetImage(display, DefaultRootWindow(display), 0, 0, DESKTOP_WIDTH,
                               DESKTOP_HEIGHT, AllPlanes, ZPixmap);
    for (int y = 0; y < DESKTOP_HEIGHT; y++)
        for (int x = 0; x < DESKTOP_WIDTH; x++) {
            unsigned long pixel = XGetPixel(screen, x, y);
            for (int channel = 0; channel < 3; channel++)
                pixels[y][x][channel] = (unsigned char)(pixel >> (16 - 8 * channel));
        }
    XDestroyImage(screen);
    return &picture;
}
