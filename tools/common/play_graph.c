#include "common/play_graph.h"

#include "common/cli.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define FRAME (1.0 / 60)
#define MOST_FRAMES 100000 /* a longer way is played in longer frames */

typedef struct timed_value {
    char *name;
    float value, time;
} timed_value;

static struct {
    const char *path;
    float time;
    bool has_time;
    timed_value *values;
    size_t count;
    osn_graph *graph;
} wanted;

const char *cli_set_graph(const cli_option *option, const char *text) {
    if (wanted.path)
        cli_warn_of_repeat(option->name, text);
    wanted.path = text;
    return NULL;
}

const char *cli_set_graph_time(const cli_option *option, const char *text) {
    if (wanted.has_time)
        cli_warn_of_repeat(option->name, text);
    wanted.has_time = true;
    return osn_float_from_text(text, &wanted.time) && wanted.time >= 0
               ? NULL
               : "needs 0 or more seconds after --graph";
}

const char *cli_add_graph_value(const cli_option *option, const char *text) {
    (void)option;
    if (!wanted.path)
        return "must follow a --graph";
    timed_value given = {cli_format("%s", text), 1, 0};
    char *at = strchr(given.name, '@');
    if (at)
        *at = '\0';
    char *equals = strchr(given.name, '=');
    if (equals)
        *equals = '\0';
    wanted.values = cli_grow(wanted.values, wanted.count, sizeof given);
    bool ok = (!equals || osn_float_from_text(equals + 1, &given.value)) &&
              (!at || (osn_float_from_text(at + 1, &given.time) && given.time >= 0));
    wanted.values[wanted.count++] = given;
    return ok ? NULL : "needs a parameter with a value and a time, as in speed=2, jump or jump@0.5";
}

const char *cli_graph_path(void) {
    return wanted.path;
}

bool cli_graph_reload(void) {
    osn_manager *manager = cli_create_manager(NULL);
    if (!manager)
        return false;
    osn_error error;
    const osn_declaration declaration = {.type = osn_graph_type(), .is_path = true};
    osn_resource resource = osn_manager_declare(manager, wanted.path, &declaration, &error);
    osn_graph *fresh = resource ? osn_manager_acquire(manager, resource, NULL, &error) : NULL;
    osn_manager_destroy(manager);
    if (!cli_check(fresh != NULL, &error))
        return false;
    if (wanted.graph)
        osn_graph_replace(wanted.graph, fresh);
    else
        wanted.graph = osn_graph_retain(fresh);
    osn_graph_release(fresh);
    return true;
}

static bool check_value(const osn_graph_player *player, const timed_value *given, bool warn) {
    osn_nearest nearest = {.wanted = given->name};
    const osn_graph_parameter *found;
    for (size_t i = 0;
         (found = osn_graph_player_parameter(player, i)) && strcmp(found->name, given->name) != 0;
         i++)
        osn_nearest_offer(&nearest, found->name);
    if (!found)
        cli_no_such(&nearest, wanted.path, "parameter");
    else if (warn && found->low != found->high &&
             (given->value < found->low || given->value > found->high))
        cli_warning("--set %s=%g is held within its range of %g to %g", given->name, given->value,
                    found->low, found->high);
    return found != NULL;
}

static void set_values(const cli_graph *playing) {
    for (const timed_value *given = wanted.values; given && given < wanted.values + wanted.count;
         given++)
        if (given->time == playing->time)
            osn_graph_player_set(playing->player, osn_graph_id_of(given->name), given->value);
}

void cli_graph_rewind(cli_graph *playing) {
    const osn_graph_parameter *parameter;
    for (size_t i = 0; (parameter = osn_graph_player_parameter(playing->player, i)); i++)
        osn_graph_player_set(playing->player, osn_graph_id_of(parameter->name), parameter->initial);
    playing->time = 0;
    set_values(playing);
    osn_graph_player_restart(playing->player);
    set_values(playing); /* restarting cleared the triggers */
    cli_graph_advance(playing, 0);
}

bool cli_graph_start(osn_instance *instance) {
    bool first = !wanted.graph;
    if (!wanted.path || (first && !cli_graph_reload()))
        return !wanted.path;
    osn_error error;
    osn_graph_player *player = osn_graph_player_create(instance, wanted.graph, &error);
    if (!cli_check(player != NULL, &error))
        return false;
    cli_graph *playing = cli_allocate(1, sizeof *playing);
    playing->player = player;
    osn_instance_set_user_data(instance, playing);
    bool ok = true;
    for (size_t i = 0; ok && i < wanted.count; i++)
        ok = check_value(player, &wanted.values[i], first);
    cli_graph_rewind(playing);
    cli_graph_advance(playing, wanted.time);
    return ok;
}

cli_graph *cli_graph_of(const osn_instance *instance) {
    return instance ? osn_instance_user_data(instance) : NULL;
}

void cli_graph_stop(osn_instance *instance) {
    cli_graph *playing = cli_graph_of(instance);
    if (!playing)
        return;
    osn_instance_set_user_data(instance, NULL);
    osn_graph_player_destroy(playing->player);
    free(playing);
}

static void step(const cli_graph *playing, double seconds) {
    osn_error error;
    if (!osn_graph_player_advance(playing->player, (float)seconds, &error))
        exit(cli_fail(&error)); /* out of memory, which ends any command */
}

void cli_graph_advance(cli_graph *playing, double seconds) {
    double end = playing->time + seconds, frame = fmax(FRAME, seconds / MOST_FRAMES);
    while (playing->time < end) {
        double next = playing->time + frame;
        next = next > playing->time && next < end ? next : end;
        for (size_t i = 0; i < wanted.count; i++)
            if (wanted.values[i].time > playing->time && wanted.values[i].time < next)
                next = wanted.values[i].time;
        step(playing, next - playing->time);
        playing->time = next;
        set_values(playing);
    }
    /* A step of 0 takes the values that were just set. */
    step(playing, fmin(seconds, 0));
}

void cli_graph_warn_of_late_values(double seconds) {
    for (size_t i = 0; i < wanted.count; i++)
        if (wanted.values[i].time > wanted.time + seconds)
            cli_warning("--set %s@%g does nothing, since the graph plays only to %g s",
                        wanted.values[i].name, wanted.values[i].time, wanted.time + seconds);
}

osn_graph_activity *cli_graph_activity(const cli_graph *playing, size_t *count) {
    *count = osn_graph_player_activity(playing->player, NULL, 0);
    osn_graph_activity *nodes = cli_allocate(*count, sizeof *nodes);
    osn_graph_player_activity(playing->player, nodes, *count);
    return nodes;
}
