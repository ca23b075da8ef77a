/* Drives the real window with a real keyboard and pointer, and watches its title and pixels. */
#include "viewer/desktop.h"

/* The columns between the two panels. */
enum { STAGE_LEFT = 125, STAGE_RIGHT = 480 };

#define AWAIT_TITLE(text) EVENTUALLY(strcmp(desktop_title(), text) == 0)

static patch find(hue kind) {
    return image_find(desktop_picture(), kind, STAGE_LEFT, STAGE_RIGHT);
}

static int width_of(patch found) {
    return found.right - found.left;
}

START_TEST(clips_are_chosen_scrubbed_and_faded) {
    desktop_open("walker.mesh.xml");
    AWAIT_TITLE("walker.mesh.xml: idle");
    desktop_act("mousemove 320 200 key space Home Down");
    AWAIT_TITLE("walker.mesh.xml: walk, paused at 0.00 s");
    desktop_act("key Right Right Right Right Left");
    AWAIT_TITLE("walker.mesh.xml: walk, paused at 0.10 s");
    desktop_act("mousemove 100 384 mousedown 1 mousemove 320 300 mouseup 1");
    AWAIT_TITLE("walker.mesh.xml: walk, paused at 0.50 s");

    /* Row 0 is the bind pose; rows are 12 high from y = 23. */
    desktop_act("mousemove 40 101 keydown shift click 1 keyup shift");
    AWAIT_TITLE("walker.mesh.xml: walk + smile, paused at 0.50 s");
    desktop_act("mousemove 40 29 click 1");
    AWAIT_TITLE("walker.mesh.xml: bind pose");
    desktop_act("key --repeat 15 bracketright");
    desktop_act("key bracketleft Up");
    AWAIT_TITLE("walker.mesh.xml: breathe, fading, paused at 0.00 s");
    AWAIT_TITLE("walker.mesh.xml: breathe, paused at 0.00 s");

    desktop_act("key plus plus minus space");
    AWAIT_TITLE("walker.mesh.xml: breathe, speed 2");
    desktop_act("sleep 0.1 key space");
    EVENTUALLY(strstr(desktop_title(), "paused") && !strstr(desktop_title(), "at 0.00"));
    desktop_close("q", NULL);
}
END_TEST

START_TEST(the_camera_orbits_pans_and_zooms) {
    desktop_open("walker.mesh.xml --anim idle --paused --yaw 0");
    EVENTUALLY(find(HUE_TEAL).count > 1000);
    patch front = find(HUE_TEAL);
    desktop_act("mousemove 300 200 mousedown 3 mousemove 340 220 mouseup 3");
    EVENTUALLY(abs(find(HUE_TEAL).left - front.left - 40) < 4);
    ck_assert_int_lt(abs(find(HUE_TEAL).top - front.top - 20), 4);
    desktop_act("click --repeat 5 --delay 10 5"); /* to 0.88^5 of the size */
    EVENTUALLY(abs(100 * width_of(find(HUE_TEAL)) / width_of(front) - 53) < 3);
    desktop_act("key f");
    EVENTUALLY(find(HUE_TEAL).count == front.count);
    desktop_act("mousemove 250 200 mousedown 1 mousemove 400 200 mouseup 1"); /* a quarter turn */
    EVENTUALLY(width_of(find(HUE_TEAL)) < width_of(front) * 2 / 3);
    desktop_close("Escape", NULL);
}
END_TEST

START_TEST(bones_bounds_keys_and_a_crowd_come_and_go) {
    desktop_open("walker.mesh.xml --paused");
    EVENTUALLY(find(HUE_TEAL).count > 1000);
    int alone = width_of(find(HUE_TEAL));
    ck_assert(find(HUE_ORANGE).count < 20 && find(HUE_GREEN).count == 0);
    desktop_act("mousemove 320 200 key b x g");
    EVENTUALLY(find(HUE_ORANGE).count > 500 && find(HUE_GREEN).count > 300);
    desktop_act("key m x"); /* where the green bounds cross a blue joint, an edge can be teal */
    EVENTUALLY(find(HUE_TEAL).count == 0 && find(HUE_GREEN).count == 0 &&
               find(HUE_ORANGE).count > 500);
    ck_assert_int_gt(image_find(desktop_picture(), HUE_FIGURE, 500, 630).count, 130 * 200);
    desktop_act("key h");
    EVENTUALLY(image_find(desktop_picture(), HUE_FIGURE, 500, 630).count < 9000);

    desktop_act("key m b c");
    AWAIT_TITLE("walker.mesh.xml: idle, paused at 0.00 s, crowd of 100");
    EVENTUALLY(width_of(find(HUE_TEAL)) > 2 * alone);
    desktop_act("key m c");
    AWAIT_TITLE("walker.mesh.xml: idle, paused at 0.00 s, crowd of 1000");
    desktop_act("key c");
    AWAIT_TITLE("walker.mesh.xml: idle, paused at 0.00 s");
    desktop_close("q", NULL);
}
END_TEST

START_TEST(changed_files_are_read_again) {
    desktop_open("walker.mesh.xml --anim run --time 0.25 --paused --crowd 2");
    EVENTUALLY(find(HUE_TEAL).count > 200);
    test_put_text("walker.material",
                  "material walker/body { technique { pass { diffuse 0 1 0 } } }\n"
                  "material walker/face {}\nmaterial walker/torso {}");
    AWAIT_TITLE("walker.mesh.xml: run, paused at 0.25 s, crowd of 2, reload 1");
    EVENTUALLY(find(HUE_GREEN).count > 1000);

    test_put_text("walker.skeleton.xml", "<skeleton><bones>");
    AWAIT_TITLE("walker.mesh.xml: run, paused at 0.25 s, crowd of 2, reload failed");
    ck_assert_int_gt(find(HUE_GREEN).count, 1000);
    const char *whole = test_get_bytes(TEST_SOURCE_DIR "/data/walker.skeleton.xml", NULL);
    test_put_text("walker.skeleton.xml", test_replaced(whole, "\"idle\"", "\"rest\""));
    AWAIT_TITLE("walker.mesh.xml: run, paused at 0.25 s, crowd of 2, reload 2");
    desktop_act("mousemove 320 200 key Up Up r");
    AWAIT_TITLE("walker.mesh.xml: rest, paused at 0.00 s, crowd of 2, reload 3");
    desktop_close("q", "walker.skeleton.xml");
}
END_TEST

START_TEST(a_long_list_of_odd_names_scrolls) {
    FILE *file = fopen("many.skeleton.xml", "w");
    fputs("<skeleton><bones><bone name='a'><position x='0' y='0' z='0'/>"
          "<rotation angle='0'><axis x='1' y='0' z='0'/></rotation></bone></bones><animations>",
          file);
    for (int i = 0; i < 60; i++)
        fprintf(file, "<animation name='%d %0200d &#10;&#x9b;&#x4e2d;' length='%d'/>", i, 0, i);
    fputs("</animations></skeleton>", file);
    fclose(file);
    desktop_open("many.skeleton.xml");
    desktop_act("mousemove 40 29 click --repeat 2 --delay 10 5 click 1");
    EVENTUALLY(strstr(desktop_title(), "xml: 5 000"));
    desktop_close("q", NULL);
}
END_TEST

/* Rows are 12 high from y = 11, and the first is a heading. */
START_TEST(a_graph_is_driven_from_its_panel_and_reloaded) {
    static const char *const text =
        "ossein-graph 1\nnumber speed range 0 2\nflag hello\ntrigger rest\nclip idle\nclip run\n"
        "clip wave\nmachine m\nstate idle\nstate run\nstate wave\n"
        "transition idle -> run when speed > 1\ntransition run -> wave when hello\n"
        "transition wave -> idle when rest\noutput m\n";
    test_put_text("g.graph", text);
    desktop_open("walker.mesh.xml --graph g.graph --paused");
    AWAIT_TITLE("walker.mesh.xml: graph, m in idle, paused");
    desktop_act("mousemove 20 29 mousedown 1 mousemove 100 60 mouseup 1");
    AWAIT_TITLE("walker.mesh.xml: graph, m in run, paused");
    desktop_act("mousemove 20 29 click 1 mousemove 20 41 click 1");
    AWAIT_TITLE("walker.mesh.xml: graph, m in wave, paused");
    test_put_text("g.graph", test_replaced(text, "-> idle", "-> run"));
    AWAIT_TITLE("walker.mesh.xml: graph, m in wave, paused, reload 1");
    desktop_act("click 1 sleep 0.2 mousemove 20 53 click 1 key c");
    AWAIT_TITLE("walker.mesh.xml: graph, m in run, paused, crowd of 100, reload 1");
    test_put_text("g.graph", test_replaced(text, "output m", "output n"));
    AWAIT_TITLE("walker.mesh.xml: graph, m in run, paused, crowd of 100, reload failed");
    desktop_act("key Home");
    AWAIT_TITLE("walker.mesh.xml: graph, m in idle, paused, crowd of 100, reload failed");
    desktop_close("q", "g.graph:15: no earlier node");
}

Suite *test_suite(void) {
    Suite *suite = suite_create("viewer window");
    TCase *cases = workshop_case(suite, "xvfb");
    tcase_add_test(cases, clips_are_chosen_scrubbed_and_faded);
    tcase_add_test(cases, the_camera_orbits_pans_and_zooms);
    tcase_add_test(cases, bones_bounds_keys_and_a_crowd_come_and_go);
    tcase_add_test(cases, changed_files_are_read_again);
    tcase_add_test(cases, a_long_list_of_odd_names_scrolls);
    tcase_add_test(cases, a_graph_is_driven_from_its_panel_and_reloaded);
    return suite;
}
