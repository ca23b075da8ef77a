#include "viewer/ui/controls.h"

#include "common/memory.h"

#include <GLFW/glfw3.h>
#include <ctype.h>
#include <math.h>

#define STEP_SECONDS (1.0f / 30)

const control_line control_help[] = {
    {"H", "these keys", FOR_BOTH},
    {"drag", "orbit", FOR_BOTH},
    {"right drag", "pan", FOR_BOTH},
    {"wheel", "zoom", FOR_BOTH},
    {"Up Down", "fade to a clip", FOR_CLIPS},
    {"Shift click", "add a clip", FOR_CLIPS},
    {"click a row", "set or fire it", FOR_GRAPH},
    {"Home", "start again", FOR_GRAPH},
    {"Space", "pause", FOR_BOTH},
    {"Left Right", "step", FOR_BOTH},
    {"- +", "speed", FOR_BOTH},
    {"[ ]", "fade time", FOR_CLIPS},
    {"M  B", "mesh, bones", FOR_BOTH},
    {"N", "bone names", FOR_BOTH},
    {"X  G", "bounds, grid", FOR_BOTH},
    {"C", "crowd", FOR_BOTH},
    {"F", "frame the clip", FOR_BOTH},
    {"R", "reload", FOR_BOTH},
    {"Q  Esc", "quit", FOR_BOTH},
};
const size_t control_help_count = CLI_COUNT(control_help);

static controls *used(GLFWwindow *window) {
    controls *input = glfwGetWindowUserPointer(window);
    input->used = true;
    return input;
}

static void step(player *playback, float seconds) {
    const osn_state *state = player_state(playback, playback->current);
    player_seek(playback, (state ? osn_state_time(state) : 0) + seconds);
}

/* The list is a ring, and the bind pose is one of its rows. */
static void choose_nearby(player *playback, int rows) {
    int total = playback->count + 1;
    player_choose(playback, (playback->current + 1 + rows + total) % total - 1);
}

static void press_graph_key(viewing *live, int key) {
    if (key == GLFW_KEY_LEFT || key == GLFW_KEY_RIGHT) {
        live->playback.paused = true;
        viewing_advance_graph(live, key == GLFW_KEY_LEFT ? -STEP_SECONDS : STEP_SECONDS);
    } else if (key == GLFW_KEY_HOME) {
        viewing_rewind_graph(live);
    }
}

static void on_key(GLFWwindow *window, int key, int scancode, int action, int modifiers) {
    (void)scancode;
    (void)modifiers;
    if (action == GLFW_RELEASE)
        return;
    viewing *live = used(window)->live;
    player *playback = &live->playback;
    if (key == GLFW_KEY_ESCAPE)
        glfwSetWindowShouldClose(window, GLFW_TRUE);
    else if (viewing_graph(live))
        press_graph_key(live, key);
    else if (key == GLFW_KEY_UP || key == GLFW_KEY_DOWN)
        choose_nearby(playback, key == GLFW_KEY_UP ? -1 : 1);
    else if (key == GLFW_KEY_LEFT || key == GLFW_KEY_RIGHT)
        step(playback, key == GLFW_KEY_LEFT ? -STEP_SECONDS : STEP_SECONDS);
    else if (key == GLFW_KEY_HOME)
        player_seek(playback, 0);
}

static size_t next_crowd(size_t size) {
    return size < 100 ? 100 : size < 1000 ? 1000 : 0;
}

static bool *switch_for(viewing *live, int letter) {
    switch (letter) {
    case ' ':
        return &live->playback.paused;
    case 'h':
        return &live->help;
    case 'm':
        return &live->taken.mesh;
    case 'b':
        return &live->taken.bones;
    case 'n':
        return &live->taken.names;
    case 'x':
        return &live->taken.bounds;
    case 'g':
        return &live->taken.grid;
    default:
        return NULL;
    }
}

/* By the character typed rather than the key's place, so that the list holds for any layout. */
static void on_character(GLFWwindow *window, unsigned character) {
    viewing *live = used(window)->live;
    player *playback = &live->playback;
    int letter = character < 128 ? tolower((int)character) : 0;
    bool *flag = switch_for(live, letter);
    if (flag)
        *flag = !*flag;
    else if (letter == '-')
        playback->speed = fmaxf(playback->speed / 2, 1.0f / 16);
    else if (letter == '+' || letter == '=')
        playback->speed = fminf(playback->speed * 2, 16);
    else if (letter == '[' || letter == ']')
        playback->fade_seconds =
            fmaxf(0, roundf(10 * playback->fade_seconds) + (letter == '[' ? -1.0f : 1.0f)) / 10;
    else if (letter == 'c')
        viewing_set_crowd(live, next_crowd(live->crowd_size));
    else if (letter == 'f')
        viewing_frame(live);
    else if (letter == 'r')
        viewing_reload(live);
    else if (letter == 'q')
        glfwSetWindowShouldClose(window, GLFW_TRUE);
}

static void scrub(const controls *input) {
    player *playback = &input->live->playback;
    const osn_state *state = player_state(playback, playback->current);
    float span = state ? state_span(state) : 0;
    /* Just short of the end, where a looping clip would be back at its start. */
    player_seek(playback,
                fminf(span * hud_timeline_share(input->panels, input->x), nextafterf(span, 0)));
}

/* A click toggles a flag, or fires a trigger. A number follows the pointer until the button is
 * released. */
static void use_parameter(controls *input) {
    const osn_graph_player *playing = viewing_graph(input->live)->player;
    const osn_graph_parameter *parameter = osn_graph_player_parameter(playing, input->slider);
    input->drag = parameter && parameter->kind == OSN_GRAPH_NUMBER ? DRAG_SLIDER : DRAG_NONE;
    if (!parameter)
        return;
    bool on = parameter->kind == OSN_GRAPH_FLAG &&
              osn_graph_player_get(playing, osn_graph_id_of(parameter->name)) != 0;
    viewing_set_parameter(input->live, parameter,
                          input->drag == DRAG_SLIDER
                              ? graph_panel_value_at(&input->panels->graph, parameter, input->x)
                              : (float)!on);
}

static void on_button(GLFWwindow *window, int button, int action, int modifiers) {
    controls *input = used(window);
    bool shift = modifiers & GLFW_MOD_SHIFT;
    int clip = hud_clip_at(input->panels, input->x, input->y);
    input->drag = DRAG_NONE;
    if (action != GLFW_PRESS)
        return;
    if (button != GLFW_MOUSE_BUTTON_LEFT) {
        input->drag = DRAG_PAN;
    } else if (graph_panel_holds(&input->panels->graph, input->x, input->y)) {
        input->slider = graph_panel_parameter_at(&input->panels->graph, input->y);
        use_parameter(input);
    } else if (clip != HUD_MISS) {
        (shift ? player_toggle : player_choose)(&input->live->playback, clip);
    } else if (!viewing_graph(input->live) && hud_on_timeline(input->panels, input->x, input->y)) {
        input->drag = DRAG_SCRUB;
        scrub(input);
    } else {
        input->drag = shift ? DRAG_PAN : DRAG_ORBIT;
    }
}

static void on_pointer(GLFWwindow *window, double x, double y) {
    controls *input = glfwGetWindowUserPointer(window);
    int width, height;
    glfwGetWindowSize(window, &width, &height);
    if (height <= 0 || input->panels->height <= 0)
        return;
    float span = input->panels->height, scale = span / (float)height;
    float dx = ((float)x * scale - input->x) / span, dy = ((float)y * scale - input->y) / span;
    input->x = (float)x * scale;
    input->y = (float)y * scale;
    input->used |= input->drag != DRAG_NONE;
    if (input->drag == DRAG_ORBIT)
        camera_orbit(&input->live->taken.view, dx, dy);
    else if (input->drag == DRAG_PAN)
        camera_pan(&input->live->taken.view, dx, dy);
    else if (input->drag == DRAG_SCRUB)
        scrub(input);
    else if (input->drag == DRAG_SLIDER)
        use_parameter(input);
}

static void on_wheel(GLFWwindow *window, double across, double along) {
    (void)across;
    controls *input = used(window);
    shot *taken = &input->live->taken;
    if (graph_panel_holds(&input->panels->graph, input->x, input->y)) {
        input->panels->graph.first_row -= (int)lround(3 * along);
        return;
    }
    if (hud_clip_at(input->panels, input->x, input->y) != HUD_MISS) {
        input->panels->first_row -= (int)lround(3 * along);
        return;
    }
    float distance = taken->view.distance * powf(0.88f, (float)along), size = taken->floor.size;
    taken->view.distance = fmaxf(0.01f * size, fminf(distance, 1000 * size));
}

static void on_damage(GLFWwindow *window) {
    used(window);
}

static void on_resize(GLFWwindow *window, int width, int height) {
    (void)width;
    (void)height;
    used(window);
}

void controls_attach(controls *input, GLFWwindow *window) {
    glfwSetWindowUserPointer(window, input);
    glfwSetKeyCallback(window, on_key);
    glfwSetCharCallback(window, on_character);
    glfwSetMouseButtonCallback(window, on_button);
    glfwSetCursorPosCallback(window, on_pointer);
    glfwSetScrollCallback(window, on_wheel);
    glfwSetWindowRefreshCallback(window, on_damage);
    glfwSetFramebufferSizeCallback(window, on_resize);
}
