#include "viewer/app/crowd.h"

#include "common/print/terminal.h"

#include <ossein/crowd.h>

#include <math.h>
#include <stdlib.h>

struct crowd {
    const scene *shown;
    size_t count;
    osn_crowd_member *members;
    osn_matrix *matrices, *places;
    osn_pool *pool;
    float radius;
    bool in_step;      /* the members have the states that the player had at... */
    unsigned revision; /* ...this revision */
};

static void line_up(crowd *people, const stage *floor) {
    size_t columns = (size_t)ceil(sqrt((double)people->count));
    size_t rows = (people->count + columns - 1) / columns;
    float spacing = 1.1f * fmaxf(floor->width, 0.6f * floor->size);
    for (size_t i = 0; i < people->count; i++) {
        size_t row = i / columns, column = i % columns;
        people->places[i] = people->shown->upright;
        people->places[i].m[0][3] = spacing * ((float)column - (float)(columns - 1) / 2);
        people->places[i].m[2][3] = spacing * ((float)row - (float)(rows - 1) / 2);
    }
    people->radius = spacing * hypotf((float)columns, (float)rows) / 2;
}

static bool add_members(crowd *people, osn_error *error) {
    osn_instance *lead = people->shown->instance;
    size_t bones = people->shown->bone_count;
    for (size_t i = 0; i < people->count; i++) {
        osn_instance *instance = osn_instance_create(osn_instance_skeleton(lead), error);
        if (!instance)
            return false;
        osn_instance_set_blend_mode(instance, osn_instance_blend_mode(lead));
        osn_instance_set_matrix_inheritance(instance, osn_instance_matrix_inheritance(lead));
        people->members[i] = (osn_crowd_member){instance, people->matrices + i * bones, bones};
        /* The scene's own instance already plays this graph on the same bones and clips, so only a
         * --set can be wrong here. */
        if (cli_graph_of(lead))
            cli_graph_start(instance);
    }
    return true;
}

crowd *crowd_create(const scene *shown, size_t count, const stage *floor) {
    osn_error error;
    crowd *people = cli_allocate(1, sizeof *people);
    *people = (crowd){.shown = shown,
                      .count = count,
                      .members = cli_allocate(count, sizeof(osn_crowd_member)),
                      .matrices = cli_allocate(count, shown->bone_count * sizeof(osn_matrix)),
                      .places = cli_allocate(count, sizeof(osn_matrix)),
                      .pool = osn_pool_create(0, NULL, &error)};
    line_up(people, floor);
    if (people->pool && add_members(people, &error))
        return people;
    cli_fail(&error);
    crowd_destroy(people);
    return NULL;
}

void crowd_destroy(crowd *people) {
    if (!people)
        return;
    for (size_t i = 0; i < people->count; i++) {
        cli_graph_stop(people->members[i].instance);
        osn_instance_destroy(people->members[i].instance);
    }
    osn_pool_destroy(people->pool);
    free(people->members);
    free(people->matrices);
    free(people->places);
    free(people);
}

static void copy_states(crowd *people, const player *playback) {
    osn_error error;
    for (size_t i = 0; i < people->count; i++)
        if (!osn_states_copy(osn_instance_states(people->members[i].instance), playback->states,
                             &error))
            exit(cli_fail(&error)); /* out of memory, which ends any command */
    people->in_step = true;
    people->revision = playback->revision;
}

static void spread_clip(const crowd *people, const osn_state *lead, size_t clip) {
    for (size_t i = 0; i < people->count; i++) {
        osn_state *state = osn_states_at(osn_instance_states(people->members[i].instance), clip);
        float phase = (float)fmod((double)i * 0.618034, 1);
        osn_state_set_time(state, osn_state_time(lead) + phase * state_span(lead));
        osn_state_set_weight(state, osn_state_weight(lead));
    }
}

static void follow_player(crowd *people, const player *playback) {
    if (!people->in_step || people->revision != playback->revision)
        copy_states(people, playback);
    /* The mesh's own clips come after the skeleton's, and members do not have them. */
    size_t clips = osn_states_count(osn_instance_states(people->members[0].instance));
    for (size_t clip = 0; clip < clips; clip++)
        if (osn_state_enabled(player_state(playback, (int)clip)))
            spread_clip(people, player_state(playback, (int)clip), clip);
}

posed_copies crowd_pose(crowd *people, const player *playback) {
    if (!crowd_graph(people, 0))
        follow_player(people, playback);
    osn_crowd_options options = {.parallel_for = osn_pool_parallel_for,
                                 .parallel_for_user = people->pool};
    osn_crowd_evaluate(people->members, people->count, &options);
    return (posed_copies){people->count, people->shown->bone_count, people->matrices,
                          people->places};
}

cli_graph *crowd_graph(const crowd *people, size_t member) {
    return cli_graph_of(people->members[member].instance);
}

float crowd_radius(const crowd *people) {
    return people->radius;
}
