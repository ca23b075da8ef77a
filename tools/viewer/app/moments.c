#include "viewer/app/moments.h"

#include "common/memory.h"
#include "viewer/app/player.h"

#include <math.h>
#include <stdlib.h>

moments moments_begin(scene *shown, size_t count) {
    osn_states *states = osn_instance_states(shown->instance);
    moments run = {shown, count, 0, cli_allocate(osn_states_count(states), sizeof(float))};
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
    const float *start = run->starts;
    for (osn_state *state = NULL; (state = osn_states_next_enabled(states, state)); start++)
        osn_state_set_time(state, *start + run->step * (float)index);
    scene_pose(run->shown);
}

void moments_end(moments *run) {
    moments_pose(run, 0);
    free(run->starts);
}
