#include "edit/rigging/fixtures.h"

osn_armature *armature_of(const char *text, size_t size, const osn_options *options,
                          osn_error *error) {
    osn_marks *marks = osn_marks_read(text, size, "m", options, error);
    osn_armature *armature = marks ? osn_marks_create_armature(marks, error) : NULL;
    osn_marks_destroy(marks);
    return armature;
}

int add_rod(osn_armature *armature, int parent, osn_vec3 head, osn_vec3 tail, float radius) {
    char name[16];
    snprintf(name, sizeof name, "%d", osn_armature_bone_count(armature));
    osn_armature_bone bone = {.name = name,
                              .parent = parent,
                              .head = head,
                              .tail = tail,
                              .head_radius = radius,
                              .tail_radius = radius};
    osn_error error;
    int handle = osn_armature_add_bone(armature, &bone, &error);
    if (handle == OSN_NO_BONE)
        ck_abort_msg("%s", error.message);
    return handle;
}

osn_bytes load_hound_marks(void) {
    osn_error error;
    osn_bytes text;
    ASSERT_OK(osn_file_load(TEST_SOURCE_DIR "/data/hound.marks", NULL, &text, &error));
    return text;
}

Suite *test_suite(void) {
    Suite *suite = suite_create("rigging");
    add_anatomy_tests(test_case(suite, "anatomy"));
    add_armature_tests(test_case(suite, "armature"));
    add_marks_tests(test_case(suite, "marks"));
    add_weigh_tests(test_case(suite, "weigh"));
    return suite;
}
