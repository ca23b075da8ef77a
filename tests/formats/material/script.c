#include "support/support.h"

#define PASS(body) " { technique { pass {\n" body "\n} } }\n"
#define UNIT(body) "texture_unit {\n" body "\n}\n"

static osn_error error;
static test_warnings warnings;
static osn_materials *set;

static void clear(void) {
    osn_materials_destroy(set);
    set = NULL;
    warnings = (test_warnings){0};
}

static bool read_bytes(const void *data, size_t size) {
    clear();
    osn_options options = {.warn = test_warn, .warn_user = &warnings};
    return (set = osn_materials_read(data, size, "a.material", &options, &error)) != NULL;
}

/* The material "M", after exactly the warning that holds `warning`, or none. */
static const osn_material *read_m(const char *script, const char *warning) {
    ASSERT_OK(read_bytes(script, strlen(script)));
    ck_assert_msg(warning ? strstr(warnings.text, warning) != NULL : !warnings.count, "got: %s",
                  warnings.text);
    const osn_material *material = osn_materials_find(set, "M");
    ck_assert_ptr_nonnull(material);
    return material;
}

/* Each gives a material with this texture, whose diffuse colour has a green of 0.5. */
static const char *const forms[] = {
    "material M" PASS("diffuse 1 0 0\ndiffuse 0 0.5 0\n" UNIT("texture \"a.png\" 2d")),
    "material B" PASS("diffuse 0 .5 0\n" UNIT("texture a.png")) "material M:B {}",
    "material B" PASS("diffuse 0 0.5f 0\n" UNIT("texture b.png")) "material M : B" PASS(
        UNIT("texture a.png")),
    "abstract pass P { diffuse $c\n texture_unit { texture $t } }\nset $t a.png\n"
    "material M { set $c \"0 0.5 0\"\n technique { pass : P {} } }",
    "material B" PASS("diffuse 0 0.5 0\n" UNIT(
        "texture_alias Skin\ntexture b.png")) "material M: B { set_texture_alias Skin a.png }",
    "material B { technique { pass one { texture_unit d { texture a.png } } } }\n"
    "material M : B { technique { pass * { diffuse 0 0.5 0\n texture_unit e { texture b.png } } } "
    "}",
    "material M { technique { scheme Depth\n pass {} }\n technique { pass { diffuse 0 0.5 0\n"
    "/* texture_unit { texture b.png } */ texture_unit { env_map spherical\n texture sky.png }\n"
    "texture_unit { texture a.png // the skin\n } } } }",
    "material M\r{\rtechnique\r{\rpass // one\r{\rdiffuse 0 0.5 0\rtexture_unit\r{\rtexture "
    "a.png\r}}}}",
    "\xEF\xBB\xBFmaterial M\r\n" PASS("diffuse 0 0.5 0\r\n" UNIT("texture a.png\r")),
};

START_TEST(every_form_gives_the_same_look) {
    const osn_material *material = read_m(forms[_i], NULL);
    ck_assert_str_eq(material->base.image, "a.png");
    ck_assert_float_eq(material->diffuse[1], 0.5f);
}
END_TEST

START_TEST(utf16_is_read_in_both_byte_orders) {
    unsigned char wide[512] = {_i ? 0xFE : 0xFF, _i ? 0xFF : 0xFE};
    size_t size = 2;
    for (const char *at = forms[0]; *at; at++, size += 2)
        wide[size + (size_t)_i] = (unsigned char)*at;
    ASSERT_OK(read_bytes(wide, size));
    ck_assert_str_eq(osn_materials_find(set, "M")->base.image, "a.png");
}
END_TEST

START_TEST(transparency_sides_and_normal_maps_are_read) {
    const osn_material *m = read_m(
        "material M" PASS("alpha_rejection greater 50\ncull_hardware none\nspecular 1 1 0 1 20\n"
                          "texture_unit NormalMap { texture n.png }\n" UNIT("texture a.png")),
        NULL);
    ck_assert(m->alpha_mode == OSN_ALPHA_MASK && m->two_sided && !m->unlit && m->shininess == 20);
    ASSERT_NEAR(m->alpha_cutoff, 0.2, 1e-6);
    ck_assert_str_eq(m->base.image, "a.png");
    ck_assert_str_eq(m->normal.image, "n.png");
    m = read_m("material M" PASS("scene_blend src_alpha one_minus_src_alpha\nlighting off\n"
                                 "diffuse 1 0 0\n" UNIT("anim_texture fire.png 3 1\nscale 2 2")),
               NULL);
    ck_assert(m->alpha_mode == OSN_ALPHA_BLEND && m->unlit && m->diffuse[1] == 1);
    ck_assert_str_eq(m->base.image, "fire_0.png");
    ck_assert(m->base.scale[0] == 0.5f && m->base.offset[0] == 0.25f);
    m = read_m("material M" PASS("rtshader_system { lighting_stage normal_map n.png }"), NULL);
    ck_assert(!m->base.image && !strcmp(m->normal.image, "n.png"));
}
END_TEST

static const char *const mistakes[][2] = {
    {"material M" PASS("difuse 1 0 0"), "a.material:2: material \"M\": a pass has no property"},
    {"material M" PASS("diffuse 0,5 0 0"), "\"0,5\" is not a number"},
    {"material M" PASS("diffuse $c"), "$c has no value"},
    {"material M" PASS(UNIT("texture my skin.png")), "needs quotes"},
    {"material M" PASS("scene_blend add"), "shown as blending by alpha"},
    {"import * from \"x.material\"\nmaterial M : B {}", "\"B\" is neither in the script"},
    {"material M {}\nmaterial M {}", "a.material:2: material \"M\" is defined again"},
    {"material M {}\nmaterial\xC2\xA0N {}", "a.material:2: a no-break space"},
    {"material M { technique {", "has no closing }"},
    {"material M {}\n/* open", "a.material:2: comment is never closed"},
};

START_TEST(a_mistake_is_named_with_its_line) {
    read_m(mistakes[_i][0], mistakes[_i][1]);
}
END_TEST

START_TEST(rings_and_cuts_end) {
    ck_assert(!read_m("material M : A {}\nmaterial A : M {}", NULL)->base.image);
    read_m("set $a $b\nset $b $a\nmaterial M" PASS("diffuse $a"), "has no value");
    for (size_t length = 0; length < strlen(forms[3]); length++)
        ASSERT_OK(read_bytes(forms[3], length));
}
END_TEST

START_TEST(nesting_and_doubling_have_limits) {
    char script[4096] = "abstract x b0 { y 1 }\n";
    for (int i = 0; i < 40; i++)
        snprintf(script + strlen(script), 64, "abstract x b%d { p : b%d {}\n q : b%d {} }\n", i + 1,
                 i, i);
    snprintf(script + strlen(script), 64, "material M {}");
    ASSERT_FAILS(read_bytes(script, strlen(script)), OSN_ERROR_LIMIT, "expand past the limit");
    memset(script, '{', 100);
    ASSERT_FAILS(read_bytes(script, 100), OSN_ERROR_LIMIT, "a.material:1: blocks are nested");
}
END_TEST

static bool write_and_read(const osn_options *options, osn_error *failure) {
    osn_material given = osn_material_default("Material #1: \"x\"");
    given.diffuse[2] = 0.25f;
    given.alpha_mode = OSN_ALPHA_MASK;
    given.alpha_cutoff = 0.4f;
    given.two_sided = true;
    given.base = (osn_texture){"my skin.png", 1, {OSN_ADDRESS_CLAMP}, {2, 4}, 0.5f, {1, 0}, {0}};
    given.normal.image = "bumps.png";
    osn_materials *first = osn_materials_create(options, failure), *second = NULL;
    osn_bytes text = {0};
    if (first && osn_materials_add(first, &given, failure) &&
        osn_materials_write(first, &text, failure))
        second = osn_materials_read(text.data, text.size, NULL, options, failure);
    if (second) {
        const osn_material *back = osn_materials_find(second, given.name);
        ck_assert(back && back->diffuse[2] == 0.25f && back->two_sided);
        ck_assert(back->alpha_mode == OSN_ALPHA_MASK && fabsf(back->alpha_cutoff - 0.4f) < 1e-6f);
        ck_assert(back->base.coordinate_set == 1 && back->base.address[0] == OSN_ADDRESS_CLAMP);
        ck_assert(test_gap(back->base.scale, given.base.scale, 2) < 1e-5f &&
                  test_gap(back->base.offset, given.base.offset, 2) < 1e-5f &&
                  fabsf(back->base.rotation - 0.5f) < 1e-5f);
        ck_assert_str_eq(back->base.image, "my skin.png");
        ck_assert_str_eq(back->normal.image, "bumps.png");
    }
    osn_bytes_release(&text);
    osn_materials_destroy(first);
    osn_materials_destroy(second);
    return second != NULL;
}

START_TEST(what_is_written_reads_back_whichever_allocation_fails) {
    test_sweep_allocations(write_and_read);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("material scripts");
    TCase *tests = test_case(suite, "scripts");
    tcase_add_checked_fixture(tests, NULL, clear);
    tcase_add_loop_test(tests, every_form_gives_the_same_look, 0, sizeof forms / sizeof *forms);
    tcase_add_loop_test(tests, utf16_is_read_in_both_byte_orders, 0, 2);
    tcase_add_test(tests, transparency_sides_and_normal_maps_are_read);
    tcase_add_loop_test(tests, a_mistake_is_named_with_its_line, 0,
                        sizeof mistakes / sizeof *mistakes);
    tcase_add_test(tests, rings_and_cuts_end);
    tcase_add_test(tests, nesting_and_doubling_have_limits);
    tcase_add_test(tests, what_is_written_reads_back_whichever_allocation_fails);
    return suite;
}
