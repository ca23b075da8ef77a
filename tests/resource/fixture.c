#include "resource/fixture.h"

#include <zlib.h>

osn_manager *manager;
osn_error error;
test_warnings warnings;
char events[2048];

static test_allocator allocator;

void remake_manager(const osn_limits *limits) {
    osn_manager_destroy(manager);
    osn_options options = test_allocator_options(&allocator);
    options.warn = test_warn;
    options.warn_user = &warnings;
    if (limits)
        options.limits = *limits;
    ASSERT_OK(manager = osn_manager_create(&options, &error));
}

static void set_up(void) {
    enter_scratch_folder();
    warnings = (test_warnings){0};
    events[0] = 0;
    remake_manager(NULL);
}

static void tear_down(void) {
    osn_manager_destroy(manager);
    manager = NULL;
    leave_scratch_folder();
    ck_assert_uint_eq(allocator.blocks, 0);
}

TCase *manager_case(Suite *suite, const char *name) {
    TCase *tests = test_case(suite, name);
    tcase_add_checked_fixture(tests, set_up, tear_down);
    return tests;
}

text skeleton_text(const char *clip, int x, const char *link) {
    text t;
    snprintf(t.bytes, sizeof t.bytes,
             "<skeleton><bones><bone id='0' name='hip'><position x='%d' y='0' z='0'/>"
             "<rotation angle='0'><axis x='1' y='0' z='0'/></rotation></bone></bones>"
             "<animations><animation name='%s' length='2'><tracks><track bone='hip'><keyframes>"
             "<keyframe time='0'><translate x='0' y='%d' z='0'/></keyframe>"
             "</keyframes></track></tracks></animation></animations>%s%s%s</skeleton>",
             x, clip, x, link ? "<animationlinks><animationlink skeletonName='" : "",
             link ? link : "", link ? "'/></animationlinks>" : "");
    return t;
}

text mesh_text(int x, const char *skeleton) {
    text t;
    snprintf(t.bytes, sizeof t.bytes,
             "<mesh><submeshes><submesh material='m' usesharedvertices='false'>"
             "<faces count='1'><face v1='0' v2='0' v3='0'/></faces><geometry vertexcount='1'>"
             "<vertexbuffer positions='true'><vertex><position x='%d' y='0' z='0'/></vertex>"
             "</vertexbuffer></geometry><boneassignments>"
             "<vertexboneassignment vertexindex='0' boneindex='0' weight='1'/></boneassignments>"
             "</submesh></submeshes><skeletonlink name='%s'/></mesh>",
             x, skeleton);
    return t;
}

void write_file(const char *path, const void *data, size_t size) {
    char parent[256];
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        snprintf(parent, sizeof parent, "%.*s", (int)(slash - path), path);
        mkdir(parent, 0777);
    }
    if (strstr(path, ".gz")) {
        gzFile file = gzopen(path, "wb");
        ck_assert(file && gzwrite(file, data, (unsigned)size) == (int)size &&
                  gzclose(file) == Z_OK);
    } else {
        ASSERT_OK(osn_file_replace(path, data, size, &error));
    }
}

void write_text(const char *path, const char *contents) {
    write_file(path, contents, strlen(contents));
}

void write_skeleton(const char *path, const char *clip, int x, const char *link) {
    text t = skeleton_text(clip, x, link);
    write_text(path, t.bytes);
}

void add(const char *location) {
    ASSERT_OK(osn_manager_add_location(manager, location, NULL, &error));
}

osn_skeleton *load(const char *name) {
    osn_skeleton *skeleton = osn_manager_load_skeleton(manager, name, &error);
    ASSERT_OK(skeleton);
    return skeleton;
}

osn_resource declare(const char *name, const char *group) {
    osn_resource resource =
        osn_manager_declare(manager, name, &(osn_declaration){.group = group}, &error);
    ASSERT_OK(resource);
    return resource;
}

osn_resource_info info_of(osn_resource resource) {
    osn_resource_info info;
    ck_assert(osn_manager_info(manager, resource, &info));
    return info;
}

int x_of(const osn_skeleton *skeleton) {
    return (int)osn_skeleton_binding(skeleton, 0).position.x;
}

int x_named(const char *name) {
    osn_skeleton *skeleton = load(name);
    int x = x_of(skeleton);
    osn_skeleton_release(skeleton);
    return x;
}

int x_linked(const char *name) {
    osn_skeleton *skeleton = load(name);
    int x = x_of(osn_skeleton_link(skeleton, 0).skeleton);
    osn_skeleton_release(skeleton);
    return x;
}

float played_y(osn_instance *instance) {
    osn_matrix matrix;
    return osn_instance_evaluate(instance, &matrix, 1) == 1 ? matrix.m[1][3] : NAN;
}

static void note(void *user, const osn_resource_info *info, osn_action action,
                 const osn_error *failure) {
    static const char *const names[] = {"prepare", "load", "reload", "unload", "remove"};
    (void)user;
    size_t length = strlen(events);
    snprintf(events + length, sizeof events - length, "%s%s %s;", failure ? "!" : "", names[action],
             info->name);
}

void record_events(void) {
    events[0] = 0;
    osn_manager_set_listener(manager, note, NULL);
}
