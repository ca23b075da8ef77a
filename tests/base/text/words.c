/* Comparing names: by letter case, by pattern and by nearness. */
#include "base/text/ascii.h"
#include "base/text/nearest.h"
#include "base/text/pattern.h"
#include "support/support.h"

START_TEST(only_ascii_letters_have_a_case) {
    char text[] = "@AZ[`az{\xC4\xE4";
    osn_make_lower(text);
    ck_assert_str_eq(text, "@az[`az{\xC4\xE4");
    ck_assert(osn_is_word("TrUe!", 4, "tRUE") && osn_is_word("", 0, ""));
    ck_assert(!osn_is_word("tru", 3, "true") && !osn_is_word("truer", 5, "true"));
    ck_assert(!osn_is_word("[", 1, "{") && !osn_is_word("\xC4", 1, "\xE4"));
}
END_TEST

START_TEST(starts_and_endings_stay_within_the_size) {
    ck_assert(osn_ends_with("a.MESH.gz", 6, ".mesh") && !osn_ends_with("mesh", 4, ".mesh"));
    ck_assert_uint_eq(osn_starts_with("glTF2", 5, "glTF"), 4);
    ck_assert(!osn_starts_with("glTF", 3, "glTF") && !osn_starts_with("GLTF", 4, "glTF"));
    ck_assert(!osn_starts_with(NULL, 0, "glTF"));
}
END_TEST

START_TEST(a_pattern_has_stars_and_question_marks) {
    ck_assert(osn_matches("*a*b?", "xaaxbby") && osn_matches("a**", "a"));
    ck_assert(!osn_matches("*a", "ab") && !osn_matches("a?", "a"));
}
END_TEST

START_TEST(suggestions_favour_a_part_of_a_name) {
    static const char *const names[] = {"idle", "Armature|Walk", "jump", "talk", "WALK"};
    osn_nearest nearest = {.wanted = "walk"};
    for (size_t i = 0; i < OSN_COUNT_OF(names); i++)
        osn_nearest_offer(&nearest, names[i]);
    ck_assert_uint_eq(nearest.count, 3);
    ck_assert_str_eq(nearest.names[0], "WALK");
    ck_assert_str_eq(nearest.names[1], "talk");
    ck_assert_str_eq(nearest.names[2], "Armature|Walk");
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("words");
    TCase *tests = test_case(suite, "words");
    tcase_add_test(tests, only_ascii_letters_have_a_case);
    tcase_add_test(tests, starts_and_endings_stay_within_the_size);
    tcase_add_test(tests, a_pattern_has_stars_and_question_marks);
    tcase_add_test(tests, suggestions_favour_a_part_of_a_name);
    return suite;
}
