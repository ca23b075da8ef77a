/* A graph player's life, and the calls by which the user and its instance drive it. */
#include "control/graph/player/player.h"

#include "base/report.h"
#include "simd/simd.h"

static bool has_new_graph(const osn_graph_player *player) {
    const osn_instance *instance = player->run->instance;
    return (atomic_load_explicit(&player->graph->revision, memory_order_relaxed) !=
                player->graph_revision ||
            (player->refused && player->refused_revision != instance->revision)) &&
           !instance->looking_ahead;
}

/* In a crowd a run is out of the cache, and a step would wait for each of its parts in turn. */
static void prefetch(const osn_graph_run *run) {
    osn_prefetch_range((uintptr_t)run, offsetof(osn_graph_run, root.caches));
    osn_prefetch_range((uintptr_t)run->parameters,
                       (uintptr_t)(run->live + run->live_count) - (uintptr_t)run->parameters);
    for (size_t i = 0; i < run->playing_count; i++) {
        OSN_PREFETCH(&run->leaves[run->playing[i]].time);
        OSN_PREFETCH(&run->leaves[run->playing[i]].play);
    }
}

bool osn_graph_player_advance(osn_graph_player *player, float seconds, osn_error *error) {
    prefetch(player->run);
    osn_instance *instance = player->run->instance;
    if (!isfinite(seconds))
        return osn_fail(error, OSN_ERROR_ARGUMENT, "a step must be a finite number of seconds");
    if (player->driver.busy || instance->posing)
        return osn_fail(error, OSN_ERROR_BUSY,
                        "a graph cannot be advanced by its listener or a modifier");
    osn_instance_keep_up(instance);
    if ((has_new_graph(player) && !osn_graph_player_reload(player, error)) ||
        !osn_graph_run_keep_up(player->run, error))
        return false;
    if (instance->states.first_enabled && !osn_states_step(&instance->states, seconds))
        return osn_fail(error, OSN_ERROR_ARGUMENT, "the step takes a state's time out of range");
    osn_graph_step(player, seconds);
    instance->elapsed += seconds;
    return true;
}

static bool advance(osn_driver *driver, float seconds) {
    return osn_graph_player_advance((osn_graph_player *)driver, seconds, NULL);
}

/* If there is no memory to follow a reload, the character stays in the bind pose. */
static void pose(osn_driver *driver, osn_pose_buffer *buffer) {
    osn_graph_run *run = ((osn_graph_player *)driver)->run;
    osn_graph_scratch stack;
    if (osn_graph_run_keep_up(run, NULL))
        osn_graph_make_pose(run, (osn_graph_probe){0}, buffer,
                            run->scratch ? run->scratch : stack.lanes);
}

static osn_transform motion(const osn_driver *driver) {
    return osn_graph_player_motion((const osn_graph_player *)driver);
}

static size_t memory(const osn_driver *driver) {
    const osn_graph_player *player = (const osn_graph_player *)driver;
    return sizeof *player + player->run->bytes + player->run->lanes_bytes;
}

static const osn_driver_calls calls = {
    .advance = advance, .pose = pose, .motion = motion, .memory = memory};

osn_graph_player *osn_graph_player_create(osn_instance *instance, osn_graph *graph,
                                          osn_error *error) {
    if (instance->driver) {
        osn_error_set(error, OSN_ERROR_EXISTS, "the instance has a controller or a graph already");
        return NULL;
    }
    osn_instance_keep_up(instance);
    osn_graph_player *player = osn_alloc_zero(instance->states.env, 1, sizeof *player, error);
    if (player)
        player->run = osn_graph_run_create(
            instance, osn_graph_take_def(graph, &player->graph_revision), error);
    if (!player || !player->run) {
        osn_free(instance->states.env, player);
        return NULL;
    }
    player->driver.calls = &calls;
    player->graph = osn_graph_retain(graph);
    osn_graph_run_restart(player->run);
    osn_instance_add_stateful(instance, &player->stateful, &osn_graph_player_stateful);
    instance->driver = &player->driver;
    return player;
}

void osn_graph_player_destroy(osn_graph_player *player) {
    if (!player)
        return;
    osn_instance *instance = player->run->instance;
    instance->driver = NULL;
    osn_instance_remove_stateful(instance, &player->stateful);
    osn_graph_run_destroy(player->run);
    osn_graph_release(player->graph);
    osn_free(instance->states.env, player);
}

void osn_graph_player_restart(osn_graph_player *player) {
    if (player->driver.busy)
        return;
    osn_graph_run_keep_up(player->run, NULL);
    osn_graph_run_restart(player->run);
}

/* The parameter count if there is none. */
static size_t find_parameter(const osn_graph_def *def, osn_graph_id id) {
    size_t index = 0;
    while (index < def->parameters.count && def->parameter_ids[index] != id)
        index++;
    return index;
}

bool osn_graph_player_set(osn_graph_player *player, osn_graph_id parameter, float value) {
    const osn_graph_def *def = player->run->def;
    size_t index = find_parameter(def, parameter);
    if (index == def->parameters.count || !isfinite(value))
        return false;
    player->run->parameters[index].target =
        osn_parameter_limit(&def->parameters.items[index].info, value);
    return true;
}

float osn_graph_player_get(const osn_graph_player *player, osn_graph_id parameter) {
    size_t index = find_parameter(player->run->def, parameter);
    return index < player->run->def->parameters.count ? player->run->parameters[index].value : 0;
}

const osn_graph_parameter *osn_graph_player_parameter(const osn_graph_player *player,
                                                      size_t index) {
    const osn_graph_def *def = player->run->def;
    return index < def->parameters.count ? &def->parameters.items[index].info : NULL;
}

void osn_graph_player_set_listener(osn_graph_player *player, osn_clip_event_fn *listener,
                                   void *user) {
    player->listener = (osn_event_listener){listener, user};
}

osn_transform osn_graph_player_motion(const osn_graph_player *player) {
    return osn_root_motion_transform(&player->run->root);
}
