/* Hot reload: a graph's text changes under a live character, which keeps its parameters. The file
 * is in memory here, and a folder works alike. usage: reload FOLDER */
#include <ossein/ossein.h>

#include <stdio.h>

static void warn(void *user, const char *message) {
    fprintf(user, "warning: %s\n", message);
}

/* Stands in for a designer who saves the file. */
static bool save_graph(osn_manager *manager, const char *fast_clip, osn_error *error) {
    char text[256];
    int size = snprintf(text, sizeof text,
                        "ossein-graph 1\nnumber speed\nclip idle\n%s\n"
                        "blend move x speed\npoint idle 0\npoint fast 1\noutput move\n",
                        fast_clip);
    return osn_manager_put_file(manager, "edits", "hero.graph", text, (size_t)size, NULL, error);
}

static bool frame(osn_manager *manager, osn_graph_player *player, osn_error *error) {
    size_t reloaded = osn_manager_poll(manager); /* a game polls a few times a second */
    if (!osn_graph_player_advance(player, 0.1f, error))
        return false;
    osn_graph_activity nodes[2];
    if (osn_graph_player_activity(player, nodes, 2) == 2)
        printf("%zu reloaded: %s is at %.1f s\n", reloaded, nodes[1].name, nodes[1].time);
    return true;
}

int main(int argc, char **argv) {
    osn_error error = {.message = "usage: reload FOLDER, the one with the walker"};
    osn_options options = {.warn = warn, .warn_user = stdout};
    osn_manager *manager = argc == 2 ? osn_manager_create(&options, &error) : NULL;
    bool ok = manager && osn_manager_add_location(manager, argv[1], NULL, &error) &&
              save_graph(manager, "clip fast play walk", &error);
    osn_skeleton *walker =
        ok ? osn_manager_load_skeleton(manager, "walker.skeleton", &error) : NULL;
    osn_graph *graph = walker ? osn_manager_load_graph(manager, "hero.graph", &error) : NULL;
    osn_instance *hero = graph ? osn_instance_create(walker, &error) : NULL;
    osn_graph_player *player = hero ? osn_graph_player_create(hero, graph, &error) : NULL;
    ok = player && osn_graph_player_set(player, osn_graph_id_of("speed"), 1) &&
         frame(manager, player, &error) &&
         /* A broken file gives a warning, and the old graph plays on. */
         save_graph(manager, "clip fast play walk sped 3", &error) &&
         frame(manager, player, &error) &&
         save_graph(manager, "clip fast play walk speed 3", &error) &&
         frame(manager, player, &error);
    if (!ok)
        fprintf(stderr, "%s\n", error.message);
    osn_graph_player_destroy(player);
    osn_instance_destroy(hero);
    osn_graph_release(graph);
    osn_skeleton_release(walker);
    osn_manager_destroy(manager);
    return !ok;
}
