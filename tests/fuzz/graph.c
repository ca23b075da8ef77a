/* A graph that loads must play on a rig of its names, and take its own snapshots back. */
#include "control/graph/definition.h"
#include "fuzz/support.h"

#include <math.h>
#include <string.h>

enum { MOST_BONES = 8, MOST_CLIPS = 16, FRAMES = 12, SNAPSHOT = 1 << 18 };

static void add_bone(osn_skeleton *skeleton, const char *name) {
    int count = osn_skeleton_bone_count(skeleton);
    osn_transform binding = {{1, 0, 0}, {1, 0, 0, 0}, {1, 1, 1}};
    if (name && count < MOST_BONES)
        osn_skeleton_add_bone(skeleton, name, count ? count / 2 : OSN_NO_BONE, &binding, NULL);
}

static osn_skeleton *make_rig(const osn_graph_def *def, const osn_options *options) {
    static const float lengths[] = {2, 1, 1.5f, 1, 3, 0, 1e-3f};
    osn_skeleton *skeleton = osn_skeleton_create("rig", options, NULL);
    add_bone(skeleton, def->root_motion.bone ? def->root_motion.bone : "root");
    for (size_t i = 0; i < def->mask_bones.count; i++)
        add_bone(skeleton, def->mask_bones.items[i].bone.name);
    for (size_t i = 0; i < def->clips.count && i < MOST_CLIPS; i++) {
        float length = lengths[i % OSN_COUNT_OF(lengths)];
        const osn_transform_key keys[] = {{0, osn_transform_identity()},
                                          {length, {{1, 0, 2}, {0.8f, 0, 0.6f, 0}, {1, 1, 1}}}};
        osn_animation *clip =
            osn_skeleton_add_animation(skeleton, def->clips.items[i].name, length, NULL);
        osn_track *track = clip ? osn_animation_add_track(clip, OSN_TRACK_NODE, 0, NULL) : NULL;
        if (track)
            osn_track_add_transform_keys(track, keys, length > 0 ? 2 : 1, NULL);
    }
    return skeleton;
}

static void hear(void *user, const osn_clip_event *event) {
    (void)user;
    fuzz_require(event->offset >= 0 && event->name, "an event is whole", NULL);
}

static void play(osn_instance *instance, osn_graph_player *player, size_t choice) {
    static const float values[] = {1, 0, 0.3f, -2, 0, 1e6f, 2.5f};
    static const float steps[] = {0.016f, 0.4f, 0, -0.3f, 7};
    static unsigned char snapshot[SNAPSHOT];
    osn_error error;
    osn_graph_player_set_listener(player, hear, NULL);
    for (size_t frame = 0; frame < FRAMES; frame++) {
        const osn_graph_parameter *parameter;
        for (size_t i = 0; (parameter = osn_graph_player_parameter(player, i)); i++)
            osn_graph_player_set(player, osn_graph_id_of(parameter->name),
                                 values[(choice + frame * (i + 1)) % OSN_COUNT_OF(values)]);
        fuzz_require(osn_graph_player_advance(player, steps[frame % OSN_COUNT_OF(steps)], &error),
                     "it advances", &error);
        osn_matrix matrices[MOST_BONES];
        osn_instance_evaluate(instance, matrices, MOST_BONES);
        fuzz_require(isfinite(matrices->m[0][0]), "the pose is finite", NULL);
        osn_graph_player_activity(player, NULL, 0);
        size_t size = osn_instance_save(instance, snapshot, sizeof snapshot);
        fuzz_require(osn_instance_restore(instance, snapshot, size, &error), "it restores", &error);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    osn_error error = {0};
    osn_options options = fuzz_options();
    osn_graph *graph = osn_graph_read(data, size, "input", &options, &error);
    if (!graph) {
        fuzz_require_placed(&error);
        return 0;
    }
    osn_skeleton *skeleton = make_rig(graph->def, &options);
    osn_instance *instance = osn_instance_create(skeleton, &error);
    fuzz_require(instance != NULL, "the rig plays", &error);
    osn_graph_player *player = osn_graph_player_create(instance, graph, &error);
    if (player) {
        play(instance, player, size);
        osn_graph_replace(graph, graph);
        play(instance, player, size / 7);
    } else {
        fuzz_require_placed(&error);
    }
    osn_graph_player_destroy(player);
    osn_instance_destroy(instance);
    osn_skeleton_release(skeleton);
    osn_graph_release(graph);
    return 0;
}
