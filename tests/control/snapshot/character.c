#include "control/snapshot/character.h"

#include "base/hash.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { KEYS = 5 };

const char *const character_bones[] = {"root", "spine", "head", "arm", "hip", "knee", "foot"};
const char *const character_clips[] = {"idle", "walk", "run", "strike", "lean"};

static osn_error failure;

static void must(bool done) {
    if (done)
        return;
    fprintf(stderr, "the test character: %s\n", failure.message);
    abort();
}

/* Sixteenths from -0.5 to 0.5, in no evident order. */
static float scatter(int number) {
    return (float)(number * number * 7 % 17 - 8) / 16;
}

static void add_track(osn_animation *clip, float length, int number, int bone) {
    osn_transform_key keys[KEYS];
    for (int key = 0; key < KEYS; key++) {
        int at = number * 31 + bone * 11 + key * 3;
        osn_quat rotation = osn_quat_make(1, scatter(at) / 2, scatter(at + 1), scatter(at + 2) / 2);
        osn_vec3 travel = {scatter(at + 3), scatter(at + 4), (float)(number * key) / 4};
        keys[key] = (osn_transform_key){length * (float)key / (KEYS - 1), osn_transform_identity()};
        keys[key].offset.orientation = osn_quat_normalise(rotation);
        if (bone == 0)
            keys[key].offset.position = travel;
    }
    osn_track *track = osn_animation_add_track(clip, OSN_TRACK_NODE, bone, &failure);
    must(track && osn_track_add_transform_keys(track, keys, KEYS, &failure));
}

osn_skeleton *character_skeleton(const osn_options *options) {
    static const int parents[] = {OSN_NO_BONE, 0, 1, 1, 0, 4, 5};
    static const float lengths[] = {2, 1, 0.625f, 0.75f, 1.5f};
    osn_skeleton *skeleton = osn_skeleton_create("character", options, &failure);
    must(skeleton);
    for (int bone = 0; bone < CHARACTER_BONES; bone++) {
        osn_transform binding = osn_transform_identity();
        binding.position = osn_vec3_make(scatter(bone), bone < 4 ? 1 : -1, scatter(bone + 9));
        must(osn_skeleton_add_bone(skeleton, character_bones[bone], parents[bone], &binding,
                                   &failure) == bone);
    }
    for (int i = 0; i < CHARACTER_CLIPS; i++) {
        osn_animation *clip =
            osn_skeleton_add_animation(skeleton, character_clips[i], lengths[i], &failure);
        must(clip);
        for (int bone = 0; bone < CHARACTER_BONES - i / 3 * 3; bone++)
            add_track(clip, lengths[i], i, bone);
        osn_animation_modes modes = {
            .interpolation = i == 0 ? OSN_INTERPOLATION_SPLINE : OSN_INTERPOLATION_LINEAR,
            .rotation = i == 2 ? OSN_ROTATION_SPHERICAL : OSN_ROTATION_LINEAR};
        osn_animation_set_modes(clip, &modes);
    }
    return skeleton;
}

uint64_t hash_words(uint64_t hash, const void *words, size_t size) {
    for (size_t at = 0; at < size; at += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, (const char *)words + at, sizeof word);
        hash = osn_hash_word(hash, word);
    }
    return hash;
}

static void hear(void *user, const osn_clip_event *event) {
    character *who = user;
    const float numbers[] = {(float)event->kind, event->time,     event->offset,      event->weight,
                             event->backward,    event->follower, (float)event->count};
    who->events =
        osn_hash_text(osn_hash_text(who->events, event->name), osn_state_name(event->state));
    who->events = hash_words(who->events, numbers, sizeof numbers);
}

static void sway(void *user, osn_posture *posture) {
    float *amount = user;
    *amount = *amount / 2 + osn_posture_seconds(posture);
    osn_transform arm = osn_posture_get(posture, 3, OSN_SPACE_LOCAL);
    arm.position.x += *amount;
    osn_posture_set(posture, 3, OSN_SPACE_LOCAL, &arm);
}

void character_create(character *who, osn_skeleton *skeleton) {
    *who = (character){.instance = osn_instance_create(skeleton, &failure)};
    must(who->instance);
    who->controller = osn_controller_create(who->instance, &failure);
    who->leg = osn_ik_create_two_bone(who->instance, "hip", "knee", "foot", NULL, &failure);
    who->look = osn_ik_create_aim(who->instance, "head", &(osn_ik_options){.limit = 1}, &failure);
    must(who->controller && who->leg && who->look &&
         osn_instance_add_modifier(who->instance, sway, &who->sway, 0, &failure) &&
         osn_instance_set_modifier_state(who->instance, sway, &who->sway, sizeof who->sway) &&
         osn_controller_add_event(who->controller, "walk", 0.25f, "step", &failure) &&
         osn_controller_add_event(who->controller, "run", 0, "step", &failure) &&
         osn_controller_add_event(who->controller, "strike", 0.625f, "hit", &failure));
    osn_controller_set_listener(who->controller, hear, who);
}

void character_destroy(character *who) {
    osn_ik_destroy(who->look);
    osn_ik_destroy(who->leg);
    osn_controller_destroy(who->controller);
    osn_instance_destroy(who->instance);
}

snapshot character_save(const character *who) {
    snapshot saved;
    saved.size = osn_instance_save(who->instance, saved.bytes, sizeof saved.bytes);
    must(saved.size && saved.size <= sizeof saved.bytes);
    return saved;
}

bool same_snapshot(const snapshot *a, const snapshot *b) {
    return a->size == b->size && memcmp(a->bytes, b->bytes, a->size) == 0;
}
