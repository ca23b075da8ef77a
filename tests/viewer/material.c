#include "support/support.h"

#include "viewer/app/material.h"

static material_library library;

static void clear(void) {
    material_clear(&library);
}

static material_look find(const char *name) {
    material_look look;
    ck_assert_msg(material_find(&library, name, &look), "no material %s", name);
    return look;
}

START_TEST(reads_colour_and_first_texture) {
    material_parse(&library, "\xef\xbb\xbfmaterial A/b // material No\r\n{ technique { pass {\r\n"
                             "diffuse vertexcolour x y\n diffuse 0.5 0.25 1 1\n diffuse 0 0 0\n"
                             "/* texture_unit { texture hidden.png\n } */\n"
                             "texture_unit NormalMap { texture bumps.png }\n"
                             "texture_unit { texture \"my skin.png\" 2d }\n"
                             "texture_unit { texture second.png }\n"
                             "alpha_rejection greater_equal 128 } } }\n"
                             "material Two words\n{\n}\n");
    material_look look = find("A/b");
    ck_assert_str_eq(look.texture, "my skin.png");
    ck_assert(test_gap(look.colour, (float[]){0.5f, 0.25f, 1}, 3) == 0 && look.cutout);
    look = find("Two words");
    ck_assert(!look.texture && !look.cutout && look.colour[0] == 1);
    ck_assert(!material_find(&library, "No", &look));
}
END_TEST

START_TEST(follows_parents_variables_and_aliases) {
    material_parse(&library, "import * from \"base.material\"\n"
                             "material Red : Variable { set $map red.png }\n"
                             "material Blue : Aliased\n{ set_texture_alias Skin blue.png }\n"
                             "material Green : Named { set_texture_alias Base green.png }\n"
                             "material Unset : Variable { diffuse 0 1 0 }\n");
    ck_assert_ptr_null(find("Red").texture);
    material_parse(&library,
                   "vertex_program Red glsl { source x.vert }\n"
                   "abstract material Variable { diffuse 1 0 0\n texture_unit { texture $map } }\n"
                   "material Aliased { texture_unit {\ntexture_alias Skin\ntexture old.png } }\n"
                   "material Named { texture_unit Base { } }\n"
                   "material Red { texture_unit { texture later.png } }\n");
    ck_assert_str_eq(find("Red").texture, "red.png");
    ck_assert_float_eq(find("Red").colour[1], 0);
    ck_assert_str_eq(find("Blue").texture, "blue.png");
    ck_assert_str_eq(find("Aliased").texture, "old.png");
    ck_assert_str_eq(find("Green").texture, "green.png");
    ck_assert_ptr_null(find("Unset").texture);
    ck_assert_float_eq(find("Unset").colour[1], 1);
}
END_TEST

START_TEST(a_ring_of_parents_ends) {
    material_parse(&library,
                   "}}\nmaterial : A {}\nmaterial A : B {}\nmaterial B : A { texture b }");
    ck_assert_str_eq(find("A").texture, "b");
}
END_TEST

START_TEST(a_script_may_stop_anywhere) {
    static const char script[] =
        "material \"A\" : B { /* c */ texture_unit { texture \"a\" } } // d";
    for (size_t length = 0; length < sizeof script; length++) {
        char *cut = strndup(script, length);
        material_parse(&library, cut);
        free(cut);
        material_look look;
        ck_assert_int_eq(material_find(&library, "A", &look), length >= strlen("material \"A"));
        clear();
    }
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("viewer materials");
    TCase *cases = test_case(suite, "scripts");
    tcase_add_checked_fixture(cases, NULL, clear);
    tcase_add_test(cases, reads_colour_and_first_texture);
    tcase_add_test(cases, follows_parents_variables_and_aliases);
    tcase_add_test(cases, a_ring_of_parents_ends);
    tcase_add_test(cases, a_script_may_stop_anywhere);
    return suite;
}
