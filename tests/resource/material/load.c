#include "resource/fixture.h"

#include <unistd.h>

#define TEXTURED(name, image) \
    "material " name " { technique { pass { texture_unit { texture " image " } } } }\n"

static osn_materials *set;

static void clear(void) {
    osn_materials_destroy(set);
    set = NULL;
}

static osn_materials *load_for(osn_manager *from, const char *material, osn_error *failure) {
    char xml[512];
    snprintf(xml, sizeof xml,
             "<mesh><sharedgeometry vertexcount='1'><vertexbuffer positions='true'><vertex>"
             "<position x='0' y='0' z='0'/></vertex></vertexbuffer></sharedgeometry><submeshes>"
             "<submesh material='%s' usesharedvertices='true'/></submeshes></mesh>",
             material);
    osn_mesh *mesh = osn_mesh_read(xml, strlen(xml), "hero.mesh", NULL, &error);
    ASSERT_OK(mesh);
    osn_materials *loaded = osn_manager_load_materials(from, mesh, NULL, failure);
    osn_mesh_release(mesh);
    return loaded;
}

/* The contents of the material's base texture, or "". */
static const char *image_of(const char *name) {
    static char contents[64];
    clear();
    ASSERT_OK(set = load_for(manager, name, &error));
    const osn_material *material = osn_materials_find(set, name);
    const osn_image_file *image =
        material ? osn_materials_find_image(set, material->base.image) : NULL;
    snprintf(contents, sizeof contents, "%.*s", image ? (int)image->size : 0,
             image ? (const char *)image->data : "");
    return contents;
}

#define ASSERT_WARNED(part) ck_assert_msg(strstr(warnings.text, part), "got: %s", warnings.text)

static void write_game(void) {
    write_text(
        "game/bin/resources.cfg",
        "# media\r\n[General]\r\nFileSystem = ../media/models\r\n"
        "FileSystem=..\\media\\scripts\r\nZip=../packs/art.zip\r\nFileSystem=../../private\r\n");
    write_text("game/media/models/hero.mesh", "");
    write_text("game/media/scripts/HERO.MATERIAL",
               "import Base from \"base.material\"\nmaterial Hero : Base { set $skin Hero.PNG "
               "}\n" TEXTURED("Spy", "secret.png"));
    write_text("game/packs/x", "");
    write_zip("game/packs/art.zip", true,
              (const char *[]){"scripts/base.material", "abstract " TEXTURED("Base", "$skin"),
                               "textures/hero.png", "zipped", NULL});
    write_text("private/secret.png", "secret");
}

START_TEST(a_game_is_found_from_its_mesh_and_confined_to_its_folder) {
    write_game();
    ASSERT_OK(osn_manager_add_game(manager, "game/media/models", &error));
    ck_assert_str_eq(image_of("Hero"), "zipped");
    ck_assert_int_eq(warnings.count, 0);
    ck_assert_str_eq(image_of("Spy"), "");
    ASSERT_WARNED("material \"Spy\": cannot find the texture \"secret.png\"");
    /* A file that the user chose is followed wherever it leads. */
    ASSERT_OK(osn_manager_add_config(manager, "game/bin/resources.cfg", &error));
    ck_assert_str_eq(image_of("Spy"), "secret");
}
END_TEST

START_TEST(faults_of_a_config_are_named) {
    write_text("resources.cfg", "FileSystem=gone\nAPK=x\n");
    ASSERT_OK(osn_manager_add_config(manager, "resources.cfg", &error));
    ASSERT_WARNED("resources.cfg:1: left out: gone");
    ASSERT_WARNED("resources.cfg:2: left out");
    ASSERT_FAILS(osn_manager_add_config(manager, "no.cfg", &error), OSN_ERROR_NOT_FOUND, "no.cfg");
}
END_TEST

START_TEST(names_stay_inside_the_locations) {
    write_text("out.png", "outside");
    write_text("out.material", TEXTURED("Out", "in.png"));
    write_text("in/in.png", "inside");
    write_text("in/a.material",
               "import * from \"../out.material\"\nmaterial Heir : Out {}\n" TEXTURED(
                   "Up", "../out.png") TEXTURED("Artist", "C:\\art\\in.png"));
    add("in");
    ck_assert_str_eq(image_of("Up"), "");
    ck_assert_str_eq(image_of("Heir"), "");
    ASSERT_WARNED("cannot find ../out.material");
    ck_assert_str_eq(image_of("Artist"), "inside");
}
END_TEST

#ifndef _WIN32
START_TEST(a_symbolic_link_leads_only_into_a_location) {
    write_text("private/key.png", "outside");
    write_text("in/a.material", TEXTURED("File", "link.png") TEXTURED("Folder", "sub/key.png"));
    ck_assert(!symlink("../private/key.png", "in/link.png") && !symlink("../private", "in/sub"));
    add("in");
    ck_assert_str_eq(image_of("File"), "");
    ck_assert_str_eq(image_of("Folder"), "");
    ASSERT_WARNED("a symbolic link leads outside the locations");
    add("private");
    ck_assert_str_eq(image_of("File"), "outside");
}
END_TEST
#endif

START_TEST(subfolders_come_last_and_the_nearest_texture_wins) {
    write_text("media/top.material", TEXTURED("Top", "top.png"));
    write_text("media/top.png", "top");
    write_text("media/a/skin.png", "a");
    write_text("media/b/textures/skin.png", "b");
    write_text("media/b/scripts/b.material", TEXTURED("B", "skin.png") TEXTURED("Top", "skin.png"));
    add("media");
    ck_assert_str_eq(image_of("Top"), "top");
    ck_assert_str_eq(image_of("B"), "b");
    ck_assert_int_eq(warnings.count, 0);
}
END_TEST

START_TEST(a_missing_material_is_named_with_what_may_hide_it) {
    write_text("m/a.material", "material A {\n" TEXTURED("Hidden", "x.png"));
    add("m");
    image_of("BaseWhite");
    ck_assert_int_eq(warnings.count, 0);
    image_of("Hidden");
    ASSERT_WARNED("hero.mesh: cannot find the material \"Hidden\"");
    ASSERT_WARNED("a.material:1: material has no closing }");
}
END_TEST

static bool load_game(const osn_options *options, osn_error *failure) {
    osn_manager *own = osn_manager_create(options, failure);
    osn_materials *loaded = own && osn_manager_add_game(own, "game/media/models", failure)
                                ? load_for(own, "Hero", failure)
                                : NULL;
    ck_assert(!loaded || osn_materials_image_count(loaded) == 1);
    osn_materials_destroy(loaded);
    osn_manager_destroy(own);
    return loaded != NULL;
}

START_TEST(any_allocation_may_fail) {
    write_game();
    test_sweep_allocations(load_game);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("finding materials");
    TCase *tests = manager_case(suite, "locations");
    tcase_add_checked_fixture(tests, NULL, clear);
    tcase_add_test(tests, a_game_is_found_from_its_mesh_and_confined_to_its_folder);
    tcase_add_test(tests, faults_of_a_config_are_named);
    tcase_add_test(tests, names_stay_inside_the_locations);
#ifndef _WIN32
    tcase_add_test(tests, a_symbolic_link_leads_only_into_a_location);
#endif
    tcase_add_test(tests, subfolders_come_last_and_the_nearest_texture_wins);
    tcase_add_test(tests, a_missing_material_is_named_with_what_may_hide_it);
    tcase_add_test(tests, any_allocation_may_fail);
    return suite;
}
