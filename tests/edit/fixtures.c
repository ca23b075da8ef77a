#include "edit/fixtures.h"

const char *const RANDOM_CLIPS[3] = {"plain", "own", "other"};

/* Check logs each assertion that passes, which is slow in a loop. */
static void require(bool holds) {
    if (!holds)
        ck_abort_msg("a fixture failed");
}

osn_quat about_z(float degrees) {
    return osn_quat_from_axis_angle(osn_vec3_make(0, 0, 1), degrees * TEST_PI / 180);
}

osn_transform_key key_at(float time, float x, float degrees) {
    return (osn_transform_key){time, {{x, 0, 0}, about_z(degrees), {1, 1, 1}}};
}

osn_track *add_keys(osn_animation *animation, int bone, const osn_transform_key *keys,
                    size_t count) {
    osn_track *track = osn_animation_find_track(animation, OSN_TRACK_NODE, bone);
    track = track ? track : osn_animation_add_track(animation, OSN_TRACK_NODE, bone, NULL);
    require(track && osn_track_add_transform_keys(track, keys, count, NULL));
    return track;
}

osn_skeleton *make_chain(const char *names, float length, test_warnings *warnings) {
    osn_options options = {.warn = warnings ? test_warn : NULL, .warn_user = warnings};
    osn_skeleton *skeleton = osn_skeleton_create(names, &options, NULL);
    for (int i = 0; names[i]; i++) {
        osn_transform binding = key_at(0, i ? length : 0, 0).offset;
        require(osn_skeleton_add_bone(skeleton, (char[]){names[i], 0}, i - 1, &binding, NULL) == i);
    }
    return skeleton;
}

osn_animation *add_clip(osn_skeleton *skeleton, const char *name, float length) {
    osn_animation *animation = osn_skeleton_add_animation(skeleton, name, length, NULL);
    require(animation);
    return animation;
}

static void add_wave(osn_animation *animation, int bone, int count, test_random *random) {
    osn_vec3 axis = test_random_vec3(random, -1, 1), way = test_random_vec3(random, -0.3f, 0.3f);
    osn_vec3 growth = test_random_vec3(random, -0.2f, 0.2f);
    float phase = test_uniform(random, 0, 6), speed = test_uniform(random, 1, 3);
    float start = bone % 3 == 1 ? -0.2f : 0.1f * (float)(bone % 3);
    float span = (bone % 4 == 0 ? 2.3f : bone % 4 == 1 ? 1.4f : 2) - start;
    for (int i = 0; i < count; i++) {
        float time = start + span * ((float)i + (i ? test_uniform(random, -0.3f, 0) : 0)) /
                                 (float)(count - 1);
        float wave = sinf(phase + speed * time);
        osn_transform_key key = {
            time,
            {osn_vec3_scale(way, wave), osn_quat_from_axis_angle(axis, wave),
             osn_vec3_add(osn_vec3_make(1, 1, 1), osn_vec3_scale(growth, wave))}};
        add_keys(animation, bone, &key, 1);
        if (bone == 2 && i == count / 2) {
            phase += 1;
            key.offset.orientation = osn_quat_from_axis_angle(axis, sinf(phase + speed * time));
            add_keys(animation, bone, &key, 1);
        }
    }
}

osn_skeleton *make_random_rig(uint64_t seed, int keys) {
    enum { BONES = 8 };
    test_random random = {seed};
    osn_skeleton *skeleton = osn_skeleton_create("random", NULL, NULL);
    for (int i = 0; i < BONES; i++) {
        osn_transform binding;
        binding.position = test_random_vec3(&random, -1, 1);
        binding.orientation = test_random_quat(&random);
        binding.scale = test_random_vec3(&random, 0.8f, 1.2f);
        int parent = i == 5 ? 1 : i == 7 ? OSN_NO_BONE : i - 1;
        osn_skeleton_add_bone(skeleton, (char[]){(char)('a' + i), 0}, parent, &binding, NULL);
    }
    for (int clip = 0; clip < 3; clip++) {
        osn_animation *animation = add_clip(skeleton, RANDOM_CLIPS[clip], 2);
        for (int bone = 0; bone < BONES; bone++)
            if (bone != 3)
                add_wave(animation, bone, keys, &random);
        if (clip)
            osn_animation_set_base(animation, clip == 1 ? "" : "plain", 0.7f, NULL);
    }
    return skeleton;
}

osn_skeleton *make_scattered_chain(int bones, int keys) {
    osn_skeleton *skeleton = osn_skeleton_create("scattered", NULL, NULL);
    osn_animation *noise = add_clip(skeleton, "noise", 1);
    for (int bone = 0; bone < bones; bone++) {
        char name[16];
        snprintf(name, sizeof name, "%d", bone);
        osn_transform binding = key_at(0, 0.01f, 0).offset;
        osn_skeleton_add_bone(skeleton, name, bone - 1, &binding, NULL);
        for (int i = 0; i < keys; i++) {
            float time = (float)(i * bones + bone) / (float)(keys * bones);
            ADD_KEYS(noise, bone, key_at(time, 0, (bone % 2 ? 0.02f : 0.5f) * time * time));
        }
    }
    return skeleton;
}

void set_after_last(osn_skeleton *skeleton, osn_after_last rule) {
    for (size_t i = 0; i < osn_skeleton_animation_count(skeleton); i++)
        osn_animation_set_modes(osn_skeleton_animation(skeleton, i),
                                &(osn_animation_modes){.after_last = rule});
}

void play(osn_skeleton *skeleton, const char *clip, float time) {
    osn_skeleton_reset(skeleton);
    require(!clip || osn_skeleton_apply(skeleton, clip, time, 1, NULL, NULL));
}

osn_transform bone_now(osn_skeleton *skeleton, const char *bone) {
    osn_node *node = osn_skeleton_bone(skeleton, osn_skeleton_find_bone(skeleton, bone));
    require(node);
    return osn_node_derived(node);
}

osn_vec3 place_at(osn_skeleton *skeleton, const char *clip, float time, const char *bone) {
    play(skeleton, clip, time);
    return bone_now(skeleton, bone).position;
}

float worst_gap(osn_skeleton *a, osn_skeleton *b, const char *clip, int steps, float skin) {
    osn_playable playable;
    require(osn_skeleton_find_playable(a, clip, &playable));
    float worst = 0, length = fminf(osn_animation_length(playable.animation), 10);
    const osn_vec3 points[] = {{0, 0, 0}, {skin, 0, 0}, {0, -skin, 0}, {0, 0, skin}};
    for (int step = 0; step <= steps; step++) {
        play(a, clip, length * ((float)step / (float)steps));
        play(b, clip, length * ((float)step / (float)steps));
        for (int bone = 0; bone < osn_skeleton_bone_count(a); bone++) {
            const char *name = osn_skeleton_bone_name(a, bone);
            osn_transform first = bone_now(a, name), second = bone_now(b, name);
            for (size_t i = 0; i < 4; i++) {
                float gap = osn_vec3_length(osn_vec3_sub(osn_transform_point(&first, points[i]),
                                                         osn_transform_point(&second, points[i])));
                worst = gap <= worst ? worst : gap;
            }
        }
    }
    return worst;
}

size_t count_keys(const osn_skeleton *skeleton) {
    size_t keys = 0;
    for (size_t a = 0; a < osn_skeleton_animation_count(skeleton); a++) {
        const osn_animation *animation = osn_skeleton_animation(skeleton, a);
        for (size_t t = 0; t < osn_animation_track_count(animation); t++)
            keys += osn_track_key_count(osn_animation_track(animation, t));
    }
    return keys;
}

bool cancel_later(void *user, size_t done, size_t total) {
    require(done <= total);
    return (*(int *)user)-- > 0;
}

bool try_edit(const osn_skeleton *original, const osn_options *options,
              bool (*edit)(osn_skeleton *skeleton, osn_error *error), osn_error *error) {
    osn_skeleton *copy = osn_skeleton_clone(original, options, error);
    bool ok = copy && edit(copy, error);
    if (copy && !ok) {
        size_t differences = 1;
        require(osn_skeleton_diff(original, copy, NULL, &differences, NULL) && !differences &&
                count_keys(original) == count_keys(copy));
    }
    osn_skeleton_release(copy);
    return ok;
}
