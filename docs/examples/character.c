/* A third-person character: it runs on to a hillside, jumps, turns aside, aims and punches twice.
 * usage: character FOLDER */
#include <ossein/ossein.h>

#include <stdio.h>

enum { FRAMES_A_SECOND = 60, MOST_BONES = 64 };

/* What a player would do with the pad. */
static const struct {
    const char *parameter;
    float value;
    int frame;
} inputs[] = {{"forward", 2.75f, 30}, {"jump", 1, 90},   {"forward", 0, 150}, {"left", 0.5f, 150},
              {"yaw", 40, 180},       {"punch", 1, 200}, {"punch", 1, 220}};

static const osn_leg legs[] = {{.hip = "thigh.L", .knee = "shin.L", .ankle = "foot.L"},
                               {.hip = "thigh.R", .knee = "shin.R", .ankle = "foot.R"}};

/* Stands in for a ray cast. The world is flat up to z = 2, and then rises by 1 in 4. */
static osn_ground cast_down(osn_vec3 from) {
    float slope = from.z > 2 ? 0.25f : 0;
    return (osn_ground){.point = {from.x, slope * (from.z - 2), from.z}, .normal = {0, 1, -slope}};
}

/* The solver works in model space. This character never turns, so that is the world less its place.
 */
static bool find_ground(void *user, size_t leg, osn_vec3 ankle, osn_ground *ground) {
    const osn_vec3 *place = user;
    (void)leg;
    *ground = cast_down(osn_vec3_add(*place, ankle));
    ground->point = osn_vec3_sub(ground->point, *place);
    return true;
}

static void hear(void *seconds, const osn_clip_event *event) {
    if (event->kind == OSN_CLIP_EVENT_NAMED && !event->follower && event->weight > 0.25f)
        printf("%.2f s  %s\n", *(float *)seconds + event->offset, event->name);
}

static bool play(osn_instance *hero, osn_graph_player *player, osn_vec3 *place, osn_error *error) {
    const osn_graph_id forward = osn_graph_id_of("forward"), left = osn_graph_id_of("left");
    osn_matrix matrices[MOST_BONES];
    float seconds = 0;
    osn_graph_player_set_listener(player, hear, &seconds);

    for (int frame = 0; frame < 5 * FRAMES_A_SECOND; frame++) {
        seconds = (float)frame / FRAMES_A_SECOND;
        for (size_t i = 0; i < sizeof inputs / sizeof *inputs; i++)
            if (inputs[i].frame == frame)
                osn_graph_player_set(player, osn_graph_id_of(inputs[i].parameter), inputs[i].value);
        if (!osn_graph_player_advance(player, 1.0f / FRAMES_A_SECOND, error))
            return false;
        /* Moving by the smoothed velocity, which the legs follow, keeps the feet from sliding. */
        place->x += osn_graph_player_get(player, left) / FRAMES_A_SECOND;
        place->z += osn_graph_player_get(player, forward) / FRAMES_A_SECOND;
        place->y = cast_down(*place).point.y;
        osn_instance_evaluate(hero, matrices, MOST_BONES);
    }
    osn_vec3 gaze = osn_matrix_direction(&matrices[osn_instance_find_bone(hero, "head")],
                                         osn_vec3_make(0, 0, 1));
    printf("at (%.1f, %.1f), looking along (%.1f, %.1f)\n", place->x, place->z, gaze.x, gaze.z);
    osn_vec3 toes = osn_matrix_direction(&matrices[osn_instance_find_bone(hero, "foot.R")],
                                         osn_vec3_make(0, 0, 1));
    printf("the right sole rises by %.2f\n", toes.y / toes.z);
    return true;
}

int main(int argc, char **argv) {
    osn_error error = {.message = "usage: character FOLDER, the one with the walker"};
    osn_manager *manager = argc == 2 ? osn_manager_create(NULL, &error) : NULL;
    bool ok = manager && osn_manager_add_location(manager, argv[1], NULL, &error);
    osn_skeleton *moves =
        ok ? osn_manager_load_skeleton(manager, "moves.skeleton.xml", &error) : NULL;
    osn_graph *graph = moves ? osn_manager_load_graph(manager, "walker.graph", &error) : NULL;
    osn_instance *hero = graph ? osn_instance_create(moves, &error) : NULL;
    osn_graph_player *player = hero ? osn_graph_player_create(hero, graph, &error) : NULL;
    osn_vec3 place = {0, 0, 0};
    osn_feet *feet = player ? osn_feet_create(hero, "hips", legs, 2, find_ground, &place,
                                              &(osn_feet_options){.smoothing = 0.03f}, &error)
                            : NULL;
    ok = feet && play(hero, player, &place, &error);
    if (!ok)
        fprintf(stderr, "%s\n", error.message);
    osn_feet_destroy(feet);
    osn_graph_player_destroy(player);
    osn_instance_destroy(hero);
    osn_graph_release(graph);
    osn_skeleton_release(moves);
    osn_manager_destroy(manager);
    return !ok;
}
