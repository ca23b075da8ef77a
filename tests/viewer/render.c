#include "viewer/workshop.h"

static image picture;

static void stop(void) {
    free(picture.pixels);
    picture.pixels = NULL;
}

static test_run try_render(const char *arguments) {
    return workshop_run("\"$OSSEIN\" render --size 200x200 -o out.png %s", arguments);
}

/* `message` is expected on stderr, or nothing if it is NULL. */
static void render_saying(const char *arguments, const char *message) {
    EXPECT(try_render(arguments), 0, message);
    free(picture.pixels);
    picture = image_read("out.png");
}

static void render(const char *arguments) {
    render_saying(arguments, NULL);
}

static patch find(hue kind) {
    return image_find(&picture, kind, 0, picture.width);
}

/* Whole, centred, and filling most of the height. */
static void assert_framed(patch figure, int left, int right) {
    ck_assert(figure.top > 5 && figure.bottom < picture.height - 5);
    ck_assert(figure.left > left && figure.right < right - 1);
    ck_assert_int_gt(figure.bottom - figure.top, picture.height * 3 / 4);
    ck_assert_int_lt(abs(figure.left + figure.right - left - right), (right - left) / 4);
}

START_TEST(the_walker_is_upright_textured_and_framed) {
    render("walker.mesh.xml --anim walk --time 0.1 --size 150x201");
    ck_assert(picture.width == 150 && picture.height == 201);
    assert_framed(find(HUE_FIGURE), 0, 150);
    patch hat = find(HUE_RED), jumper = find(HUE_TEAL);
    ck_assert(hat.top < 30 && jumper.top > 60 && jumper.bottom < 125 && jumper.count > 500);
    ck_assert(find(HUE_ORANGE).count < 5 && find(HUE_GREEN).count == 0);
    render("walker.mesh.xml --bones --bounds --no-floor");
    patch box = find(HUE_GREEN);
    ck_assert(find(HUE_ORANGE).count > 200 && box.top < find(HUE_RED).top && box.bottom > 170);
}
END_TEST

START_TEST(a_strip_shows_moments_and_keeps_up_with_travel) {
    render("walker.mesh.xml --anim stride --frames 4 --size 803x200 --yaw 90");
    int widths[4];
    for (int i = 0; i < 4; i++) {
        patch figure = image_find(&picture, HUE_FIGURE, 803 * i / 4, 803 * (i + 1) / 4);
        ck_assert_int_gt(figure.bottom - figure.top, 150);
        widths[i] = figure.right - figure.left;
    }
    /* The feet are apart at 0 and at half a cycle, and pass each other between. */
    ck_assert(widths[0] > widths[1] + 10 && widths[2] > widths[3] + 10);
    render_saying("walker.mesh.xml --frames 2", "playing \"idle\"");
}
END_TEST

/* The right arm waves, and the right hand is at -x. */
START_TEST(the_angle_is_the_users) {
    render("walker.mesh.xml --anim wave --time 1 --yaw 0 --pitch 0");
    patch jumper = find(HUE_TEAL);
    ck_assert_int_lt(image_find(&picture, HUE_TEAL, 0, 100).top + 5,
                     image_find(&picture, HUE_TEAL, 100, 200).top);
    render("walker.mesh.xml --anim wave --time 1 --yaw 180 --pitch 0");
    ck_assert_int_gt(image_find(&picture, HUE_TEAL, 0, 100).top - 5,
                     image_find(&picture, HUE_TEAL, 100, 200).top);
    render("walker.mesh.xml --anim wave --time 1 --yaw 0 --pitch 0 --zoom 0.5");
    ASSERT_NEAR((double)find(HUE_TEAL).count / jumper.count, 0.22, 0.05);
    render("walker.mesh.xml --up x --yaw 0"); /* +x is up, so the head points to the left */
    ck_assert(find(HUE_RED).left < 30 && find(HUE_TEAL).left > 60);
}
END_TEST

START_TEST(a_figure_that_faces_away_is_seen_from_its_front) {
    const char *mesh = test_get_bytes("walker.mesh.xml", NULL);
    test_put_text("away.mesh.xml", test_replaced(test_replaced(mesh, " z=\"", " z=\"-"), "--", ""));
    render("away.mesh.xml --yaw 210");
    CLEAN(RUN("mv", "out.png", "front.png"));
    render("away.mesh.xml");
    CLEAN(RUN("cmp", "out.png", "front.png"));
}
END_TEST

static int dark_pixels_of_face(void) {
    int count = 0;
    for (int i = 0; i < picture.width * picture.height / 3; i++)
        count += picture.pixels[3 * i] < 70 && picture.pixels[3 * i + 1] < 50;
    return count;
}

START_TEST(poses_and_morphs_show) {
    render("walker.mesh.xml --size 200x400 --yaw 0");
    int closed = dark_pixels_of_face();
    render("walker.mesh.xml --size 200x400 --yaw 0 --anim smile --time 1");
    int open = dark_pixels_of_face();
    ck_assert_int_gt(open, closed + 50);
    render("walker.mesh.xml --size 200x400 --yaw 0 --pose smile=1");
    ck_assert_int_lt(abs(dark_pixels_of_face() - open), 5);
    render("walker.mesh.xml --size 200x400 --yaw 90");
    int resting = find(HUE_TEAL).left; /* the chest, which a breath moves by 5 pixels */
    render("walker.mesh.xml --size 200x400 --yaw 90 --anim breathe --time 1.25");
    ASSERT_NEAR(resting - find(HUE_TEAL).left, 5, 2.5);
}
END_TEST

START_TEST(a_bare_skeleton_is_drawn_as_bones) {
    render("giant.skeleton.xml --anim run --no-loop");
    assert_framed(find(HUE_FIGURE), 0, 200);
    ck_assert_int_gt(find(HUE_ORANGE).count, 300);
    test_put_text("dot.skeleton.xml", "<skeleton><bones><bone name='a'><position x='5' y='5' "
                                      "z='5'/></bone></bones></skeleton>");
    render_saying("dot.skeleton.xml", "no <rotation>");
    patch joint = find(HUE_FIGURE);
    ck_assert(joint.count > 0 && abs(joint.left - 100) < 25 && abs(joint.top - 100) < 25);
}
END_TEST

START_TEST(a_lost_texture_is_named_and_sought_on_the_path) {
    CLEAN(workshop_run("mkdir m art && mv walker.*.xml walker.material m && mv *.png art"));
    render_saying("m/walker.mesh.xml", "cannot find the texture \"walker.png\"");
    ck_assert_int_eq(find(HUE_TEAL).count, 0);
    assert_framed(find(HUE_FIGURE), 0, 200);
    render("m/walker.mesh.xml --path art");
    ck_assert_int_gt(find(HUE_TEAL).count, 500);
    test_put_text("m/walker.png", "not a picture");
    render_saying("m/walker.mesh.xml", "walker.png: not a PNG");
}
END_TEST

START_TEST(a_mesh_needs_no_bones_normals_or_triangles) {
    char text[1024];
    static const char *const operations[] = {"triangle_strip", "line_strip"};
    snprintf(text, sizeof text,
             "<mesh><submeshes><submesh material='paint' usesharedvertices='false' "
             "operationtype='%s'><geometry vertexcount='3'><vertexbuffer positions='true'>"
             "<vertex><position x='-1' y='0' z='0'/></vertex>"
             "<vertex><position x='0' y='2' z='0'/></vertex>"
             "<vertex><position x='1' y='0' z='0'/></vertex>"
             "</vertexbuffer></geometry></submesh></submeshes></mesh>",
             operations[_i]);
    test_put_text("flat.mesh.xml", text);
    test_put_text("paint.material", "material paint { technique { pass { diffuse 0 1 0 } } }");
    render("flat.mesh.xml --yaw 0 --pitch 0");
    patch green = find(HUE_GREEN);
    assert_framed(green, 0, 200);
    if (_i == 0) /* half of a square that spans 86% of the picture */
        ASSERT_NEAR(green.count, 172 * 172 / 2.0, 500);
    else
        ck_assert_int_lt(green.count, 1000);
}
END_TEST

/* A magenta upright square with this side, whose lower edge has its middle at the origin. */
static void put_card(const char *path, float side, const char *weights) {
    char text[2048];
    snprintf(text, sizeof text,
             "<mesh><submeshes><submesh material='paint' usesharedvertices='false'><faces>"
             "<face v1='0' v2='1' v3='2'/><face v1='0' v2='2' v3='3'/></faces>"
             "<geometry vertexcount='4'><vertexbuffer positions='true'>"
             "<vertex><position x='%g' y='0' z='0'/></vertex>"
             "<vertex><position x='%g' y='0' z='0'/></vertex>"
             "<vertex><position x='%g' y='%g' z='0'/></vertex>"
             "<vertex><position x='%g' y='%g' z='0'/></vertex>"
             "</vertexbuffer></geometry>%s</submesh></submeshes>%s</mesh>",
             -side / 2, side / 2, side / 2, side, -side / 2, side, weights,
             *weights ? "<skeletonlink name='walker.skeleton'/>" : "");
    test_put_text(path, text);
    test_put_text("paint.material", "material paint { technique { pass { diffuse 1 0 1 } } }");
}

START_TEST(a_bone_carries_a_mesh) {
    put_card("card.mesh.xml", 0.3f, "");
    render("walker.mesh.xml --yaw 0 --pitch 0 --attach hand.R=card.mesh.xml");
    patch hanging = find(HUE_MAGENTA);
    ck_assert(hanging.count > 150 && hanging.left < 80 && hanging.right < 100 && hanging.top > 60);
    render("walker.mesh.xml --yaw 0 --pitch 0 --attach hand.R=card.mesh.xml --anim wave --time 1");
    ck_assert_int_lt(find(HUE_MAGENTA).top, hanging.top - 30);
    put_card("card.mesh.xml", 4, "");
    render("walker.mesh.xml --yaw 0 --pitch 0 --attach head=card.mesh.xml --no-floor");
    assert_framed(find(HUE_FIGURE), 0, 200);
    render("giant.skeleton.xml --attach hand.R=walker.mesh.xml --anim wave --time 1");
    ck_assert(find(HUE_TEAL).count > 20 && find(HUE_ORANGE).count > 100);
}
END_TEST

#define ON_HAND(vertex) \
    "<vertexboneassignment vertexindex='" #vertex "' boneindex='11' weight='1'/>"

START_TEST(a_second_mesh_shares_the_bones) {
    put_card("card.mesh.xml", 0.5f,
             "<boneassignments>" ON_HAND(0) ON_HAND(1) ON_HAND(2) ON_HAND(3) "</boneassignments>");
    render("walker.mesh.xml --yaw 0 --pitch 0 --with card.mesh.xml");
    patch resting = find(HUE_MAGENTA);
    ck_assert_int_gt(resting.count, 500);
    ck_assert_int_gt(resting.top, 120);
    ck_assert_int_gt(find(HUE_TEAL).count, 500);
    render("walker.mesh.xml --yaw 0 --pitch 0 --with card.mesh.xml --anim wave --time 1");
    ck_assert(find(HUE_MAGENTA).count > 50 && find(HUE_MAGENTA).top < 60);
    const char *bones = test_get_bytes("walker.skeleton.xml", NULL);
    test_put_text("other.skeleton.xml", test_replaced(bones, "\"spine\"", "\"back\""));
    render_saying("other.skeleton.xml --with card.mesh.xml", "bone 2 is \"spine\", but \"back\"");
}
END_TEST

/* The walker is 1.8 tall, so in the air it fills the upper half of the picture. */
START_TEST(the_floor_stays_where_it_is) {
    const char *bones = test_get_bytes("walker.skeleton.xml", NULL);
    test_put_text("walker.skeleton.xml",
                  test_replaced(bones, "<animations>",
                                "<animations><animation name='float' length='1'><tracks>"
                                "<track bone='root'><keyframes><keyframe time='0'>"
                                "<translate x='0' y='1.8' z='0'/></keyframe></keyframes></track>"
                                "</tracks></animation>"));
    render("walker.mesh.xml --anim float --pitch 0");
    ck_assert_int_lt(find(HUE_RED).top, 25);
    ck_assert_int_lt(find(HUE_TEAL).bottom, 70);
    render("walker.mesh.xml --anim float --pitch 0 --floor 1.8");
    assert_framed(find(HUE_FIGURE), 0, 200);
    render_saying("walker.mesh.xml --floor -10", "the floor is 10 away");
    assert_framed(find(HUE_FIGURE), 0, 200);
    render("walker.mesh.xml --floor 1.5 --pitch 0"); /* what is under the floor turns blue */
    ck_assert(find(HUE_TEAL).count == 0 && find(HUE_RED).count > 50);
}
END_TEST

START_TEST(a_character_with_z_up_stands) {
    CLEAN(OSSEIN("transform", "walker.mesh.xml", "--up", "z", "-o", "z.mesh"));
    render_saying("z.mesh", "seems to have z up");
    assert_framed(find(HUE_FIGURE), 0, 200);
    ck_assert_int_lt(find(HUE_RED).top, 30);
    render("z.mesh --up y --yaw 90 --pitch 0");
    ck_assert_int_lt(find(HUE_FIGURE).bottom - find(HUE_FIGURE).top, 100);
}
END_TEST

START_TEST(bones_are_named_at_both_sides) {
    render("walker.mesh.xml --size 400x300 --bones --yaw 0");
    patch plain = find(HUE_FIGURE);
    render("walker.mesh.xml --size 400x300 --names --yaw 0");
    ck_assert(find(HUE_FIGURE).left < plain.left - 30 && find(HUE_FIGURE).right > plain.right + 30);
    render_saying("walker.mesh.xml --size 400x90 --names", "4 bone name(s) found no room");
    put_card("card.mesh.xml", 2, "");
    render("walker.mesh.xml --size 400x300 --names --yaw 0 --pitch 0 --attach head=card.mesh.xml");
    patch card = find(HUE_MAGENTA); /* far wider than the joints, and under no name */
    ck_assert_int_gt(card.count, (card.right - card.left) * (card.bottom - card.top) * 7 / 10);
    ck_assert(find(HUE_FIGURE).left < card.left - 20 && find(HUE_FIGURE).right > card.right + 20);
}
END_TEST

START_TEST(scripts_are_read_as_people_save_them) {
    static const char *const changes[] = {
        "mv walker.material WALKER.MATERIAL",
        "tr '\\n' '\\r' <$DATA/walker.material >walker.material",
        "iconv -f UTF-8 -t UTF-16 $DATA/walker.material >walker.material"};
    CLEAN(workshop_run("%s", changes[_i]));
    render("walker.mesh.xml");
    ck_assert_int_gt(find(HUE_TEAL).count, 500);
}
END_TEST

START_TEST(failures_say_why_and_write_nothing) {
    static const struct {
        const char *arguments, *message;
        int status;
    } cases[] = {
        {"missing.mesh", "missing.mesh", 1},
        {"walker.material", "walker.material", 1},
        {"empty.skeleton.xml", "neither bones nor vertices", 1},
        {"walker.mesh.xml --anim wlak", "walk", 1},
        {"walker.mesh.xml --pose smil=1", "smile", 1},
        {"walker.mesh.xml -o nowhere/out.png", "nowhere", 1},
        {"walker.mesh.xml -o walker.mesh.xml", ".png", 2},
        {"walker.mesh.xml --pose smile", "equals sign", 2},
        {"walker.mesh.xml --attach hnad.R=walker.mesh.xml", "hand.R", 1},
        {"walker.mesh.xml --with giant.skeleton.xml", "holds no mesh", 1},
        {"walker.mesh.xml --attach hand.R", "equals sign", 2},
        {"walker.mesh.xml --size 100", "800x600", 2},
        {"walker.mesh.xml --size 99999x5", "16384", 2},
        {"walker.mesh.xml --frames 201", "do not fit", 2},
    };
    test_put_text("empty.skeleton.xml", "<skeleton><bones/></skeleton>");
    EXPECT(try_render(cases[_i].arguments), cases[_i].status, cases[_i].message);
    ck_assert(!test_exists("out.png"));
}
END_TEST

START_TEST(view_without_a_display_points_to_render) {
    test_run run = OSSEIN("view", "walker.mesh.xml");
    EXPECT(run, 1, "no display");
    ASSERT_HAS(run.err, "ossein render walker.mesh.xml");
}
END_TEST

/* The second of three moments is the top of the jump. */
START_TEST(a_strip_follows_a_graph) {
    render("walker.mesh.xml --link moves.skeleton.xml --graph walker.graph --set jump@0.25 "
           "--frames 3 --span 1.5 --size 450x200");
    int before = image_find(&picture, HUE_RED, 0, 150).top;
    ck_assert_int_lt(image_find(&picture, HUE_RED, 150, 300).top, before - 20);
    ck_assert_int_lt(abs(image_find(&picture, HUE_RED, 300, 450).top - before), 4);
}

Suite *test_suite(void) {
    Suite *suite = suite_create("viewer render");
    TCase *cases = workshop_case(suite, "pictures");
    tcase_add_checked_fixture(cases, NULL, stop);
    tcase_add_test(cases, the_walker_is_upright_textured_and_framed);
    tcase_add_test(cases, a_strip_shows_moments_and_keeps_up_with_travel);
    tcase_add_test(cases, the_angle_is_the_users);
    tcase_add_test(cases, a_figure_that_faces_away_is_seen_from_its_front);
    tcase_add_test(cases, poses_and_morphs_show);
    tcase_add_test(cases, a_bare_skeleton_is_drawn_as_bones);
    tcase_add_test(cases, a_lost_texture_is_named_and_sought_on_the_path);
    tcase_add_loop_test(cases, a_mesh_needs_no_bones_normals_or_triangles, 0, 2);
    tcase_add_test(cases, a_bone_carries_a_mesh);
    tcase_add_test(cases, a_second_mesh_shares_the_bones);
    tcase_add_test(cases, the_floor_stays_where_it_is);
    tcase_add_test(cases, a_character_with_z_up_stands);
    tcase_add_test(cases, bones_are_named_at_both_sides);
    tcase_add_loop_test(cases, scripts_are_read_as_people_save_them, 0, 3);
    tcase_add_loop_test(cases, failures_say_why_and_write_nothing, 0, 14);
    tcase_add_test(cases, view_without_a_display_points_to_render);
    tcase_add_test(cases, a_strip_follows_a_graph);
    return suite;
}
