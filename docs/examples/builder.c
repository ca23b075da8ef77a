/* Builds a graph in code: a state machine that walks while a flag is set, with root motion.
 * usage: builder FOLDER */
#include <ossein/ossein.h>

#include <stdio.h>

static osn_graph *build(osn_error *error) {
    const osn_graph_parameter moving = {.name = "moving", .kind = OSN_GRAPH_FLAG};
    const osn_graph_node idle = {.name = "idle"}, stride = {.name = "stride"},
                         body = {.name = "body", .kind = OSN_GRAPH_MACHINE};
    const osn_graph_transition start = {.from = "idle", .to = "stride", .when = "moving"},
                               stop = {
                                   .from = "stride", .to = "idle", .when = "not moving", .exit = 1};
    const osn_root_motion_options root = {.bone = "root", .travel = OSN_AXIS_X | OSN_AXIS_Z};
    osn_graph_builder *builder = osn_graph_builder_create("walker", NULL, error);
    bool ok = builder && osn_graph_builder_add_parameter(builder, &moving, error) &&
              osn_graph_builder_add_node(builder, &idle, error) &&
              osn_graph_builder_add_node(builder, &stride, error) &&
              osn_graph_builder_add_node(builder, &body, error) &&
              osn_graph_builder_add_state(builder, "idle", error) &&
              osn_graph_builder_add_state(builder, "stride", error) &&
              osn_graph_builder_add_transition(builder, &start, error) &&
              osn_graph_builder_add_transition(builder, &stop, error) &&
              osn_graph_builder_set_root_motion(builder, &root, error);
    osn_graph *graph = ok ? osn_graph_builder_finish(builder, "body", error) : NULL;
    osn_graph_builder_destroy(builder);
    return graph;
}

/* The flag is set for a second and a half, and the stride that has begun by then is finished. */
static bool play(osn_graph_player *player, osn_error *error) {
    const osn_graph_id moving = osn_graph_id_of("moving");
    osn_transform place = osn_transform_identity();
    for (int frame = 0; frame < 180; frame++) {
        if (!osn_graph_player_set(player, moving, frame < 90 ? 1.0f : 0) ||
            !osn_graph_player_advance(player, 1.0f / 60, error))
            return false;
        osn_transform motion = osn_graph_player_motion(player);
        place = osn_transform_combine(&place, &motion);
    }
    printf("%s at z = %.2f\n",
           osn_graph_player_in_state(player, osn_graph_id_of("idle")) ? "idle" : "striding",
           place.position.z);
    return true;
}

int main(int argc, char **argv) {
    osn_error error = {.message = "usage: builder FOLDER, the one with the walker"};
    osn_manager *manager = argc == 2 ? osn_manager_create(NULL, &error) : NULL;
    bool ok = manager && osn_manager_add_location(manager, argv[1], NULL, &error);
    osn_skeleton *walker =
        ok ? osn_manager_load_skeleton(manager, "walker.skeleton", &error) : NULL;
    osn_instance *hero = walker ? osn_instance_create(walker, &error) : NULL;
    osn_graph *graph = hero ? build(&error) : NULL;
    osn_graph_player *player = graph ? osn_graph_player_create(hero, graph, &error) : NULL;
    ok = player && play(player, &error);
    if (!ok)
        fprintf(stderr, "%s\n", error.message);
    osn_graph_player_destroy(player);
    osn_graph_release(graph);
    osn_instance_destroy(hero);
    osn_skeleton_release(walker);
    osn_manager_destroy(manager);
    return !ok;
}
