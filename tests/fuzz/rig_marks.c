/* Marks that load and make a body must give a skeleton that saves and plays, and sound weights. */
#include "fuzz/support.h"

#include <math.h>

enum { MOST_VERTICES = 48 };

/* A vertex at or beside each of the first points. */
static osn_mesh *make_mesh(const osn_marks *marks, size_t count) {
    osn_vec3 positions[MOST_VERTICES];
    for (size_t i = 0; i < count; i++) {
        const osn_marks_point *point = osn_marks_get_point(marks, i);
        positions[i] = point->position;
        positions[i].x = i % 2 ? point->radius : positions[i].x;
    }
    osn_error error;
    osn_options options = fuzz_options();
    osn_mesh *mesh = osn_mesh_create("mesh", &options, &error);
    osn_submesh *submesh = mesh ? osn_mesh_add_submesh(mesh, "m", count, &error) : NULL;
    fuzz_require(submesh && osn_geometry_set(osn_submesh_geometry(submesh), OSN_SEMANTIC_POSITION,
                                             0, &positions->x, 3, &error),
                 "a mesh is made", &error);
    return mesh;
}

static void weigh(const osn_marks *marks, const osn_armature *armature, size_t size) {
    size_t count = osn_marks_point_count(marks);
    count = count < MOST_VERTICES ? count : MOST_VERTICES;
    osn_mesh *mesh = make_mesh(marks, count);
    osn_error error;
    osn_weigh_options options = {.influences = size % 9, .blend = (float)(size / 9 % 5) / 4};
    fuzz_require(osn_armature_weigh(armature, mesh, &options, &error), "it is weighed", &error);
    const osn_geometry *geometry = osn_mesh_geometry(mesh, 1);
    float sums[MOST_VERTICES] = {0};
    for (size_t i = 0; i < osn_geometry_assignment_count(geometry); i++) {
        osn_bone_assignment weight = osn_geometry_assignments(geometry)[i];
        const osn_armature_bone *bone = osn_armature_get_bone(armature, weight.bone);
        fuzz_require(bone && !bone->weightless && weight.weight > 0, "a weight is sound", NULL);
        sums[weight.vertex] += weight.weight;
    }
    for (size_t i = 0; i < count; i++)
        fuzz_require(fabsf(sums[i] - 1) < 1e-5f, "weights sum to 1", NULL);
    osn_mesh_release(mesh);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    osn_error error = {0};
    osn_options options = fuzz_options();
    osn_marks *marks = osn_marks_read(data, size, "input", &options, &error);
    osn_armature *armature = marks ? osn_marks_create_armature(marks, &error) : NULL;
    osn_skeleton *skeleton = armature ? osn_armature_create_skeleton(armature, &error) : NULL;
    fuzz_require(error.code != OSN_ERROR_EXISTS, "bones get different names", &error);
    if (armature)
        weigh(marks, armature, size);
    if (skeleton) {
        fuzz_add_clip(skeleton);
        fuzz_use_skeleton(skeleton, size);
    } else {
        fuzz_require_placed(&error);
    }
    osn_skeleton_release(skeleton);
    osn_armature_destroy(armature);
    osn_marks_destroy(marks);
    return 0;
}
