/* A set of materials and images that is built in code. */
#include "support/support.h"

static osn_error error;
static osn_materials *set;

static void create_set(void) {
    ASSERT_OK(set = osn_materials_create(NULL, &error));
}

static void destroy_set(void) {
    osn_materials_destroy(set);
}

START_TEST(the_set_keeps_its_own_copies_where_they_are) {
    char name[16] = "skin", image[] = "skin.png", pixels[] = "abc";
    osn_material material = osn_material_default(name);
    material.base.image = image;
    ASSERT_OK(osn_materials_add(set, &material, &error) &&
              osn_materials_add_image(set, &(osn_image_file){image, pixels, 3}, &error));
    const osn_material *first = osn_materials_at(set, 0);
    image[0] = pixels[0] = 'x';
    for (int i = 0; i < 200; i++) {
        snprintf(name, sizeof name, "m%d", i);
        ASSERT_OK(osn_materials_add(set, &material, &error));
    }
    ck_assert(osn_materials_count(set) == 201 && !osn_materials_at(set, 201));
    ck_assert_ptr_eq(osn_materials_find(set, "skin"), first);
    ck_assert_str_eq(first->base.image, "skin.png");
    ck_assert_mem_eq(osn_materials_find_image(set, first->base.image)->data, "abc", 3);
    ck_assert_ptr_null(osn_materials_find_image(set, first->normal.image));
}
END_TEST

START_TEST(what_is_refused_changes_nothing) {
    osn_material material = osn_material_default("skin");
    const osn_image_file image = {"skin", NULL, 0};
    ASSERT_OK(osn_materials_add(set, &material, &error) &&
              osn_materials_add_image(set, &image, &error));
    ASSERT_FAILS(osn_materials_add(set, &material, &error), OSN_ERROR_EXISTS, "material \"skin\"");
    ASSERT_FAILS(osn_materials_add_image(set, &image, &error), OSN_ERROR_EXISTS, "image \"skin\"");
    material.name = NULL;
    ASSERT_FAILS(osn_materials_add(set, &material, &error), OSN_ERROR_ARGUMENT, "needs a name");
    material.name = "cloth";
    material.normal.offset[1] = NAN;
    ASSERT_FAILS(osn_materials_add(set, &material, &error), OSN_ERROR_ARGUMENT, "not finite");
    ck_assert(osn_materials_count(set) == 1 && osn_materials_image_count(set) == 1);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("materials");
    TCase *tests = test_case(suite, "materials");
    tcase_add_checked_fixture(tests, create_set, destroy_set);
    tcase_add_test(tests, the_set_keeps_its_own_copies_where_they_are);
    tcase_add_test(tests, what_is_refused_changes_nothing);
    return suite;
}
