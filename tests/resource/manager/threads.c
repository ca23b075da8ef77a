/* Eight threads on one manager. Run it under ThreadSanitizer. */
#include "base/os/thread.h"
#include "resource/fixture.h"

enum { THREADS = 8, NAMES = 5, ROUNDS = 400 };

/* Three in a ring, one that links into it, and one alone. Each has a clip of its own name. */
static const char *const names[NAMES] = {"a", "b", "c", "d", "e"};
static const char *const links[NAMES] = {"b", "c", "a", "a", NULL};

typedef struct player {
    osn_thread thread;
    test_random random;
    osn_error error;
    osn_skeleton *got;
    int index;
} player;

static atomic_int loads, reloads, ready;

static void count(void *user, const osn_resource_info *info, osn_action action,
                  const osn_error *failure) {
    (void)user;
    (void)info;
    /* Relaxed, so that counting adds no ordering that could hide a race. */
    if (!failure && (action == OSN_LOAD || action == OSN_RELOAD))
        atomic_fetch_add_explicit(action == OSN_LOAD ? &loads : &reloads, 1, memory_order_relaxed);
}

/* Each version of a file moves its bone by a multiple of ten plus its own index. */
static bool put(int index, int version, osn_error *failure) {
    text t = skeleton_text(names[index], 10 * version + index, links[index]);
    return osn_manager_put_file(manager, "m", names[index], t.bytes, strlen(t.bytes), NULL,
                                failure);
}

static void put_all(void) {
    for (int i = 0; i < NAMES; i++)
        ASSERT_OK(put(i, 0, &error));
    text body = mesh_text(1, "d");
    ASSERT_OK(
        osn_manager_put_file(manager, "m", "body", body.bytes, strlen(body.bytes), NULL, &error));
    osn_manager_set_listener(manager, count, NULL);
    loads = reloads = 0;
}

static void run_all(player *players, void (*run)(void *)) {
    ready = 0;
    for (int i = 0; i < THREADS; i++) {
        players[i] = (player){.random = {(uint64_t)i + 1}, .index = i};
        ASSERT_OK(osn_thread_start(&players[i].thread, run, &players[i], &error));
    }
    for (int i = 0; i < THREADS; i++)
        osn_thread_join(&players[i].thread);
    for (int i = 0; i < THREADS; i++)
        ck_assert_msg(players[i].error.code == OSN_OK, "%s", players[i].error.message);
}

static void start_together(void) {
    for (ready++; ready < THREADS;)
        osn_thread_yield();
}

static void load_one(void *context) {
    player *p = context;
    start_together();
    p->got = osn_manager_load_skeleton(manager, names[p->index % NAMES], &p->error);
}

START_TEST(each_name_loads_once_from_every_end_of_a_ring) {
    for (int round = 0; round < 20; round++) {
        player players[THREADS];
        remake_manager(NULL);
        put_all();
        run_all(players, load_one);
        ck_assert_int_eq(loads, NAMES);
        for (int i = 0; i < 3; i++) {
            ck_assert_ptr_eq(players[i].got, players[i + NAMES].got);
            ck_assert_ptr_eq(osn_skeleton_link(players[i].got, 0).skeleton,
                             players[(i + 1) % 3].got);
        }
        for (int i = 0; i < THREADS; i++)
            osn_skeleton_release(players[i].got);
    }
}

static void change_something(player *p) {
    int index = (int)test_below(&p->random, NAMES);
    osn_resource resource = osn_manager_find(manager, names[index], NULL);
    switch (test_below(&p->random, 6)) {
    case 0:
        put(index, (int)test_below(&p->random, 9), &p->error);
        osn_manager_poll(manager);
        break;
    case 1:
        if (resource)
            osn_manager_apply(manager, resource, OSN_RELOAD, &p->error);
        break;
    case 2:
        if (resource)
            osn_manager_queue(manager, resource, (osn_action)test_below(&p->random, 4), &p->error);
        break;
    case 3:
        osn_manager_apply_group(manager, NULL, OSN_UNLOAD, NULL, NULL, &p->error);
        break;
    case 4:
        osn_manager_set_budget(manager, index % 2 ? 0 : SIZE_MAX);
        break;
    default:
        osn_manager_apply(manager, osn_manager_find(manager, "body", NULL), OSN_RELOAD, NULL);
    }
}

static void play_skeleton(player *p, int index) {
    int clip = links[index] ? links[index][0] - 'a' : index;
    osn_skeleton *skeleton = osn_manager_load_skeleton(manager, names[index], &p->error);
    osn_instance *instance = skeleton ? osn_instance_create(skeleton, &p->error) : NULL;
    osn_skeleton_release(skeleton);
    if (!instance)
        return;
    osn_state_set_enabled(osn_instance_find_state(instance, names[clip]), true);
    for (int frame = 0; frame < 3; frame++) {
        osn_instance_advance(instance, 0.1f);
        float y = played_y(instance);
        if (!(fabsf(fmodf(y + 0.5f, 10) - 0.5f - (float)clip) < 1e-3f))
            p->error = (osn_error){OSN_ERROR_FORMAT, "an instance played what no file held"};
        if (frame == 0)
            change_something(p);
    }
    osn_instance_destroy(instance);
}

static void play_mesh(player *p) {
    osn_mesh *mesh = osn_manager_load_mesh(manager, "body", &p->error);
    osn_entity *entity = mesh ? osn_entity_create(mesh, NULL, NULL, &p->error) : NULL;
    osn_mesh_release(mesh);
    change_something(p);
    if (entity)
        osn_entity_update(entity, NULL, 0, &p->error);
    osn_entity_destroy(entity);
}

static void play(void *context) {
    player *p = context;
    start_together();
    for (int round = 0; round < ROUNDS && p->error.code == OSN_OK; round++) {
        int index = (int)test_below(&p->random, NAMES + 1);
        if (index < NAMES)
            play_skeleton(p, index);
        else
            play_mesh(p);
    }
}

START_TEST(threads_load_evaluate_reload_and_release) {
    player players[THREADS];
    put_all();
    run_all(players, play);
    osn_manager_wait(manager);
    ck_assert(loads > NAMES && reloads > ROUNDS / 4);
    osn_manager_poll(manager);
    ck_assert_uint_eq(osn_manager_poll(manager), 0);
    ASSERT_OK(osn_manager_apply_group(manager, NULL, OSN_UNLOAD, NULL, NULL, &error));
    ck_assert_uint_eq(osn_manager_memory(manager), 0);
    ck_assert_int_eq(warnings.count, 0);
}

/* A load may fail here, but only by saying that something was removed. */
static void load_and_remove(void *context) {
    player *p = context;
    start_together();
    for (int round = 0; round < ROUNDS; round++) {
        const char *name = names[test_below(&p->random, NAMES)];
        osn_error failure;
        osn_skeleton *skeleton = osn_manager_load_skeleton(manager, name, &failure);
        if (!skeleton && !strstr(failure.message, "removed"))
            p->error = failure;
        osn_skeleton_release(skeleton);
        osn_action action = round % 2 ? OSN_REMOVE : OSN_RELOAD;
        osn_manager_apply(manager, osn_manager_find(manager, name, NULL), action, NULL);
    }
}

START_TEST(resources_may_be_removed_during_a_load) {
    player players[THREADS];
    put_all();
    run_all(players, load_and_remove);
    ASSERT_OK(osn_manager_apply_group(manager, NULL, OSN_REMOVE, NULL, NULL, &error));
    ck_assert_uint_eq(osn_manager_memory(manager), 0);
    ck_assert_int_eq(x_linked("d"), 0);
}

Suite *test_suite(void) {
    Suite *suite = suite_create("threads");
    TCase *tests = manager_case(suite, "manager");
    tcase_add_test(tests, each_name_loads_once_from_every_end_of_a_ring);
    tcase_add_test(tests, threads_load_evaluate_reload_and_release);
    tcase_add_test(tests, resources_may_be_removed_during_a_load);
    return suite;
}
