#include "control/fixtures.h"

osn_error error;
osn_skeleton *chain;
actor hero;
test_warnings warnings;
test_allocator allocator;

void make_chain(void) {
    osn_options options = test_allocator_options(&allocator);
    options.warn = test_warn;
    options.warn_user = &warnings;
    warnings = (test_warnings){0};
    chain = test_chain(3, &options);
}

void free_chain(void) {
    finish(&hero);
    osn_skeleton_release(chain);
    ck_assert_uint_eq(allocator.blocks, 0);
}

void add_keyed_clip(const char *name, const osn_transform_key *keys, size_t count) {
    osn_animation *clip = osn_skeleton_add_animation(chain, name, keys[count - 1].time, &error);
    osn_track *track = clip ? osn_animation_add_track(clip, OSN_TRACK_NODE, 0, &error) : NULL;
    ASSERT_OK(track && osn_track_add_transform_keys(track, keys, count, &error));
    osn_animation_set_modes(clip, &(osn_animation_modes){.rotation = OSN_ROTATION_SPHERICAL});
}

void add_clip(const char *name, float length, osn_transform end) {
    osn_transform_key keys[] = {{0, osn_transform_identity()}, {length, end}};
    add_keyed_clip(name, keys, length > 0 ? 2 : 1);
}

void add_arc(const char *name, float length, float radius, float degrees) {
    enum { SPANS = 256 };
    osn_transform_key keys[SPANS + 1];
    for (int i = 0; i <= SPANS; i++) {
        float share = (float)i / SPANS, angle = degrees * share * TEST_PI / 180;
        keys[i] = (osn_transform_key){length * share, test_rotation_z(degrees * share)};
        keys[i].offset.position =
            osn_vec3_make(radius * sinf(angle), radius * (1 - cosf(angle)), 0);
    }
    add_keyed_clip(name, keys, SPANS + 1);
}

static void hear(void *user, const osn_clip_event *event) {
    actor *who = user;
    if (who->heard_count == MOST_HEARD)
        ck_abort_msg("too many events");
    heard_event *heard = &who->heard[who->heard_count++];
    heard->event = *event;
    snprintf(heard->label, sizeof heard->label, "%s:%s%s", osn_state_name(event->state),
             event->name,
             event->kind == OSN_CLIP_EVENT_LOOP  ? "loop"
             : event->kind == OSN_CLIP_EVENT_END ? "end"
                                                 : "");
}

void finish(actor *who) {
    osn_controller_destroy(who->controller);
    osn_instance_destroy(who->instance);
    who->controller = NULL;
    who->instance = NULL;
}

void begin(actor *who) {
    finish(who);
    who->instance = test_instance(chain);
    who->controller = osn_controller_create(who->instance, &error);
    ASSERT_OK(who->controller);
    who->heard_count = 0;
    who->place = osn_transform_identity();
    osn_controller_set_listener(who->controller, hear, who);
}

void step(actor *who, float seconds) {
    if (!osn_controller_advance(who->controller, seconds, &error))
        ck_abort_msg("%s", error.message);
    osn_transform motion = osn_controller_motion(who->controller);
    who->place = osn_transform_combine(&who->place, &motion);
}

osn_state *state(const char *clip) {
    return osn_instance_find_state(hero.instance, clip);
}

float weight(const char *clip) {
    return osn_state_enabled(state(clip)) ? osn_state_weight(state(clip)) : -1;
}

float clip_time(const char *clip) {
    return osn_state_time(state(clip));
}

void add_event(const char *clip, float time, const char *name) {
    ASSERT_OK(osn_controller_add_event(hero.controller, clip, time, name, &error));
}

void follow_root(actor *who, const char *bone, unsigned travel, unsigned turn) {
    osn_root_motion_options options = {.bone = bone, .travel = travel, .turn = turn};
    ASSERT_OK(osn_controller_set_root_motion(who->controller, &options, &error));
}

const char *events_of(float seconds) {
    static char text[MOST_HEARD * sizeof hero.heard->label];
    hero.heard_count = 0;
    step(&hero, seconds);
    size_t length = 0;
    text[0] = '\0';
    for (size_t i = 0; i < hero.heard_count; i++)
        length += (size_t)snprintf(text + length, sizeof text - length, "%s%s", i ? " " : "",
                                   hero.heard[i].label);
    return text;
}
