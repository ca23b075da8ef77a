#include "exchange/gltf/reader.h"

/* One pixel: blue, half transparent. */
static const unsigned char tga[] = {0, 0, 2, [12] = 1, 0, 1, 0, 32, 8, 255, 0, 0, 128};
static const float facing_z[] = {0, 0, 1, 0, 0, 1, 0, 0, 1};

static void export_with(const char *pass) {
    char script[512];
    snprintf(script, sizeof script, "material skin { technique { pass { %s } } }", pass);
    osn_materials *set = osn_materials_read(script, strlen(script), NULL, &options, &error);
    ASSERT_OK(set &&
              osn_materials_add_image(set, &(osn_image_file){"a.tga", tga, sizeof tga}, &error) &&
              osn_materials_add_image(set, &(osn_image_file){"bad.png", "no", 2}, &error));
    gltf_export((osn_gltf_options){.materials = set});
    osn_materials_destroy(set);
}

/* The arm's corners are (0, 0), (2, 0) and (1, 1), so v runs down the screen. */
static osn_geometry *make_mapped_arm(uint32_t set, float u_sign) {
    osn_geometry *geometry = make_arm();
    ASSERT_OK(osn_geometry_set(geometry, OSN_SEMANTIC_NORMAL, 0, facing_z, 3, &error) &&
              osn_geometry_set(geometry, OSN_SEMANTIC_TEXCOORD, set,
                               (float[]){0, 1, u_sign, 1, u_sign / 2, 0}, 2, &error));
    return geometry;
}

START_TEST(a_material_keeps_its_look) {
    make_mapped_arm(3, 1);
    export_with("diffuse 1 0.5 0 0.25\n cull_hardware none\n scene_blend alpha_blend\n"
                "texture_unit { texture a.tga\n tex_coord_set 3\n tex_address_mode clamp }");
    ASSERT_NO_WARNING();
    const json_t *colour = gltf_json("materials.0.pbrMetallicRoughness.baseColorFactor");
    ASSERT_NEAR(json_number_value(json_array_get(colour, 1)), 0.21404, 1e-5); /* linear */
    ASSERT_NEAR(json_number_value(json_array_get(colour, 3)), 0.25, 1e-9);
    ASSERT_JSON("materials.0.pbrMetallicRoughness.baseColorTexture", "{'index':0}");
    ASSERT_JSON("materials.0.alphaMode", "'BLEND'");
    ASSERT_JSON("materials.0.doubleSided", "true");
    ASSERT_JSON("samplers", "[{'wrapS':33071,'wrapT':33071}]");
    ASSERT_JSON("images.0.mimeType", "'image/png'");
    ck_assert(!gltf_json("meshes.0.primitives.0.attributes.TANGENT"));
}
END_TEST

START_TEST(a_normal_map_gets_tangents) {
    float sign = _i ? -1 : 1;
    make_mapped_arm(0, sign);
    export_with("texture_unit diffuse { texture a.tga }\n texture_unit normal { texture a.tga }");
    ASSERT_JSON("materials.0.normalTexture", "{'index':1}");
    ck_assert_uint_eq(json_array_size(gltf_json("images")), 1);
    ASSERT_VALUES(gltf_accessor("meshes.0.primitives.0.attributes.TANGENT"), sign, 0, 0, sign, sign,
                  0, 0, sign, sign, 0, 0, sign);
}
END_TEST

START_TEST(a_meshs_own_tangents_stay) {
    ASSERT_OK(osn_geometry_set(make_mapped_arm(0, 1), OSN_SEMANTIC_TANGENT, 0,
                               (float[]){0, 2, 0, -1, 1, 0, 0, 1, 0, 0, 0, 1}, 4, &error));
    export_with("");
    ASSERT_NO_WARNING();
    ASSERT_VALUES(gltf_accessor("meshes.0.primitives.0.attributes.TANGENT"), 0, 1, 0, -1, 1, 0, 0,
                  1, 1, 0, 0, 1);
}
END_TEST

START_TEST(a_texture_that_cannot_be_shown_is_named) {
    make_mapped_arm(0, 1);
    export_with("texture_unit { texture bad.png }\n"
                "texture_unit normal { texture a.tga\n tex_coord_set 1 }");
    ASSERT_WARNED("bad.png: not a PNG");
    ASSERT_WARNED("\"a.tga\" is left out where vertices lack its coordinates");
    ck_assert(!gltf_json("images") && !gltf_json("textures"));
}
END_TEST

void add_export_materials(TCase *tests) {
    tcase_add_test(tests, a_material_keeps_its_look);
    tcase_add_loop_test(tests, a_normal_map_gets_tangents, 0, 2);
    tcase_add_test(tests, a_meshs_own_tangents_stay);
    tcase_add_test(tests, a_texture_that_cannot_be_shown_is_named);
}
