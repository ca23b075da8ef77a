/* Two characters get the same random orders. One takes each step whole, and the other in parts. */
#include "control/fixtures.h"

enum { CLIPS = 5, TICKS_A_SECOND = 1024 };
static const char *const clips[CLIPS] = {"a", "b", "c", "d", "e"};
static actor twin;

static void set_up(actor *who, test_random random) {
    begin(who);
    follow_root(who, "b0", OSN_AXIS_X | OSN_AXIS_Y, OSN_AXIS_Z);
    for (int i = 0; i < CLIPS; i++) {
        osn_state *each = osn_instance_find_state(who->instance, clips[i]);
        float length = osn_state_length(each);
        osn_state_set_layer(each, i == 4, false);
        ASSERT_OK(osn_controller_set_sync(who->controller, clips[i], i < 2,
                                          test_uniform(&random, 0, length), &error));
        ASSERT_OK(osn_controller_add_event(who->controller, clips[i],
                                           test_uniform(&random, 0, length), "x", &error));
        ASSERT_OK(osn_controller_add_event(who->controller, clips[i], length, "y", &error));
    }
}

static void give_order(actor *who, test_random random) {
    const char *clip = clips[test_below(&random, CLIPS)];
    osn_play_options options = {0};
    options.fade = test_below(&random, 4) ? test_uniform(&random, 0.1f, 1) : 0;
    options.ending = (osn_ending)(test_below(&random, 4) % 3);
    float amount = test_uniform(&random, 0.3f, 1.5f);
    switch (test_below(&random, 8)) {
    case 0:
    case 1:
        ASSERT_OK(osn_controller_play(who->controller, clip, &options, &error));
        break;
    case 2:
        ASSERT_OK(osn_controller_fade(who->controller, clip, amount, options.fade, &error));
        break;
    case 3:
        ASSERT_OK(osn_controller_stop(who->controller, amount > 0.5f, options.fade, &error));
        break;
    case 4:
        osn_state_set_speed(osn_instance_find_state(who->instance, clip),
                            test_below(&random, 2) ? amount : -amount);
        break;
    default:
        ck_assert(osn_controller_queue(who->controller, clip, &options, &error) ||
                  error.code == OSN_ERROR_LIMIT);
    }
}

static void step_in_parts(test_random *random, int ticks, float sign) {
    for (int done = 0; done < ticks;) {
        int most = test_below(random, 2) ? 20 : ticks;
        int part =
            1 + (int)test_below(random, (uint32_t)(most < ticks - done ? most : ticks - done));
        size_t before = twin.heard_count;
        step(&twin, sign * (float)part / TICKS_A_SECOND);
        for (size_t i = before; i < twin.heard_count; i++)
            twin.heard[i].event.offset += (float)done / TICKS_A_SECOND;
        done += part;
    }
}

/* Events of different clips at one moment may come in either order. */
static void compare_clip(const char *clip) {
    size_t next = 0;
    for (size_t i = 0; i < hero.heard_count; i++) {
        const heard_event *whole = &hero.heard[i];
        if (whole->label[0] != clip[0])
            continue;
        while (next < twin.heard_count && twin.heard[next].label[0] != clip[0])
            next++;
        ck_assert_msg(next < twin.heard_count &&
                          strcmp(whole->label, twin.heard[next].label) == 0 &&
                          fabsf(whole->event.offset - twin.heard[next].event.offset) < 1e-5f,
                      "%s at %g is not heard in parts", whole->label, whole->event.offset);
        next++;
    }
    const osn_state *other = osn_instance_find_state(twin.instance, clip);
    ck_assert(osn_state_enabled(other) == osn_state_enabled(state(clip)) &&
              fabsf(osn_state_weight(other) - osn_state_weight(state(clip))) < 1e-5f &&
              fabsf(osn_state_time(other) - clip_time(clip)) < 1e-5f);
}

START_TEST(the_size_of_steps_does_not_matter) {
    test_random random = {(uint64_t)_i + 100};
    for (int i = 0; i < CLIPS; i++) {
        float length = test_uniform(&random, 0.5f, 1.5f), radius = test_uniform(&random, 0.5f, 1);
        add_arc(clips[i], length, radius, test_uniform(&random, -120, 120));
    }
    set_up(&hero, random);
    set_up(&twin, random);
    for (int round = 0; round < 40; round++) {
        for (int orders = 0; orders < 2; orders++) {
            test_random order = {test_below(&random, UINT32_MAX)};
            give_order(&hero, order);
            give_order(&twin, order);
        }
        int ticks = 1 + (int)test_below(&random, 2 * TICKS_A_SECOND);
        float sign = test_below(&random, 5) ? 1 : -1;
        hero.place = twin.place = osn_transform_identity();
        hero.heard_count = twin.heard_count = 0;
        step(&hero, sign * (float)ticks / TICKS_A_SECOND);
        step_in_parts(&random, ticks, sign);
        ck_assert_uint_eq(hero.heard_count, twin.heard_count);
        for (size_t i = 1; i < hero.heard_count; i++)
            ck_assert(hero.heard[i - 1].event.offset <= hero.heard[i].event.offset);
        for (int i = 0; i < CLIPS; i++)
            compare_clip(clips[i]);
        ck_assert_float_le(test_transform_gap(hero.place, twin.place), 1e-3f);
    }
    finish(&twin);
}
END_TEST

void add_splitting_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_size_of_steps_does_not_matter, 0, 12);
    /* In these a hand-over at a loop's seam turns its sync group round. */
    tcase_add_loop_test(tests, the_size_of_steps_does_not_matter, 171, 172);
    tcase_add_loop_test(tests, the_size_of_steps_does_not_matter, 2489, 2490);
    /* In this a one-shot starts to return just as it has faded in. */
    tcase_add_loop_test(tests, the_size_of_steps_does_not_matter, 498, 499);
}
