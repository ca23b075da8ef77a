/* A chain of three bones with a controller, and a record of its events. */
#ifndef TEST_CONTROL_FIXTURES_H
#define TEST_CONTROL_FIXTURES_H

#include "support/rigs.h"

enum { MOST_HEARD = 1024 };

typedef struct heard_event {
    osn_clip_event event; /* its name does not last */
    char label[32];       /* "clip:name", "clip:loop" or "clip:end" */
} heard_event;

typedef struct actor {
    osn_instance *instance;
    osn_controller *controller;
    heard_event heard[MOST_HEARD];
    size_t heard_count;
    osn_transform place; /* where root motion has taken it */
} actor;

extern osn_error error;
extern osn_skeleton *chain;
extern actor hero;
extern test_warnings warnings;
extern test_allocator allocator;

void make_chain(void);
void free_chain(void);

/* A clip in which b0 has these keys, and which ends with the last. */
void add_keyed_clip(const char *name, const osn_transform_key *keys, size_t count);

/* A clip in which b0 goes steadily from the bind pose to `end`. */
void add_clip(const char *name, float length, osn_transform end);

/* A clip in which b0 sets out along x and follows a circle about z, to the left. */
void add_arc(const char *name, float length, float radius, float degrees);

void begin(actor *who);
void finish(actor *who);
void step(actor *who, float seconds);

/* The hero's. The weight of a disabled state is -1. */
osn_state *state(const char *clip);
float weight(const char *clip);
float clip_time(const char *clip);
void add_event(const char *clip, float time, const char *name);
void follow_root(actor *who, const char *bone, unsigned travel, unsigned turn);

/* The labels of the hero's events in one step, with spaces between. */
const char *events_of(float seconds);

#define PLAY(clip, ...) \
    ASSERT_OK(osn_controller_play(hero.controller, clip, &(osn_play_options){__VA_ARGS__}, &error))
#define QUEUE(clip, ...) \
    ASSERT_OK(osn_controller_queue(hero.controller, clip, &(osn_play_options){__VA_ARGS__}, &error))
#define FADE(clip, to, seconds) \
    ASSERT_OK(osn_controller_fade(hero.controller, clip, to, seconds, &error))
#define SYNC(clip, group, mark) \
    ASSERT_OK(osn_controller_set_sync(hero.controller, clip, group, mark, &error))

void add_event_tests(TCase *tests);
void add_fade_tests(TCase *tests);
void add_feet_tests(TCase *tests);
void add_ik_tests(TCase *tests);
void add_look_at_tests(TCase *tests);
void add_chain_tests(TCase *tests);
void add_spring_tests(TCase *tests);
void add_ragdoll_tests(TCase *tests);
void add_all_solver_tests(TCase *tests);
void add_instance_tests(TCase *tests);
void add_life_tests(TCase *tests);
void add_return_tests(TCase *tests);
void add_rollback_tests(TCase *tests);
void add_slot_tests(TCase *tests);
void add_snapshot_tests(TCase *tests);
void add_root_motion_tests(TCase *tests);
void add_splitting_tests(TCase *tests);
void add_sync_tests(TCase *tests);

#endif
