#include "control/graph/fixtures.h"

enum { MOST_ACTIVE = 64 };

osn_graph *graph;
character lead;

void add_track(const char *clip, float length, int bone, osn_transform from, osn_transform to) {
    const osn_transform_key keys[] = {{0, from}, {length, to}};
    osn_animation *animation = osn_skeleton_find_animation(chain, clip);
    if (!animation)
        animation = osn_skeleton_add_animation(chain, clip, length, &error);
    osn_track *track =
        animation ? osn_animation_add_track(animation, OSN_TRACK_NODE, bone, &error) : NULL;
    ASSERT_OK(track && osn_track_add_transform_keys(track, keys, length > 0 ? 2 : 1, &error));
    osn_animation_set_modes(animation, &(osn_animation_modes){.rotation = OSN_ROTATION_SPHERICAL});
}

void add_slide(const char *clip, float length, float from, float to) {
    add_track(clip, length, 0, test_shift(from, 0, 0), test_shift(to, 0, 0));
}

osn_graph *read_graph(const char *text) {
    static char file[1 << 17];
    osn_options options = {.warn = test_warn, .warn_user = &warnings};
    int size = snprintf(file, sizeof file, "ossein-graph 1\n%s", text);
    ck_assert_uint_lt((size_t)size, sizeof file);
    return osn_graph_read(file, (size_t)size, "g", &options, &error);
}

void run_graph(const char *text) {
    end_character(&lead);
    osn_graph_release(graph);
    ASSERT_OK(graph = read_graph(text));
    start_character(&lead, test_instance(chain));
}

static void write_down(void *user, const osn_clip_event *event) {
    character *who = user;
    static const char *const kinds[] = {"", "loop", "end"};
    size_t length = strlen(who->heard);
    snprintf(who->heard + length, sizeof who->heard - length, "%s%s:%s%s@%.4g ",
             event->follower ? "~" : "", osn_state_name(event->state), event->name,
             kinds[event->kind], event->offset);
}

void start_character(character *who, osn_instance *instance) {
    *who = (character){.instance = instance, .place = osn_transform_identity()};
    ASSERT_OK(who->player = osn_graph_player_create(instance, graph, &error));
    osn_graph_player_set_listener(who->player, write_down, who);
}

void end_character(character *who) {
    osn_graph_player_destroy(who->player);
    osn_instance_destroy(who->instance);
    who->player = NULL;
    who->instance = NULL;
}

const char *step_character(character *who, float seconds) {
    who->heard[0] = '\0';
    if (!osn_graph_player_advance(who->player, seconds, &error))
        ck_abort_msg("%s", error.message);
    osn_transform motion = osn_graph_player_motion(who->player);
    who->place = osn_transform_combine(&who->place, &motion);
    return who->heard;
}

const char *advance(float seconds) {
    return step_character(&lead, seconds);
}

void set(const char *parameter, float value) {
    ck_assert(osn_graph_player_set(lead.player, osn_graph_id_of(parameter), value));
}

bool in_state(const char *node) {
    return osn_graph_player_in_state(lead.player, osn_graph_id_of(node));
}

static osn_graph_activity activity_of(const char *node) {
    osn_graph_activity nodes[MOST_ACTIVE], found = {.time = -1};
    size_t count = osn_graph_player_activity(lead.player, nodes, MOST_ACTIVE);
    ck_assert_uint_le(count, MOST_ACTIVE);
    for (size_t i = 0; i < count; i++) {
        if (strcmp(nodes[i].name, node) != 0)
            continue;
        found.weight += nodes[i].weight;
        found.time = nodes[i].time;
    }
    return found;
}

float node_weight(const char *node) {
    return activity_of(node).weight;
}

float node_time(const char *node) {
    return activity_of(node).time;
}

osn_transform local_pose(int bone) {
    osn_transform bones[8];
    ck_assert_uint_le(osn_instance_transforms(lead.instance, OSN_SPACE_PARENT, bones, 8), 8);
    return bones[bone];
}

float root_x(void) {
    return local_pose(0).position.x;
}

float angle_about_z(int bone) {
    osn_quat q = local_pose(bone).orientation;
    return 2 * atanf(q.z / q.w) * 180 / TEST_PI;
}
