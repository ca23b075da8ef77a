#include "viewer/workshop.h"

/* 1 by 16 pixels: red above, green below. */
#define FLAG                                                   \
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAAQCAIAAABY/YLgAAAAE0lEQVR4" \
    "2mN45GfFgA8z/GfAhwGkHhNJop56xAAAAABJRU5ErkJggg=="

/* A triangle with its tip, at the top, at the top of the texture. */
static const char triangle[] =
    "{'asset':{'version':'2.0'},'scene':0,'scenes':[{'nodes':[0]}],'nodes':[{'mesh':0}],"
    "'meshes':[{'primitives':[{'attributes':{'POSITION':0,'TEXCOORD_0':1},'material':0}]}],"
    "'materials':[{'pbrMetallicRoughness':{PAINT}}],"
    "'textures':[{'source':0}],'images':[{'uri':'IMAGE'}],"
    "'accessors':[{'bufferView':0,'componentType':5126,'count':3,'type':'VEC3',"
    "'min':[-1,0,0],'max':[1,2,0]},"
    "{'bufferView':0,'byteOffset':36,'componentType':5126,'count':3,'type':'VEC2'}],"
    "'bufferViews':[{'buffer':0,'byteLength':60}],"
    "'buffers':[{'byteLength':60,'uri':'data:application/octet-stream;base64,"
    "AACAvwAAAAAAAAAAAACAPwAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAgD8AAIA/AACAPwAAAD8AAAAA'}]}";

static image render_triangle(const char *paint, const char *uri) {
    const char *text = test_replaced(test_replaced(triangle, "PAINT", paint), "IMAGE", uri);
    test_put_text("t.gltf", test_replaced(text, "'", "\""));
    EXPECT(OSSEIN("render", "t.gltf", "--size", "100x100", "--yaw", "0", "-o", "t.png"), 0,
           "nothing animated");
    return image_read("t.png");
}

START_TEST(a_texture_is_embedded_or_beside_the_file) {
    static const char *const uris[] = {"data:image/png;base64," FLAG, "art/flag.png",
                                       "C:/art/of/others/flag.png"};
    if (_i > 0)
        CLEAN(workshop_run("mkdir art && echo " FLAG " | base64 -d >%s",
                           _i == 1 ? "art/flag.png" : "flag.png"));
    image picture = render_triangle("'baseColorTexture':{'index':0}", uris[_i]);
    patch red = image_find(&picture, HUE_RED, 0, 100);
    patch green = image_find(&picture, HUE_GREEN, 0, 100);
    ck_assert(red.count > 500 && green.count > 2 * red.count && red.top < green.top - 20);
    free(picture.pixels);
}
END_TEST

START_TEST(without_a_texture_the_colour_shows) {
    image picture = render_triangle("'baseColorFactor':[0,1,0,1]", "unused.png");
    ck_assert_int_gt(image_find(&picture, HUE_GREEN, 0, 100).count, 3000);
    free(picture.pixels);
}
END_TEST

START_TEST(motion_capture_plays_as_bones) {
    test_put_text("arm.bvh",
                  "HIERARCHY\nROOT a\n{\nOFFSET 0 0 0\n"
                  "CHANNELS 6 Xposition Yposition Zposition Zrotation Xrotation Yrotation\n"
                  "JOINT b\n{\nOFFSET 0 1 0\nCHANNELS 3 Zrotation Xrotation Yrotation\n"
                  "End Site\n{\nOFFSET 0 1 0\n}\n}\n}\n"
                  "MOTION\nFrames: 3\nFrame Time: 1\n"
                  "0 0 0 0 0 0 0 0 0\n0 0 0 90 0 0 0 0 0\n0 0 0 0 0 0 0 0 0\n");
    EXPECT(OSSEIN("render", "arm.bvh", "--frames", "2", "--size", "400x200", "--yaw", "0", "-o",
                  "t.png"),
           0, "playing");
    image picture = image_read("t.png");
    patch standing = image_find(&picture, HUE_ORANGE, 0, 200);
    patch lying = image_find(&picture, HUE_ORANGE, 200, 400);
    ck_assert_int_gt(standing.bottom - standing.top, 5 * (standing.right - standing.left));
    ck_assert_int_gt(lying.right - lying.left, 5 * (lying.bottom - lying.top));
    free(picture.pixels);
}
END_TEST

START_TEST(a_rejected_file_gives_no_picture) {
    test_put_text("cut.bvh", "HIERARCHY\nROOT a\n{\nOFFSET 0 0 0\nCHANNELS 3 Zrotation Xrotation "
                             "Yrotation\n}\nMOTION\nFrames: 2\nFrame Time: 1\n0 0 0\n0");
    EXPECT(OSSEIN("render", "cut.bvh", "-o", "t.png"), 1, "cut.bvh");
    ck_assert(!test_exists("t.png"));
}
END_TEST

Suite *test_suite(void) {
    Suite *suite = suite_create("viewer imports");
    TCase *cases = workshop_case(suite, "pictures");
    tcase_add_loop_test(cases, a_texture_is_embedded_or_beside_the_file, 0, 3);
    tcase_add_test(cases, without_a_texture_the_colour_shows);
    tcase_add_test(cases, motion_capture_plays_as_bones);
    tcase_add_test(cases, a_rejected_file_gives_no_picture);
    return suite;
}
