#include "viewer/app/commands.h"
#include "viewer/app/settings.h"
#include "viewer/ui/controls.h"

#include <GLFW/glfw3.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { WINDOW_WIDTH = 1200, WINDOW_HEIGHT = 760 };

#define POLL_SECONDS 0.2           /* between looks at the files */
#define SHORTEST_FRAME (1.0 / 240) /* for drivers that do not wait for the monitor */
#define LONGEST_STEP 0.25          /* after a stall, clips carry on rather than leap */

static struct {
    unsigned crowd;
    bool paused;
} wanted;

typedef struct viewer {
    GLFWwindow *window;
    renderer drawing;
    viewing live;
    hud panels;
    controls input;
    char *title;
} viewer;

static const char *glfw_reason(void) {
    const char *reason = NULL;
    glfwGetError(&reason);
    return reason ? reason : "no reason given";
}

static GLFWwindow *open_window(int width, int height) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_SAMPLES, 4);
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE); /* until the file has loaded */
    GLFWwindow *window = glfwCreateWindow(width, height, "ossein", NULL, NULL);
    if (!window) {
        cli_error("cannot open a window with OpenGL 3.3 (%s); \"ossein render\" needs none",
                  glfw_reason());
        return NULL;
    }
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);
    return window;
}

/* Whole multiples keep the font sharp. */
static float text_scale(GLFWwindow *window, int width, int height) {
    float density = 1;
    glfwGetWindowContentScale(window, &density, NULL);
    float fits = floorf(fminf((float)width / 520, (float)height / 280));
    return fmaxf(1, fminf(roundf(2 * density), fits));
}

static void set_title(viewer *app) {
    char *title = viewing_describe(&app->live);
    if (!app->title || strcmp(title, app->title) != 0)
        glfwSetWindowTitle(app->window, title);
    free(app->title);
    app->title = title;
}

static void draw_frame(viewer *app, double seconds) {
    int width, height;
    glfwGetFramebufferSize(app->window, &width, &height);
    if (width <= 0 || height <= 0)
        return;
    float scale = text_scale(app->window, width, height);
    viewing_draw(&app->live, &app->drawing, (float)fmin(seconds, LONGEST_STEP), width, height);
    hud_draw(&app->panels, &app->live, &app->drawing.batch, (float)width / scale,
             (float)height / scale);
    glfwSwapBuffers(app->window);
    set_title(app);
}

/* A still picture is not drawn again, so a paused viewer leaves the processor alone. */
static bool run_frames(viewer *app) {
    double last_frame = cli_seconds(), last_poll = last_frame;
    bool moving = false;
    while (!glfwWindowShouldClose(app->window)) {
        double now = cli_seconds();
        if (now - last_poll >= POLL_SECONDS) {
            last_poll = now;
            if (watch_poll(&app->live.shown->files)) {
                viewing_reload(&app->live);
                app->input.used = true;
            }
        }
        if (moving || app->input.used) {
            app->input.used = false;
            draw_frame(app, moving ? now - last_frame : 0);
            last_frame = now;
            if (!gl_check("drawing"))
                return false;
        }
        moving = viewing_is_moving(&app->live);
        double rest = moving ? now + SHORTEST_FRAME - cli_seconds() : POLL_SECONDS;
        if (rest > 0)
            glfwWaitEventsTimeout(rest);
        else
            glfwPollEvents();
    }
    return true;
}

static bool show(viewer *app, const char *path, float aspect) {
    if (!viewing_open(&app->live, path, aspect))
        return false;
    app->live.playback.paused = wanted.paused;
    if (wanted.crowd > 0)
        viewing_set_crowd(&app->live, wanted.crowd);
    app->input = (controls){.live = &app->live, .panels = &app->panels, .used = true};
    controls_attach(&app->input, app->window);
    glfwShowWindow(app->window);
    bool ok = run_frames(app);
    viewing_close(&app->live);
    return ok;
}

static int run_view(const cli_call *call) {
    const char *path = call->operands[0];
    if (wanted.crowd > LARGEST_CROWD)
        return cli_usage_error(call->command, "--crowd takes at most %d", LARGEST_CROWD);
    if (!glfwInit())
        return cli_error("there is no display to open a window on (%s); without one, use "
                         "\"ossein render %s -o picture.png\"",
                         glfw_reason(), path);
    int width = settings.width ? settings.width : WINDOW_WIDTH;
    int height = settings.height ? settings.height : WINDOW_HEIGHT;
    viewer app = {.window = open_window(width, height)};
    bool ok =
        app.window && renderer_open(&app.drawing) && show(&app, path, (float)width / (float)height);
    if (app.window) {
        renderer_close(&app.drawing);
        glfwDestroyWindow(app.window); /* and no glfwTerminate: see offscreen_close */
    }
    free(app.title);
    return ok ? CLI_OK : CLI_FAILED;
}

static const cli_option view_options[] = {
    {"--crowd", "N", cli_set_count, &wanted.crowd, "start with N characters"},
    {"--paused", NULL, cli_set_flag, &wanted.paused, "start paused"},
    {0},
};

const cli_command view_command = {
    .name = "view",
    .summary = "Open the interactive viewer",
    .usage = "FILE [PLAY]",
    .details = "FILE is a mesh, a skeleton, or anything else that convert reads. It is read\n"
               "again whenever it changes. The window lists the keys.",
    .example = "ossein view data/walker.mesh.xml --anim walk",
    .min_operands = 1,
    .max_operands = 1,
    .options = {view_options, settings_options, cli_play_options, cli_search_options,
                cli_read_options},
    .run = run_view,
};
