/* A user's program, in the part of C that is also C++. It reads XML and plays it, so it needs every
 * library that Ossein does. */
#include <ossein/ossein.h>

#include <stdio.h>

static const char FILE_TEXT[] =
    "<skeleton><bones><bone name='lid'><position x='0' y='0' z='0'/>"
    "<rotation angle='0'><axis x='1' y='0' z='0'/></rotation></bone></bones>"
    "<animations><animation name='open' length='1'><tracks><track bone='lid'><keyframes>"
    "<keyframe time='0'/><keyframe time='1'><translate x='0' y='8' z='0'/></keyframe>"
    "</keyframes></track></tracks></animation></animations></skeleton>";

static osn_instance *load(osn_manager *manager, osn_error *error) {
    if (!osn_manager_put_file(manager, "memory", "box.skeleton", FILE_TEXT, sizeof FILE_TEXT - 1,
                              NULL, error))
        return NULL;
    osn_skeleton *skeleton = osn_manager_load_skeleton(manager, "box.skeleton", error);
    osn_instance *instance = skeleton ? osn_instance_create(skeleton, error) : NULL;
    osn_skeleton_release(skeleton);
    return instance;
}

int main(void) {
    osn_error error;
    osn_manager *manager = osn_manager_create(NULL, &error);
    osn_instance *box = manager ? load(manager, &error) : NULL;
    osn_manager_destroy(manager);
    if (!box) {
        fprintf(stderr, "%s\n", error.message);
        return 1;
    }
    osn_matrix lid;
    osn_state_set_enabled(osn_instance_find_state(box, "open"), true);
    osn_instance_advance(box, 0.25f);
    osn_instance_evaluate(box, &lid, 1);
    osn_instance_destroy(box);
    printf("Ossein %s lifted the lid by %g\n", osn_version(), (double)lid.m[1][3]);
    return lid.m[1][3] > 1.999f && lid.m[1][3] < 2.001f ? 0 : 1;
}
