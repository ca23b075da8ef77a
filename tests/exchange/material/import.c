/* An imported file's materials, and the script and textures that `convert` writes for them. */
#include "cli/harness.h"

#include <ossein/exchange.h>

#include <sys/stat.h>

#define DATA_URI(bytes) "data:application/octet-stream;base64," bytes
#define PNG_MARK DATA_URI("iVBORw0KGgo=")
#define TEXTURED "'pbrMetallicRoughness':{'baseColorTexture':{'index':0}}"

static const char triangle[] =
    "{'asset':{'version':'2.0'},'scenes':[{'nodes':[0]}],'nodes':[{'mesh':0}],"
    "'meshes':[{'primitives':[{'attributes':{'POSITION':0,'TEXCOORD_0':1},'material':0}]}],"
    "'materials':[{LOOK}],'textures':[{'source':0,'sampler':0},{'source':1}],"
    "'samplers':[{'wrapS':33071}],'images':[{IMAGE},{'name':'SKIN','uri':'" PNG_MARK "'}],"
    "'accessors':[{'bufferView':0,'componentType':5126,'count':3,'type':'VEC3',"
    "'min':[-1,0,0],'max':[1,2,0]},"
    "{'bufferView':0,'byteOffset':36,'componentType':5126,'count':3,'type':'VEC2'}],"
    "'bufferViews':[{'buffer':0,'byteLength':60}],'buffers':[{'byteLength':60,'uri':'" DATA_URI(
        "AACAvwAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAgD8AAIA/AACAPwAAAD8AAAAA") "'}]}";

static osn_materials *written;

static void stop(void) {
    osn_materials_destroy(written);
    written = NULL;
}

static void put_gltf(const char *look, const char *image) {
    const char *text = test_replaced(test_replaced(triangle, "LOOK", look), "IMAGE", image);
    mkdir("in", 0700);
    test_put_text("in/t.gltf", test_replaced(text, "'", "\""));
}

static test_run convert(const char *to) {
    return OSSEIN("convert", "in/t.gltf", to, "--allow-still");
}

static const osn_material *read_only_material(const char *path) {
    size_t size;
    const char *text = test_get_bytes(path, &size);
    test_warnings warnings = {0};
    stop();
    written = osn_materials_read(text, size, path,
                                 &(osn_options){.warn = test_warn, .warn_user = &warnings}, NULL);
    ck_assert(written && osn_materials_count(written) == 1 && !warnings.count);
    return osn_materials_at(written, 0);
}

START_TEST(the_look_is_written_beside_the_mesh) {
    put_gltf("'name':'my skin','doubleSided':true,'alphaMode':'MASK','alphaCutoff':0.2,"
             "'normalTexture':{'index':1},'emissiveFactor':[1,1,1],'emissiveTexture':{'index':1},"
             "'pbrMetallicRoughness':{'baseColorFactor':[1,0.21404,0,1],"
             "'baseColorTexture':{'index':0}}",
             "'name':'skin.tga','uri':'" PNG_MARK "'");
    CLEAN(convert("hero.mesh.xml"));
    const osn_material *look = read_only_material("hero.material");
    ck_assert_str_eq(look->name, "my skin");
    ck_assert(look->two_sided && look->alpha_mode == OSN_ALPHA_MASK && look->emissive[0] == 0);
    ASSERT_NEAR(look->alpha_cutoff, 0.2, 1e-6);
    ASSERT_NEAR(look->diffuse[1], 0.5, 1e-4);
    ck_assert(look->base.address[0] == OSN_ADDRESS_CLAMP && !look->base.address[1]);
    ck_assert_str_eq(look->base.image, "skin.png");
    ck_assert_str_eq(look->normal.image, "SKIN_2.png");
    ck_assert_str_eq(test_get_bytes("skin.png", NULL), "\x89PNG\r\n\x1A\n");
    ck_assert(test_exists("SKIN_2.png"));
}
END_TEST

START_TEST(an_unlit_colour_survives) {
    put_gltf("'extensions':{'KHR_materials_unlit':{}},"
             "'pbrMetallicRoughness':{'baseColorFactor':[1,0.21404,0,1]}",
             "'uri':'unused.png'");
    CLEAN(convert("hero.mesh"));
    const osn_material *look = read_only_material("hero.material");
    ck_assert(look->unlit && look->diffuse[2] == 0);
    ASSERT_NEAR(look->diffuse[1], 0.5, 1e-4);
}
END_TEST

START_TEST(an_image_gets_a_plain_name_of_an_images_kind) {
    static const char *const cases[][3] = {
        {"'uri':'" PNG_MARK "'", "m_diffuse.png"},
        {"'name':'../a:b.material','uri':'" PNG_MARK "'", "_._a_b.material.png"},
        {"'uri':'art/Near.TGA'", "Near.TGA"},
        {"'uri':'C:/elsewhere/near.tga'", "near.tga"},
        {"'name':'x.sh','uri':'" DATA_URI("AAAA") "'", NULL, "no known kind of image"},
        {"'uri':'../private/far.png'", "far.png", "cannot find the texture \"../private/far.png\""},
        {"'uri':'.'", NULL, "a texture has no file name"},
    };
    put_gltf("'name':'m'," TEXTURED, cases[_i][0]);
    ck_assert(mkdir("in/art", 0700) == 0 && mkdir("private", 0700) == 0 && mkdir("out", 0700) == 0);
    test_put_text("in/art/Near.TGA", "near");
    test_put_text("private/far.png", "far");
    EXPECT(convert("out/hero.mesh"), 0, cases[_i][2]);
    ck_assert_pstr_eq(read_only_material("out/hero.material")->base.image, cases[_i][1]);
    const char *listing = test_listing("out");
    if (cases[_i][2])
        ck_assert_str_eq(listing, "hero.material\nhero.mesh\nhero.skeleton\n");
    else
        ASSERT_HAS(listing, cases[_i][1]);
}
END_TEST

START_TEST(a_games_own_script_and_textures_stay) {
    static const char game[] = "material old { technique { pass { diffuse 1 0 0 } } }";
    test_put_text("hero.material", game);
    test_put_text("skin.png", "of another character");
    put_gltf("'name':'old','pbrMetallicRoughness':{'baseColorFactor':[1,0,0,1]}", "'uri':'a.png'");
    CLEAN(convert("hero.mesh"));
    put_gltf("'name':'old'," TEXTURED, "'name':'skin','uri':'" PNG_MARK "'");
    EXPECT(convert("hero.mesh"), 0, "\"old\" keeps the look that another script gives it");
    ck_assert(!test_exists("hero_2.material") && !test_exists("hero_skin.png"));
    put_gltf("'name':'new'," TEXTURED, "'name':'skin','uri':'" PNG_MARK "'");
    CLEAN(convert("hero.mesh"));
    ck_assert_str_eq(read_only_material("hero_2.material")->base.image, "hero_skin.png");
    ck_assert_str_eq(test_get_bytes("hero.material", NULL), game);
    ck_assert_str_eq(test_get_bytes("skin.png", NULL), "of another character");
}
END_TEST

START_TEST(a_second_import_replaces_what_the_first_wrote) {
    put_gltf("'name':'m'," TEXTURED, "'name':'skin','uri':'" PNG_MARK "'");
    CLEAN(convert("hero.mesh"));
    CLEAN(convert("hero.mesh"));
    put_gltf("'name':'m','doubleSided':true," TEXTURED,
             "'name':'skin','uri':'" DATA_URI("iVBORw0KGgpB") "'");
    EXPECT(convert("hero.mesh"), 0, "kept as hero.material.bak");
    ck_assert(read_only_material("hero.material")->two_sided && test_exists("skin.png.bak"));
    ck_assert_str_eq(test_get_bytes("skin.png", NULL), "\x89PNG\r\n\x1A\nA");
}
END_TEST

START_TEST(one_image_in_place_of_all_is_named) {
    put_gltf("'normalTexture':{'index':0}," TEXTURED, "'uri':'t.fbm'");
    test_put_text("in/t.fbm", "\x89PNG\r\n");
    EXPECT(convert("hero.mesh"), 0, "unpack the images first");
}
END_TEST

START_TEST(materials_can_be_left_out) {
    put_gltf(TEXTURED, "'uri':'missing.png'");
    CLEAN(OSSEIN("convert", "in/t.gltf", "hero.mesh", "--allow-still", "--no-materials"));
    ck_assert(!test_exists("hero.material"));
    CLEAN(OSSEIN("convert", "hero.mesh", "hero.glb", "--no-materials"));
}
END_TEST

START_TEST(the_walkers_texture_goes_through_gltf_unchanged) {
    const char *walker = TEST_SOURCE_DIR "/data/walker.mesh.xml";
    CLEAN(OSSEIN("convert", walker, "a.glb"));
    CLEAN(OSSEIN("convert", "a.glb", "b.gltf"));
    CLEAN(OSSEIN("convert", "b.gltf", "c.mesh"));
    ck_assert(test_same_files("walker.png", TEST_SOURCE_DIR "/data/walker.png"));
}
END_TEST

static bool load(const osn_options *options, osn_error *error) {
    osn_import *import =
        osn_import_load("in/t.gltf", &(osn_import_options){.allow_still = true}, options, error);
    osn_manager *manager = import ? osn_manager_create(options, error) : NULL;
    osn_materials *set = manager && osn_manager_add_location(manager, "in", NULL, error)
                             ? osn_import_load_materials(import, manager, NULL, error)
                             : NULL;
    ck_assert(!set || osn_materials_image_count(set) == 2);
    osn_materials_destroy(set);
    osn_manager_destroy(manager);
    osn_import_destroy(import);
    return set != NULL;
}

START_TEST(any_allocation_may_fail) {
    put_gltf("'normalTexture':{'index':1}," TEXTURED, "'uri':'near.tga'");
    test_put_text("in/near.tga", "near");
    test_sweep_allocations(load);
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("imported materials");
    TCase *tests = test_command_case(suite, "convert");
    tcase_add_checked_fixture(tests, NULL, stop);
    tcase_add_test(tests, the_look_is_written_beside_the_mesh);
    tcase_add_test(tests, an_unlit_colour_survives);
    tcase_add_loop_test(tests, an_image_gets_a_plain_name_of_an_images_kind, 0, 7);
    tcase_add_test(tests, a_games_own_script_and_textures_stay);
    tcase_add_test(tests, a_second_import_replaces_what_the_first_wrote);
    tcase_add_test(tests, one_image_in_place_of_all_is_named);
    tcase_add_test(tests, materials_can_be_left_out);
    tcase_add_test(tests, the_walkers_texture_goes_through_gltf_unchanged);
    tcase_add_test(tests, any_allocation_may_fail);
    return suite;
}
