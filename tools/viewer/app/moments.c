#include "viewer/app/moments.h"

#include "common/cli.h"
#include "viewer/app/player.h"

#include <math.h>
#include <stdlib.h>

moments moments_begin(scene *shown, size_t count, float span) {
    osn_states *states = osn_instance_states(shown->instance);
    moments run = {.shown = shown,
                   .count = count,
                   .starts = cli_allocate(osn_states_count(states), sizeof(float))};
    const cli_graph *playing = cli_graph_of(shown->instance);
    if (playing) {
        run.snapshot_size = osn_instance_save(shown->instance, NULL, 0);
        run.snapshot = cli_allocate(run.snapshot_size, 1);
        osn_instance_save(shown->instance, run.snapshot, run.snapshot_size);
        run.graph_time = playing->time;
    }
    if (count > 1 && (playing || span > 0))
        run.step = span > 0 ? span / (float)(count - 1) : 1 / (float)count;
    float *start = run.starts;
    for (osn_state *state = NULL; (state = osn_states_next_enabled(states, state)); start++) {
        *start = osn_state_time(state);
        if (run.step == 0 && osn_state_loop(state))
            run.step = state_span(state) / (float)count;
        else if (run.step == 0 && count > 1)
            run.step = fmaxf(state_span(state) - *start, 0) / (float)(count - 1);
    }
    return run;
}

void moments_pose(const moments *run, size_t index) {
    osn_states *states = osn_instance_states(run->shown->instance);
    cli_graph *playing = cli_graph_of(run->shown->instance);
    if (playing) {
        osn_instance_restore(run->shown->instance, run->snapshot, run->snapshot_size, NULL);
        playing->time = run->graph_time;
        cli_graph_advance(playing, run->step * (float)index);
    }
    const float *start = run->starts;
    for (osn_state *state = NULL; (state = osn_states_next_enabled(states, state)); start++)
        osn_state_set_time(state, *start + run->step * (float)index);
    scene_pose(run->shown);
}

void moments_end(moments *run) {
    moments_pose(run, 0);
    free(run->starts);
    free(run->snapshot);
}
