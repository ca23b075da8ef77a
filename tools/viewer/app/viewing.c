#include "viewer/app/viewing.h"

#include "common/cli.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { FRAMING_MOMENTS = 16 };

bool viewing_open(viewing *live, const char *path, float aspect) {
    *live = (viewing){.path = path, .shown = scene_open(path), .aspect = aspect, .help = true};
    if (!live->shown)
        return false;
    live->taken = shot_from_settings(live->shown);
    if (!scene_apply_options(live->shown)) {
        scene_close(live->shown);
        return false;
    }
    osn_states *states = osn_instance_states(live->shown->instance);
    if (cli_play_count() == 0)
        osn_state_set_enabled(osn_states_at(states, 0), true);
    player_open(&live->deck, states);
    viewing_frame(live);
    return true;
}

void viewing_close(viewing *live) {
    crowd_destroy(live->people);
    player_close(&live->deck);
    scene_close(live->shown);
}

static void gather_crowd(viewing *live, size_t size) {
    crowd_destroy(live->people);
    live->people = size > 0 ? crowd_create(live->shown, size, &live->taken.floor) : NULL;
    live->crowd_size = live->people ? size : 0;
}

void viewing_reload(viewing *live) {
    scene *fresh = scene_open(live->path);
    live->reload_failed = !fresh;
    if (!fresh)
        return;
    /* An option may name a clip or a bone that has gone; that is said, and is no reason to stop. */
    scene_apply_options(fresh);
    player_move(&live->deck, osn_instance_states(fresh->instance));
    scene *old = live->shown;
    live->shown = fresh;
    gather_crowd(live, live->crowd_size);
    scene_close(old);
    live->reloads++;
}

void viewing_frame(viewing *live) {
    shot *taken = &live->taken;
    moments run = moments_begin(live->shown, FRAMING_MOMENTS);
    /* The panels take some of the width. */
    taken->floor = framing_fit(&run, &taken->view, 0.6f * live->aspect);
    moments_end(&run);
    taken->view.distance *= 1.12f; /* and the timeline some of the height */
    camera_pan(&taken->view, 0, -0.045f);
    taken->floor_radius = 1.3f * taken->floor.size;
    if (!live->people)
        return;
    float radius = crowd_radius(live->people);
    taken->floor_radius += 1.3f * radius;
    taken->view.distance += radius / (CAMERA_SLOPE * live->aspect);
    taken->view.pitch = fmaxf(taken->view.pitch, 22);
}

void viewing_set_crowd(viewing *live, size_t size) {
    gather_crowd(live, size);
    viewing_frame(live);
    live->frame_seconds = live->pose_seconds = 0;
}

bool viewing_is_moving(const viewing *live) {
    return live->deck.progress < 1 || (!live->deck.paused && live->deck.current != NO_CLIP);
}

static void smooth(double *average, double seconds) {
    *average += (seconds - *average) * (*average > 0 ? 0.1 : 1);
}

void viewing_draw(viewing *live, renderer *drawing, float seconds, int width, int height) {
    double start = cli_seconds();
    live->aspect = (float)width / (float)height;
    player_advance(&live->deck, seconds);
    scene_pose(live->shown);
    cast copies = live->people ? crowd_pose(live->people, &live->deck) : scene_cast(live->shown);
    smooth(&live->pose_seconds, cli_seconds() - start);
    renderer_draw(drawing, live->shown, &copies, &live->taken, width, height);
    glFinish(); /* so that the time covers the GPU's work, and not the wait for the monitor */
    smooth(&live->frame_seconds, cli_seconds() - start);
}

static void append(char **line, char *more) {
    char *joined = cli_format("%s%s", *line, more);
    free(*line);
    free(more);
    *line = joined;
}

char *viewing_describe(const viewing *live) {
    const player *deck = &live->deck;
    const osn_state *current = player_state(deck, deck->current);
    const char *slash = strrchr(live->path, '/');
    char *line = cli_format("%s: %s", slash ? slash + 1 : live->path,
                            current ? osn_state_name(current) : "binding pose");
    for (int i = 0; i < deck->count; i++)
        if (i != deck->current && player_plays(deck, i))
            append(&line, cli_format(" + %s", osn_state_name(player_state(deck, i))));
    if (deck->progress < 1)
        append(&line, cli_format(", fading"));
    if (deck->paused && current)
        append(&line, cli_format(", paused at %.2f s", osn_state_time(current)));
    if (deck->speed != 1)
        append(&line, cli_format(", speed %g", deck->speed));
    if (live->people)
        append(&line, cli_format(", crowd of %zu", live->crowd_size));
    if (live->reload_failed)
        append(&line, cli_format(", reload failed"));
    else if (live->reloads > 0)
        append(&line, cli_format(", reload %u", live->reloads));
    char *escaped = cli_escape(line);
    free(line);
    return escaped;
}
