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
    if (cli_play_count() == 0 && !viewing_graph(live))
        osn_state_set_enabled(osn_states_at(states, 0), true);
    player_open(&live->playback, states);
    viewing_frame(live);
    return true;
}

void viewing_close(viewing *live) {
    crowd_destroy(live->people);
    player_close(&live->playback);
    scene_close(live->shown);
    free(live->values);
}

graph_value *viewing_find_value(const viewing *live, osn_graph_id parameter) {
    for (size_t i = 0; i < live->value_count; i++)
        if (live->values[i].parameter == parameter)
            return &live->values[i];
    return NULL;
}

void viewing_set_parameter(viewing *live, const osn_graph_parameter *parameter, float value) {
    osn_graph_id id = osn_graph_id_of(parameter->name);
    osn_graph_player_set(viewing_graph(live)->player, id, value);
    for (size_t i = 0; i < live->crowd_size; i++)
        osn_graph_player_set(crowd_graph(live->people, i)->player, id, value);
    if (parameter->kind == OSN_GRAPH_TRIGGER)
        return;
    graph_value *kept = viewing_find_value(live, id);
    if (!kept) {
        live->values = cli_grow(live->values, live->value_count, sizeof *live->values);
        kept = &live->values[live->value_count++];
    }
    *kept = (graph_value){id, value};
}

void viewing_advance_graph(viewing *live, float seconds) {
    cli_graph_advance(viewing_graph(live), seconds);
    for (size_t i = 0; i < live->crowd_size; i++)
        cli_graph_advance(crowd_graph(live->people, i), seconds);
}

static void give_values(const viewing *live, const cli_graph *playing) {
    for (size_t i = 0; i < live->value_count; i++)
        osn_graph_player_set(playing->player, live->values[i].parameter, live->values[i].value);
}

/* Starts the members' graphs up to a second apart, so that they do not move in step. */
static void spread_crowd(const viewing *live) {
    for (size_t i = 0; viewing_graph(live) && i < live->crowd_size; i++) {
        cli_graph *member = crowd_graph(live->people, i);
        give_values(live, member);
        osn_graph_player_advance(member->player, (float)fmod((double)i * 0.618034, 1), NULL);
    }
}

void viewing_rewind_graph(viewing *live) {
    cli_graph_rewind(viewing_graph(live));
    give_values(live, viewing_graph(live));
    for (size_t i = 0; i < live->crowd_size; i++)
        cli_graph_rewind(crowd_graph(live->people, i));
    spread_crowd(live);
}

/* The old player takes the new graph, and hands its state on unless the bones have changed. */
static void carry_graph_over(const viewing *live, const scene *fresh) {
    cli_graph *old = viewing_graph(live), *playing = cli_graph_of(fresh->instance);
    cli_graph_advance(old, 0);
    size_t size = osn_instance_save(live->shown->instance, NULL, 0);
    void *snapshot = cli_allocate(size, 1);
    osn_instance_save(live->shown->instance, snapshot, size);
    if (osn_instance_restore(fresh->instance, snapshot, size, NULL))
        playing->time = old->time;
    else
        give_values(live, playing);
    free(snapshot);
}

static void gather_crowd(viewing *live, size_t size) {
    crowd_destroy(live->people);
    live->people = size > 0 ? crowd_create(live->shown, size, &live->taken.floor) : NULL;
    live->crowd_size = live->people ? size : 0;
    spread_crowd(live);
}

void viewing_reload(viewing *live) {
    scene *fresh = !viewing_graph(live) || cli_graph_reload() ? scene_open(live->path) : NULL;
    /* An option that names a clip or a bone that has gone is reported, and the reload goes on. A
     * graph that no longer fits fails the reload. */
    if (fresh)
        scene_apply_options(fresh);
    live->reload_failed = !fresh || (viewing_graph(live) && !cli_graph_of(fresh->instance));
    if (live->reload_failed) {
        scene_close(fresh);
        return;
    }
    if (viewing_graph(live))
        carry_graph_over(live, fresh);
    player_move(&live->playback, osn_instance_states(fresh->instance));
    scene *old = live->shown;
    live->shown = fresh;
    gather_crowd(live, live->crowd_size);
    scene_close(old);
    live->reloads++;
}

void viewing_frame(viewing *live) {
    shot *taken = &live->taken;
    moments run = moments_begin(live->shown, FRAMING_MOMENTS, 0);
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
    return live->playback.progress < 1 ||
           (!live->playback.paused && (live->playback.current != NO_CLIP || viewing_graph(live)));
}

static void smooth(double *average, double seconds) {
    *average += (seconds - *average) * (*average > 0 ? 0.1 : 1);
}

void viewing_draw(viewing *live, renderer *drawing, float seconds, int width, int height) {
    double start = cli_seconds();
    live->aspect = (float)width / (float)height;
    if (viewing_graph(live))
        viewing_advance_graph(live, live->playback.paused ? 0 : seconds * live->playback.speed);
    else
        player_advance(&live->playback, seconds);
    scene_pose(live->shown);
    posed_copies copies =
        live->people ? crowd_pose(live->people, &live->playback) : scene_copies(live->shown);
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

static char *describe_clips(const player *playback) {
    const osn_state *current = player_state(playback, playback->current);
    char *line = cli_format("%s", current ? osn_state_name(current) : "bind pose");
    for (int i = 0; i < playback->count; i++)
        if (i != playback->current && player_plays(playback, i))
            append(&line, cli_format(" + %s", osn_state_name(player_state(playback, i))));
    if (playback->progress < 1)
        append(&line, cli_format(", fading"));
    if (playback->paused && current)
        append(&line, cli_format(", paused at %.2f s", osn_state_time(current)));
    return line;
}

static char *describe_graph(const cli_graph *playing, bool paused) {
    size_t count;
    osn_graph_activity *nodes = cli_graph_activity(playing, &count);
    char *line = cli_format("graph");
    for (size_t i = 0; i < count; i++)
        if (nodes[i].state)
            append(&line, cli_format(", %s in %s", nodes[i].name, nodes[i].state));
    if (paused)
        append(&line, cli_format(", paused"));
    free(nodes);
    return line;
}

char *viewing_describe(const viewing *live) {
    const player *playback = &live->playback;
    const char *slash = strrchr(live->path, '/');
    char *line = cli_format("%s: ", slash ? slash + 1 : live->path);
    append(&line, viewing_graph(live) ? describe_graph(viewing_graph(live), playback->paused)
                                      : describe_clips(playback));
    if (playback->speed != 1)
        append(&line, cli_format(", speed %g", playback->speed));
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
