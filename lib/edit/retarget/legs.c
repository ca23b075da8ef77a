/* What planting needs to know of the legs and feet of both rigs. */
#include "edit/retarget/retarget.h"

#include <math.h>

/* In leg lengths: how far a shoe reaches before its ankle, where nothing shows it. Characters in
 * games have larger feet than people do. */
static const float USUAL_TIP = 1.0f / 3;

/* From the ankle to the toe's joint at rest, or to the end marker that stands for it; or zero. */
static osn_vec3 find_ball(const osn_humanoid *body, const osn_flat_rig *rig, int side) {
    int foot = body->bones[OSN_ROLE_FOOT + side * OSN_SIDE_ROLES];
    int toe = body->bones[OSN_ROLE_TOE + side * OSN_SIDE_ROLES];
    for (int bone = 0; toe == OSN_NO_BONE && bone < rig->count; bone++)
        if (rig->bones[bone].parent == foot && osn_rest_apart(rig, foot, bone))
            toe = bone;
    return toe == OSN_NO_BONE ? osn_vec3_make(0, 0, 0) : osn_rest_span(rig, foot, toe);
}

static osn_vec3 along_axes_of(const osn_flat_rig *rig, int bone, osn_vec3 v) {
    return osn_quat_rotate(osn_quat_conjugate(rig->bones[bone].model.orientation), v);
}

/* `up` is in the rig's own space, and as long as a unit of the rig is in the target's. */
static void measure_leg(osn_retarget_leg *leg, const osn_humanoid *body, const osn_flat_rig *rig,
                        int side, osn_vec3 ball, osn_vec3 up) {
    const int *bones = &body->bones[OSN_ROLE_THIGH + side * OSN_SIDE_ROLES];
    leg->thigh = bones[0];
    leg->shin = bones[1];
    leg->foot = bones[2];
    leg->toe = OSN_NO_BONE;
    leg->length = osn_leg_length(body, rig, side);
    leg->ball = along_axes_of(rig, leg->foot, ball);
    leg->levels[OSN_FOOT_ANKLE] = osn_ankle_level(body, rig, up);
    leg->levels[OSN_FOOT_BALL] = leg->levels[OSN_FOOT_ANKLE] + osn_vec3_dot(ball, up);
}

/* Which way is down for a foot that is pitched and rolled, from on its heel to on its tip. */
static osn_vec3 sole_direction(const osn_rig_fit *fit, int index) {
    int pitch_step = index / 3, roll_step = index % 3;
    float pitch = 0.3f * (float)(pitch_step - 2), roll = 0.3f * (float)(roll_step - 1);
    osn_vec3 down = osn_vec3_add(osn_vec3_scale(fit->up, -cosf(pitch)),
                                 osn_vec3_scale(osn_vec3_cross(fit->left, fit->up), sinf(pitch)));
    return osn_vec3_add(down, osn_vec3_scale(fit->left, roll));
}

/* The vertices that lie farthest in each direction: first the foot's, then those of its toes. */
typedef struct sole_search {
    osn_vec3 directions[OSN_SOLE_DIRECTIONS];
    osn_sole_point points[2 * OSN_SOLE_DIRECTIONS]; /* with offsets from the origin */
} sole_search;

static void offer_vertex(sole_search *search, int bone, bool toe, osn_vec3 position) {
    for (int i = 0; i < OSN_SOLE_DIRECTIONS; i++) {
        osn_sole_point *best = &search->points[i + (toe ? OSN_SOLE_DIRECTIONS : 0)];
        if (best->bone == OSN_NO_BONE ||
            osn_vec3_dot(osn_vec3_sub(position, best->offset), search->directions[i]) > 0)
            *best = (osn_sole_point){bone, position};
    }
}

static bool search_geometry(sole_search *search, const osn_flat_rig *rig, int foot,
                            const osn_geometry *geometry, osn_error *error) {
    size_t count = osn_geometry_vertex_count(geometry);
    osn_vec3 *positions = osn_alloc(rig->env, count, sizeof *positions, error);
    if (!positions)
        return false;
    const osn_bone_assignment *weights = osn_geometry_assignments(geometry);
    bool placed = osn_geometry_get(geometry, OSN_SEMANTIC_POSITION, 0, &positions->x, 3);
    for (size_t i = 0; placed && i < osn_geometry_assignment_count(geometry); i++) {
        int bone = weights[i].bone;
        if (weights[i].weight >= 0.5f && weights[i].vertex < count && bone >= 0 &&
            bone < rig->count && (bone == foot || osn_hangs_from(rig, bone, foot)))
            offer_vertex(search, bone, bone != foot, positions[weights[i].vertex]);
    }
    osn_free(rig->env, positions);
    return true;
}

static void add_sole_point(const osn_rig_fit *fit, osn_sole *sole, int bone, osn_vec3 position) {
    float height = osn_vec3_dot(position, fit->up);
    sole->level = sole->count ? fminf(sole->level, height) : height;
    position = osn_vec3_sub(position, fit->to.bones[bone].model.position);
    sole->points[sole->count++] = (osn_sole_point){bone, along_axes_of(&fit->to, bone, position)};
}

static bool measure_sole(const osn_rig_fit *fit, const osn_mesh *mesh, int foot, osn_sole *sole,
                         osn_error *error) {
    sole_search search;
    for (int i = 0; i < OSN_SOLE_DIRECTIONS; i++) {
        search.directions[i] = sole_direction(fit, i);
        search.points[i].bone = search.points[i + OSN_SOLE_DIRECTIONS].bone = OSN_NO_BONE;
    }
    for (size_t target = 0; target <= osn_mesh_submesh_count(mesh); target++) {
        const osn_geometry *geometry = osn_mesh_geometry(mesh, (int)target);
        if (geometry && !search_geometry(&search, &fit->to, foot, geometry, error))
            return false;
    }
    for (int i = 0; i < 2 * OSN_SOLE_DIRECTIONS; i++)
        if (search.points[i].bone != OSN_NO_BONE)
            add_sole_point(fit, sole, search.points[i].bone, search.points[i].offset);
    return true;
}

static void mark_segments(osn_rig_fit *fit) {
    for (int at = 0; at < fit->to.count; at++) {
        int bone = fit->to.order[at], parent = fit->to.bones[bone].parent;
        int *segment = &fit->joints[bone].segment;
        *segment = parent == OSN_NO_BONE ? OSN_NO_SEGMENT : fit->joints[parent].segment;
        for (int side = 0; side < 2; side++) {
            const osn_retarget_leg *leg = &fit->legs[side];
            if (bone == leg->thigh || bone == leg->shin)
                *segment = 2 * side + (bone == leg->shin);
            else if (bone == leg->foot)
                *segment = OSN_NO_SEGMENT;
            else if (bone == leg->toe)
                *segment = OSN_TOE_SEGMENTS + side;
        }
    }
}

bool osn_fit_legs(osn_rig_fit *fit, const osn_humanoid *source, const osn_humanoid *target,
                  const osn_mesh *mesh, osn_error *error) {
    osn_quat back = osn_quat_conjugate(fit->facing);
    osn_vec3 source_up = osn_vec3_scale(osn_quat_rotate(back, fit->up), fit->travel_scale);
    for (int side = 0; side < 2; side++) {
        int foot = target->bones[OSN_ROLE_FOOT + side * OSN_SIDE_ROLES];
        osn_sole *sole = &fit->soles[side];
        if (mesh && !measure_sole(fit, mesh, foot, sole, error))
            return false;
        osn_vec3 from = find_ball(source, &fit->from, side), to = find_ball(target, &fit->to, side);
        if (!(osn_vec3_length(from) > 0)) {
            from = osn_vec3_scale(osn_quat_rotate(back, to), 1 / fit->travel_scale);
        } else if (!(osn_vec3_length(to) > 0)) {
            /* A foot of one bone cannot bend, so it rolls over a point beyond the ball. */
            to = osn_vec3_scale(osn_quat_rotate(fit->facing, from), fit->travel_scale);
            osn_vec3 ahead = osn_level(to, fit->up), ankle = fit->to.bones[foot].model.position;
            float tip = USUAL_TIP * osn_leg_length(target, &fit->to, side);
            if (!sole->count)
                add_sole_point(fit, sole, foot,
                               osn_vec3_add(osn_vec3_add(ankle, osn_vec3_sub(to, ahead)),
                                            osn_vec3_scale(osn_vec3_normalise(ahead), tip)));
            to = osn_vec3_add(to, osn_vec3_scale(ahead, 0.5f));
        }
        measure_leg(&fit->source_legs[side], source, &fit->from, side, from, source_up);
        measure_leg(&fit->legs[side], target, &fit->to, side, to, fit->up);
        int toe = target->bones[OSN_ROLE_TOE + side * OSN_SIDE_ROLES];
        if (toe != OSN_NO_BONE && fit->joints[toe].source != OSN_NO_BONE &&
            osn_hangs_from(&fit->to, toe, foot))
            fit->legs[side].toe = toe;
    }
    mark_segments(fit);
    return true;
}
