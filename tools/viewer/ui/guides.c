#include "viewer/ui/guides.h"

#include <math.h>

static const rgba grid_colour = {70, 84, 108, 110}, box_colour = {20, 150, 80, 255};
static const rgba bone_colour = {255, 150, 40, 255}, joint_colour = {40, 90, 200, 255};

/* 1, 2 or 5 times a power of ten, so that the grid can be read as a ruler. */
static float round_step(float rough) {
    float power = powf(10, floorf(log10f(rough))), lead = rough / power;
    return power * (lead < 2 ? 1.0f : lead < 5 ? 2.0f : 5.0f);
}

static void add_grid_vertex(shapes *batch, osn_vec3 at, osn_vec3 centre, float radius) {
    float out = osn_vec3_length(osn_vec3_sub(at, centre)) / radius;
    rgba colour = grid_colour;
    colour.a = (unsigned char)((float)colour.a * fmaxf(0, 1 - out * out));
    shapes_vertex(batch, at, colour);
}

void guides_grid(shapes *batch, osn_vec3 centre, float radius) {
    enum { REACH = 16 }; /* cells from the centre: enough for the finest step */
    float step = round_step(radius / 6);
    osn_vec3 origin = {step * roundf(centre.x / step), centre.y, step * roundf(centre.z / step)};
    for (int i = -REACH; i <= REACH; i++)
        for (int k = -REACH; k <= REACH; k++) {
            osn_vec3 at = {origin.x + step * (float)i, origin.y, origin.z + step * (float)k};
            add_grid_vertex(batch, at, centre, radius);
            add_grid_vertex(batch, osn_vec3_make(at.x + step, at.y, at.z), centre, radius);
            add_grid_vertex(batch, at, centre, radius);
            add_grid_vertex(batch, osn_vec3_make(at.x, at.y, at.z + step), centre, radius);
        }
}

osn_vec3 guides_corner(const osn_box *box, int index) {
    return osn_vec3_make(index & 1 ? box->max.x : box->min.x, index & 2 ? box->max.y : box->min.y,
                         index & 4 ? box->max.z : box->min.z);
}

void guides_box(shapes *batch, osn_box box) {
    for (int corner = 0; corner < 8; corner++)
        for (int axis = 1; axis < 8; axis *= 2)
            if (!(corner & axis)) {
                shapes_vertex(batch, guides_corner(&box, corner), box_colour);
                shapes_vertex(batch, guides_corner(&box, corner | axis), box_colour);
            }
}

void guides_bone_lines(shapes *batch, const scene *shown, const posed_copies *copies) {
    for (size_t copy = 0; copy < copies->count; copy++)
        for (int bone = 0; bone < (int)copies->bone_count; bone++) {
            int parent = osn_instance_bone_parent(shown->instance, bone);
            if (parent == OSN_NO_BONE)
                continue;
            shapes_vertex(batch, scene_joint(shown, copies, copy, parent), joint_colour);
            shapes_vertex(batch, scene_joint(shown, copies, copy, bone), bone_colour);
        }
}

typedef struct brush {
    shapes *batch;
    osn_vec3 light;
    rgba colour;
} brush;

static void add_facet(const brush *paint, osn_vec3 a, osn_vec3 b, osn_vec3 c) {
    osn_vec3 normal = osn_vec3_normalise(osn_vec3_cross(osn_vec3_sub(b, a), osn_vec3_sub(c, a)));
    float shade = 0.6f + 0.4f * fmaxf(osn_vec3_dot(normal, paint->light), -0.3f);
    rgba colour = {(unsigned char)((float)paint->colour.r * shade),
                   (unsigned char)((float)paint->colour.g * shade),
                   (unsigned char)((float)paint->colour.b * shade), paint->colour.a};
    shapes_vertex(paint->batch, a, colour);
    shapes_vertex(paint->batch, b, colour);
    shapes_vertex(paint->batch, c, colour);
}

/* An octahedron from `head` to `tail`, widest at `waist`, where `side` reaches a corner. */
static void add_diamond(const brush *paint, osn_vec3 head, osn_vec3 waist, osn_vec3 tail,
                        osn_vec3 side) {
    osn_vec3 along = osn_vec3_normalise(osn_vec3_sub(tail, head));
    for (int i = 0; i < 4; i++) {
        osn_vec3 next = osn_vec3_cross(along, side);
        osn_vec3 a = osn_vec3_add(waist, side), b = osn_vec3_add(waist, next);
        add_facet(paint, head, b, a);
        add_facet(paint, tail, a, b);
        side = next;
    }
}

/* Square to the bone, and rotating with it, so that its roll can be seen. */
static osn_vec3 side_of(const scene *shown, const posed_copies *copies, size_t copy, int parent,
                        int bone, osn_vec3 along) {
    osn_vec3 rest = osn_vec3_sub(shown->bindings[bone].position, shown->bindings[parent].position);
    osn_vec3 across = fabsf(rest.x) < fabsf(rest.z) ? (osn_vec3){1, 0, 0} : (osn_vec3){0, 0, 1};
    across =
        osn_matrix_direction(&copies->matrices[copy * copies->bone_count + (size_t)parent], across);
    across = osn_matrix_direction(&copies->places[copy], across);
    return osn_vec3_normalise(osn_vec3_cross(along, across));
}

void guides_bones(shapes *batch, const scene *shown, const posed_copies *copies, float size,
                  osn_vec3 light) {
    const brush bones = {batch, light, bone_colour}, joints = {batch, light, joint_colour};
    for (size_t copy = 0; copy < copies->count; copy++)
        for (int bone = 0; bone < (int)copies->bone_count; bone++) {
            int parent = osn_instance_bone_parent(shown->instance, bone);
            osn_vec3 at = scene_joint(shown, copies, copy, bone);
            float radius = (0.012f + 0.04f / (float)copies->bone_count) * size;
            if (parent != OSN_NO_BONE) {
                osn_vec3 from = scene_joint(shown, copies, copy, parent);
                osn_vec3 along = osn_vec3_sub(at, from);
                float length = osn_vec3_length(along);
                osn_vec3 side = side_of(shown, copies, copy, parent, bone, along);
                /* A root often lies on the floor, and the way up from it is not a limb. */
                bool stalk = osn_instance_bone_parent(shown->instance, parent) == OSN_NO_BONE &&
                             length > 0.3f * size && copies->bone_count > 8;
                add_diamond(
                    &bones, from, osn_vec3_lerp(from, at, 0.18f), at,
                    osn_vec3_scale(side, fminf(0.16f * length, (stalk ? 0.005f : 0.022f) * size)));
                radius = fmaxf(0.3f * radius, fminf(radius, 0.2f * length)); /* fingers */
            }
            osn_vec3 up = {0, radius, 0};
            add_diamond(&joints, osn_vec3_sub(at, up), at, osn_vec3_add(at, up),
                        osn_vec3_make(radius, 0, 0));
        }
}
