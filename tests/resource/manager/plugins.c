/* Types, loaders and objects that come from the host, through the public API alone. */
#include "resource/fixture.h"

/* A type of the host's: a file that says "NOTE name", which holds the text of the file so named. */
typedef struct note {
    size_t references;
    osn_bytes text;
} note;

static void retain_note(void *object) {
    ((note *)object)->references++;
}

static void release_note(void *object) {
    note *n = object;
    if (--n->references)
        return;
    osn_bytes_release(&n->text);
    free(n);
}

static size_t note_references(const void *object) {
    return ((const note *)object)->references;
}

static size_t note_memory(const void *object) {
    return ((const note *)object)->text.size;
}

static bool replace_note(void *object, void *fresh, osn_error *failure) {
    (void)failure;
    osn_bytes old = ((note *)object)->text;
    ((note *)object)->text = ((note *)fresh)->text;
    ((note *)fresh)->text = old;
    return true;
}

static osn_resource_type note_type = {.name = "note",
                                      .retain = retain_note,
                                      .release = release_note,
                                      .references = note_references,
                                      .memory = note_memory,
                                      .replace = replace_note};

static bool starts_with(void *prefix, const osn_loading *loading) {
    return strncmp(loading->data, prefix, strlen(prefix)) == 0;
}

static void *load_note(void *user, osn_loading *loading, osn_error *failure) {
    note made = {.references = 1};
    if (!osn_loading_read(loading, (const char *)loading->data + strlen(user), &made.text, failure))
        return NULL;
    note *n = malloc(sizeof *n);
    ck_assert(n);
    *n = made;
    loading->type = &note_type;
    return n;
}

START_TEST(a_new_type_plugs_in) {
    write_text("d/sub/n", "NOTE body");
    write_text("d/sub/body", "beside");
    write_text("d/body", "at the top");
    write_text("d/sub/lost", "NOTE nowhere");
    add("d");
    osn_resource n =
        osn_manager_declare(manager, "sub/n", &(osn_declaration){.type = &note_type}, &error);
    ASSERT_FAILS(osn_manager_apply(manager, n, OSN_LOAD, &error), OSN_ERROR_UNSUPPORTED,
                 "d/sub/n: no loader can read it as a note");
    ASSERT_FAILS(osn_manager_add_loader(manager, &(osn_loader){0}, &error), OSN_ERROR_ARGUMENT, "");
    ASSERT_OK(osn_manager_add_loader(manager, &(osn_loader){starts_with, load_note, "NOTE ", {0}},
                                     &error));
    note *held = osn_manager_acquire(manager, n, &note_type, &error);
    ASSERT_OK(held);
    ck_assert_str_eq((char *)held->text.data, "beside");
    write_text("d/sub/body", "a longer text");
    ck_assert_uint_eq(osn_manager_poll(manager), 1);
    ck_assert_str_eq((char *)held->text.data, "a longer text");
    ck_assert_uint_eq(osn_manager_memory(manager), 13);

    osn_skeleton *skeleton;
    osn_mesh *mesh;
    ASSERT_FAILS(osn_manager_load_path(manager, "d/sub/n", &skeleton, &mesh, &error),
                 OSN_ERROR_FORMAT, "a note, not a skeleton or a mesh");
    ASSERT_FAILS(osn_manager_load_skeleton(manager, "sub/n", &error), OSN_ERROR_FORMAT,
                 "a note, not a skeleton");
    ASSERT_FAILS(osn_manager_apply(manager, declare("sub/lost", NULL), OSN_LOAD, &error),
                 OSN_ERROR_NOT_FOUND, "nowhere");
    note_type.replace = NULL;
    ASSERT_FAILS(osn_manager_apply(manager, n, OSN_RELOAD, &error), OSN_ERROR_UNSUPPORTED,
                 "a note cannot be reloaded");
    release_note(held);
}

/* An imported format that holds a mesh and its skeleton in one file. */
static void *load_scene(void *user, osn_loading *loading, osn_error *failure) {
    (void)user;
    bool rig = loading->type == osn_skeleton_type();
    text t = rig ? skeleton_text("go", 6, NULL) : mesh_text(1, loading->name);
    if (rig)
        return osn_skeleton_read(t.bytes, strlen(t.bytes), NULL, loading->options, failure);
    loading->type = osn_mesh_type();
    return osn_mesh_read(t.bytes, strlen(t.bytes), NULL, loading->options, failure);
}

START_TEST(one_file_can_hold_two_types) {
    write_text("d/x.scene", "SCENE");
    ASSERT_OK(osn_manager_add_loader(manager, &(osn_loader){starts_with, load_scene, "SCENE", {0}},
                                     &error));
    osn_skeleton *skeleton;
    osn_mesh *mesh;
    ASSERT_OK(osn_manager_load_path(manager, "d/x.scene", &skeleton, &mesh, &error));
    ck_assert(mesh && !skeleton);
    ASSERT_OK(osn_manager_load_path(manager, "d/x.scene", &skeleton, NULL, &error));
    ck_assert(osn_mesh_skeleton(mesh) == skeleton && x_of(skeleton) == 6);
    osn_skeleton_release(skeleton);
    osn_mesh_release(mesh);
}

static void *count_up(void *user, osn_loading *loading, osn_error *failure) {
    ck_assert(!loading->data && strcmp(loading->name, "made") == 0);
    text t = skeleton_text("go", ++*(int *)user, NULL);
    return osn_skeleton_read(t.bytes, strlen(t.bytes), NULL, loading->options, failure);
}

START_TEST(a_manual_loader_runs_for_each_load) {
    int loads = 0;
    osn_declaration declaration = {.type = osn_skeleton_type(), .loader = &(osn_loader){0}};
    ASSERT_FAILS(osn_manager_declare(manager, "made", &declaration, &error), OSN_ERROR_ARGUMENT,
                 "");
    declaration.loader = &(osn_loader){.load = count_up, .user = &loads};
    osn_resource made = osn_manager_declare(manager, "made", &declaration, &error);
    ASSERT_FAILS(osn_manager_declare(manager, "made", &declaration, &error), OSN_ERROR_EXISTS,
                 "made");
    write_skeleton("owner", "own", 0, "made");
    add(".");
    ASSERT_OK(osn_manager_apply(manager, made, OSN_PREPARE, &error));
    ck_assert(x_linked("owner") == 1 && x_named("made") == 1 && !info_of(made).path);
    ck_assert_uint_eq(osn_manager_poll(manager), 0);
    ASSERT_OK(osn_manager_apply(manager, made, OSN_RELOAD, &error));
    ck_assert_int_eq(x_linked("owner"), 2);
    ASSERT_OK(osn_manager_apply(manager, made, OSN_UNLOAD, &error));
    ck_assert_int_eq(x_linked("owner"), 3);
}

static void *copy_of(void *name, osn_loading *loading, osn_error *failure) {
    osn_skeleton *source = osn_manager_load_skeleton(loading->manager, name, failure);
    osn_skeleton *copy = source ? osn_skeleton_clone(source, NULL, failure) : NULL;
    osn_skeleton_release(source);
    return copy;
}

static void declare_copy(const char *name, const char *source) {
    osn_loader loader = {.load = copy_of, .user = (void *)source};
    osn_declaration declaration = {.type = osn_skeleton_type(), .loader = &loader};
    ASSERT_OK(osn_manager_declare(manager, name, &declaration, &error));
}

START_TEST(a_loader_may_load_but_not_in_a_circle) {
    write_skeleton("a", "one", 1, "b");
    write_skeleton("b", "two", 2, NULL);
    add(".");
    declare_copy("copy", "a");
    ck_assert_int_eq(x_linked("copy"), 2);
    declare_copy("hen", "egg");
    declare_copy("egg", "hen");
    ASSERT_FAILS(osn_manager_load_skeleton(manager, "hen", &error), OSN_ERROR_BUSY, "hen");
}

START_TEST(an_object_from_code_is_shared_and_stays) {
    text t = skeleton_text("own", 9, "base");
    osn_skeleton *mine = osn_skeleton_read(t.bytes, strlen(t.bytes), NULL, NULL, &error);
    const osn_resource_type *type = osn_skeleton_type();
    ASSERT_FAILS(osn_manager_add_object(manager, "mine", type, mine, NULL, &error),
                 OSN_ERROR_NOT_FOUND, "mine: link: cannot find the skeleton \"base\"");
    ck_assert_uint_eq(osn_manager_find(manager, "mine", NULL), 0);
    write_skeleton("base", "go", 2, "mine");
    add(".");
    osn_resource resource = osn_manager_add_object(manager, "mine", type, mine, "code", &error);
    ASSERT_OK(resource);
    ASSERT_FAILS(osn_manager_add_object(manager, "mine", type, mine, NULL, &error),
                 OSN_ERROR_EXISTS, "mine");
    osn_skeleton_release(mine);
    osn_manager_set_budget(manager, 0);
    ASSERT_OK(osn_manager_apply(manager, resource, OSN_RELOAD, &error));
    ck_assert(x_linked("mine") == 2 && x_linked("base") == 9);
    ASSERT_FAILS(osn_manager_apply(manager, resource, OSN_UNLOAD, &error), OSN_ERROR_BUSY, "mine");
    ck_assert_str_eq(info_of(resource).group, "code");
}

void add_plugin_tests(Suite *suite) {
    TCase *tests = manager_case(suite, "plugins");
    tcase_add_test(tests, a_new_type_plugs_in);
    tcase_add_test(tests, one_file_can_hold_two_types);
    tcase_add_test(tests, a_manual_loader_runs_for_each_load);
    tcase_add_test(tests, a_loader_may_load_but_not_in_a_circle);
    tcase_add_test(tests, an_object_from_code_is_shared_and_stays);
}
