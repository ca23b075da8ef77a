#include "edit/retarget/retarget.h"

#include "base/report.h"
#include "edit/retarget/stance.h"
#include "model/skeleton/skeleton.h"

#include <math.h>

enum { INDEX = OSN_ROLE_FINGERS + OSN_FINGER_JOINTS, MIDDLE = INDEX + OSN_FINGER_JOINTS };

typedef struct fitting {
    osn_rig_fit *fit;
    const int *handles;
    osn_humanoid from, to;             /* a role has a bone in both or in neither */
    osn_humanoid whole_from, whole_to; /* with the roles that found no partner too */
} fitting;

/* Either rig's names may tell what a matched pair is, since a map may stand in for the other's. */
static void pair_roles(fitting *f) {
    f->from = f->whole_from;
    f->to = f->whole_to;
    bool source_first = f->to.by_shape && !f->from.by_shape;
    for (int role = 0; role < OSN_ROLE_COUNT; role++) {
        int *from = &f->from.bones[role], *to = &f->to.bones[role];
        bool from_paired = *from != OSN_NO_BONE && f->handles[*from] != OSN_NO_BONE;
        bool to_paired = *to != OSN_NO_BONE && f->fit->joints[*to].source != OSN_NO_BONE;
        if (from_paired && (source_first || !to_paired))
            f->whole_to.bones[role] = *to = f->handles[*from];
        else if (to_paired)
            f->whole_from.bones[role] = *from = f->fit->joints[*to].source;
        else
            *from = *to = OSN_NO_BONE;
    }
}

/* Or OSN_ROLE_COUNT. */
static int role_of(const fitting *f, int bone) {
    int role = 0;
    while (role < OSN_ROLE_COUNT && f->to.bones[role] != bone)
        role++;
    return role;
}

/* The same part of the body at rest in both rigs, in the target's model space. */
typedef struct limb {
    osn_vec3 from, to;
} limb;

static bool find_limb(const fitting *f, int start, int end, limb *l) {
    if (f->to.bones[start] == OSN_NO_BONE || f->to.bones[end] == OSN_NO_BONE)
        return false;
    l->from = osn_quat_rotate(
        f->fit->facing, osn_rest_span(&f->fit->from, f->from.bones[start], f->from.bones[end]));
    l->to = osn_rest_span(&f->fit->to, f->to.bones[start], f->to.bones[end]);
    return osn_vec3_length(l->from) > 1e-4f * f->fit->from.size &&
           osn_vec3_length(l->to) > 1e-4f * f->fit->to.size;
}

/* Sums, over each matched bone and the matched one above it, the lengths between them in each rig
 * and the products of their directions. */
static void sum_segments(const osn_rig_fit *fit, const int *handles, double lengths[2],
                         double products[3][3]) {
    for (int bone = 0; bone < fit->to.count; bone++) {
        const osn_joint_fit *joint = &fit->joints[bone];
        if (joint->source == OSN_NO_BONE || joint->source_above == OSN_NO_BONE)
            continue;
        osn_vec3 a = osn_rest_span(&fit->from, joint->source_above, joint->source);
        osn_vec3 b = osn_rest_span(&fit->to, handles[joint->source_above], bone);
        lengths[0] += osn_vec3_length(a);
        lengths[1] += osn_vec3_length(b);
        a = osn_vec3_normalise(a);
        const double from[3] = {a.x, a.y, a.z}, to[3] = {b.x, b.y, b.z};
        for (int i = 0; i < 9; i++)
            products[i / 3][i % 3] += to[i / 3] * from[i % 3];
    }
}

/* Of the 24 rotations that carry axes onto axes, the one that fits best; a smaller one if it is
 * close.
 */
static osn_quat best_axis_rotation(double products[3][3], double total) {
    osn_matrix best = osn_matrix_identity();
    double best_score = -INFINITY;
    for (int choice = 0; choice < 36; choice++) {
        int x = choice / 6, y = choice % 6;
        if (x / 2 == y / 2)
            continue;
        osn_matrix m = {{{0}}};
        m.m[0][x / 2] = x % 2 ? -1 : 1;
        m.m[1][y / 2] = y % 2 ? -1 : 1;
        double score = 0;
        for (int i = 0; i < 3; i++)
            m.m[2][i] = m.m[0][(i + 1) % 3] * m.m[1][(i + 2) % 3] -
                        m.m[0][(i + 2) % 3] * m.m[1][(i + 1) % 3];
        for (int i = 0; i < 9; i++)
            score +=
                m.m[i / 3][i % 3] * (products[i / 3][i % 3] + (i % 4 ? 0 : 0.05 * total + 1e-30));
        if (score > best_score) {
            best_score = score;
            best = m;
        }
    }
    return osn_matrix_decompose(&best).orientation;
}

static void find_facing_and_size(fitting *f) {
    osn_rig_fit *fit = f->fit;
    double lengths[2] = {0, 0}, products[3][3] = {{0}};
    sum_segments(fit, f->handles, lengths, products);
    fit->size_ratio = lengths[0] > 0 && lengths[1] > 0 ? (float)(lengths[1] / lengths[0]) : 1;
    osn_quat from, to;
    if (osn_humanoid_axes(&f->from, &fit->from, &from) &&
        osn_humanoid_axes(&f->to, &fit->to, &to)) {
        fit->facing = osn_quat_mul(to, osn_quat_conjugate(from));
        fit->up = osn_quat_rotate(to, osn_vec3_make(0, 1, 0));
        fit->left = osn_quat_rotate(to, osn_vec3_make(1, 0, 0));
    } else {
        fit->facing = best_axis_rotation(products, lengths[1]);
    }
}

static osn_quat swing(osn_quat alignment, const limb *l) {
    return osn_quat_mul(osn_quat_between(osn_quat_rotate(alignment, l->to), l->from), alignment);
}

/* Rotates about `axis` alone, until the limb points the source's way as seen along it. */
static osn_quat twist(osn_quat alignment, osn_vec3 axis, const limb *l) {
    axis = osn_vec3_normalise(axis);
    osn_vec3 a = osn_vec3_cross(axis, osn_vec3_normalise(osn_quat_rotate(alignment, l->to)));
    osn_vec3 b = osn_vec3_cross(axis, osn_vec3_normalise(l->from));
    if (osn_vec3_length(a) < 0.25f || osn_vec3_length(b) < 0.25f)
        return alignment;
    float angle = atan2f(osn_vec3_dot(axis, osn_vec3_cross(a, b)), osn_vec3_dot(a, b));
    return osn_quat_mul(osn_quat_from_axis_angle(axis, angle), alignment);
}

static osn_quat align_hand(const fitting *f, int side, osn_quat alignment) {
    limb along, across;
    if (!find_limb(f, side + OSN_ROLE_HAND, side + MIDDLE, &along))
        return alignment;
    alignment = swing(alignment, &along);
    for (int finger = OSN_FINGERS - 1; finger > 1; finger--)
        if (find_limb(f, side + INDEX, side + OSN_ROLE_FINGERS + finger * OSN_FINGER_JOINTS,
                      &across))
            return twist(alignment, along.from, &across);
    return alignment;
}

/* How much lower the limb points in the source, in radians. */
static float droop(const fitting *f, const limb *l) {
    float from = osn_vec3_dot(osn_vec3_normalise(l->from), f->fit->up);
    float to = osn_vec3_dot(osn_vec3_normalise(l->to), f->fit->up);
    return asinf(fmaxf(-1, fminf(to, 1))) - asinf(fmaxf(-1, fminf(from, 1)));
}

/* Arms that hang take the shoulders down with them. So much of a lower shoulder is pose and not
 * build; left in, it would have the target shrug. */
static osn_quat align_clavicle(const fitting *f, int role, osn_quat inherited) {
    limb clavicle, arm;
    if (!find_limb(f, role, role + 1, &clavicle) || !find_limb(f, role + 1, role + 2, &arm))
        return inherited;
    float angle = fminf(droop(f, &clavicle), droop(f, &arm) / 3);
    osn_vec3 axis = osn_vec3_cross(f->fit->up, clavicle.to);
    return angle > 0 ? osn_quat_mul(osn_quat_from_axis_angle(axis, angle), inherited) : inherited;
}

/* Only limbs are aligned. The line of a spine or a thumb is the character's own build,
 * and feet stand flat at rest. */
static osn_quat align(const fitting *f, int role, osn_quat inherited) {
    int part = role % OSN_SIDE_ROLES;
    limb l;
    if (role >= OSN_ROLE_HIPS || part == OSN_ROLE_TOE)
        return inherited;
    if (part == OSN_ROLE_CLAVICLE)
        return align_clavicle(f, role, inherited);
    if (part == OSN_ROLE_HAND)
        return align_hand(f, role - part, inherited);
    if (part == OSN_ROLE_FOOT)
        return find_limb(f, role, role + 1, &l) ? twist(osn_quat_identity(), f->fit->up, &l)
                                                : osn_quat_identity();
    if (part >= OSN_ROLE_FINGERS &&
        (part < INDEX || (part - OSN_ROLE_FINGERS + 1) % OSN_FINGER_JOINTS == 0))
        return inherited;
    return find_limb(f, role, role + 1, &l) ? swing(inherited, &l) : inherited;
}

static void align_bones(const fitting *f, bool same_rest_pose) {
    osn_rig_fit *fit = f->fit;
    for (int at = 0; at < fit->to.count; at++) {
        int bone = fit->to.order[at], parent = fit->to.bones[bone].parent;
        osn_joint_fit *joint = &fit->joints[bone];
        joint->alignment =
            parent == OSN_NO_BONE ? osn_quat_identity() : fit->joints[parent].alignment;
        if (!same_rest_pose)
            joint->alignment = osn_quat_normalise(align(f, role_of(f, bone), joint->alignment));
        if (joint->source == OSN_NO_BONE)
            continue;
        osn_quat rest = osn_quat_mul(fit->facing, fit->from.bones[joint->source].model.orientation);
        joint->axes = osn_quat_normalise(
            osn_quat_mul(osn_quat_conjugate(rest),
                         osn_quat_mul(joint->alignment, fit->to.bones[bone].model.orientation)));
    }
}

static void measure_legs(const fitting *f) {
    osn_rig_fit *fit = f->fit;
    float from = 0, to = 0, drop = 0;
    for (int i = 0; i < 4; i++) {
        int role = OSN_ROLE_THIGH + i % 2 + i / 2 * OSN_SIDE_ROLES;
        limb l;
        if (!find_limb(f, role, role + 1, &l))
            continue;
        from += osn_vec3_length(l.from);
        to += osn_vec3_length(l.to);
        osn_vec3 aligned = osn_quat_rotate(fit->joints[f->to.bones[role]].alignment, l.to);
        drop += osn_vec3_dot(osn_vec3_sub(l.to, aligned), f->fit->up) / 2;
    }
    fit->travel_scale = from > 0 ? to / from : fit->size_ratio;
    fit->lift = osn_vec3_scale(f->fit->up, drop);
}

/* Whether the legs, the hips and the feet differ in size alone. Copied rotations then put the feet
 * just where the source has them. */
static bool legs_are_alike(const fitting *f) {
    static const int spans[][2] = {{OSN_ROLE_THIGH, OSN_ROLE_SHIN},
                                   {OSN_ROLE_SHIN, OSN_ROLE_FOOT},
                                   {OSN_ROLE_FOOT, OSN_ROLE_TOE},
                                   {OSN_ROLE_THIGH, OSN_ROLE_HIPS},
                                   {OSN_ROLE_THIGH, OSN_ROLE_THIGH + OSN_SIDE_ROLES}};
    float from = osn_leg_length(&f->from, &f->fit->from, 0);
    float to = osn_leg_length(&f->to, &f->fit->to, 0);
    for (size_t i = 0; i < OSN_COUNT_OF(spans); i++) {
        limb l;
        if (find_limb(f, spans[i][0], spans[i][1], &l) &&
            fabsf(osn_vec3_length(l.from) * to - osn_vec3_length(l.to) * from) > 2e-3f * from * to)
            return false;
    }
    return from > 0 && to > 0;
}

static bool has_whole_legs(const fitting *f) {
    const osn_rig_fit *fit = f->fit;
    for (int side = 0; side < 2; side++) {
        const int *leg = &f->to.bones[OSN_ROLE_THIGH + side * OSN_SIDE_ROLES];
        if (!(osn_leg_length(&f->from, &fit->from, side) > 0) ||
            !(osn_leg_length(&f->to, &fit->to, side) > 0) ||
            !osn_hangs_from(&fit->to, leg[1], leg[0]) || osn_hangs_from(&fit->to, leg[1], leg[2]))
            return false;
    }
    return fit->hips != OSN_NO_BONE && osn_vec3_length(fit->up) > 0;
}

/* Once planting moves the hips and the legs, the parts that do not hang from them must follow. */
static void carry_loose_parts(const fitting *f) {
    osn_rig_fit *fit = f->fit;
    for (int role = OSN_ROLE_FOOT; role < 2 * OSN_SIDE_ROLES; role += OSN_SIDE_ROLES) {
        int foot = f->to.bones[role], shin = f->to.bones[role - 1];
        if (!osn_hangs_from(&fit->to, foot, shin)) {
            fit->joints[foot].placement = OSN_PLACE_CARRIED;
            fit->joints[foot].carrier = shin;
            fit->has_loose_foot = true;
        }
    }
    int tops[] = {fit->legs[0].thigh, fit->legs[1].thigh, OSN_NO_BONE};
    for (int i = f->to.spine_count; i-- > 0;)
        tops[2] = fit->joints[f->to.spine[i]].source == OSN_NO_BONE ? tops[2] : f->to.spine[i];
    for (size_t i = 0; i < OSN_COUNT_OF(tops); i++)
        if (tops[i] != OSN_NO_BONE && tops[i] != fit->hips &&
            !osn_hangs_from(&fit->to, tops[i], fit->hips)) {
            fit->joints[tops[i]].placement = OSN_PLACE_CARRIED;
            fit->joints[tops[i]].carrier = fit->hips;
        }
}

/* Biped hangs thighs from the spine and shoulders from the neck, and other rigs part the trunk from
 * the hips. Such a bone moves with what it hangs from in the source. */
static void place_bone(const fitting *f, int bone, int source_above) {
    osn_rig_fit *fit = f->fit;
    osn_joint_fit *joint = &fit->joints[bone];
    int carrier = source_above == OSN_NO_BONE ? OSN_NO_BONE : f->handles[source_above];
    if (bone != fit->hips && carrier != OSN_NO_BONE && source_above != joint->source_above &&
        (carrier == fit->hips || osn_hangs_from(&fit->to, bone, carrier))) {
        joint->placement = OSN_PLACE_CARRIED;
        joint->carrier = carrier;
    } else if (joint->source_above == OSN_NO_BONE || bone == fit->hips) {
        joint->placement = OSN_PLACE_TRAVELS;
    } else if (fit->joints[fit->to.bones[bone].parent].source == joint->source_above &&
               fit->from.bones[joint->source].parent == joint->source_above) {
        joint->placement = OSN_PLACE_SHIFTED;
    }
}

static bool place_bones(const fitting *f, osn_error *error) {
    const osn_flat_rig *from = &f->fit->from;
    int *matched_above = osn_alloc(from->env, (size_t)from->count, sizeof *matched_above, error);
    for (int at = 0; matched_above && at < from->count; at++) {
        int bone = from->order[at], parent = from->bones[bone].parent;
        matched_above[bone] = parent == OSN_NO_BONE || f->handles[parent] != OSN_NO_BONE
                                  ? parent
                                  : matched_above[parent];
        if (f->handles[bone] != OSN_NO_BONE)
            place_bone(f, f->handles[bone], matched_above[bone]);
    }
    osn_free(from->env, matched_above);
    return matched_above != NULL;
}

static void link_joints(osn_rig_fit *fit, const int *handles) {
    for (int bone = 0; bone < fit->to.count; bone++)
        fit->joints[bone] = (osn_joint_fit){
            .source = OSN_NO_BONE, .source_above = OSN_NO_BONE, .segment = OSN_NO_SEGMENT};
    for (int bone = 0; bone < fit->from.count; bone++)
        if (handles[bone] != OSN_NO_BONE)
            fit->joints[handles[bone]].source = bone;
    for (int at = 0; at < fit->to.count; at++) {
        int bone = fit->to.order[at], parent = fit->to.bones[bone].parent;
        if (parent == OSN_NO_BONE)
            continue;
        const osn_joint_fit *above = &fit->joints[parent];
        fit->joints[bone].source_above =
            above->source != OSN_NO_BONE ? above->source : above->source_above;
    }
}

/* Names such as Joint7 match between rigs that have nothing in common, and then few bones keep
 * the bone above them. */
static void warn_if_unalike(const fitting *f, const osn_skeleton *source) {
    const osn_rig_fit *fit = f->fit;
    int strays = 0, first = OSN_NO_BONE;
    for (int bone = 0; bone < fit->to.count; bone++) {
        const osn_joint_fit *joint = &fit->joints[bone];
        if (joint->source != OSN_NO_BONE && joint->source_above != OSN_NO_BONE &&
            role_of(f, bone) == OSN_ROLE_COUNT &&
            !osn_hangs_from(&fit->from, joint->source, joint->source_above) && !strays++)
            first = joint->source;
    }
    if (strays)
        osn_warn(fit->to.env,
                 "%s: %d matched bone(s) lie on another branch in the target, first '%s'; the "
                 "rigs may need a map",
                 source->name, strays, osn_skeleton_bone_name(source, first));
}

/* Rigs differ by dozens of fingers and helpers, which is no fault once all four limbs pair. */
static void warn_if_few_pair(const fitting *f, const osn_skeleton *source) {
    const osn_rig_fit *fit = f->fit;
    int pairs = 0;
    for (int bone = 0; bone < fit->from.count; bone++)
        pairs += f->handles[bone] != OSN_NO_BONE;
    if (pairs && 2 * pairs < fit->from.count && 2 * pairs < fit->to.count &&
        !(osn_humanoid_has(&f->to, OSN_ROLE_UPPER_ARM) && osn_humanoid_has(&f->to, OSN_ROLE_THIGH)))
        osn_warn(fit->to.env,
                 "%s: only %d of its %d bones pair with the target's %d, so most of the motion is "
                 "lost; a bone map can pair more",
                 source->name, pairs, fit->from.count, fit->to.count);
}

static bool fit_bodies(fitting *f, const osn_mesh *mesh, const osn_skeleton *source,
                       float travel_scale, osn_error *error) {
    osn_rig_fit *fit = f->fit;
    link_joints(fit, f->handles);
    pair_roles(f);
    fit->hips = f->to.bones[OSN_ROLE_HIPS];
    warn_if_few_pair(f, source);
    warn_if_unalike(f, source);
    osn_stance_job stance = {source, &f->whole_from, fit->same_rest_pose, legs_are_alike(f), false};
    if (!osn_stand_rig(&fit->from, &stance, error) || !place_bones(f, error))
        return false;
    find_facing_and_size(f);
    align_bones(f, fit->same_rest_pose);
    measure_legs(f);
    /* At any other rate of travel than the legs' own, feet have to slide. */
    fit->plants_feet =
        travel_scale == 0 && (stance.moved || !stance.keep_standing) && has_whole_legs(f);
    if (travel_scale > 0)
        fit->travel_scale = travel_scale;
    if (!fit->plants_feet)
        return true;
    if (!osn_fit_legs(fit, &f->whole_from, &f->whole_to, mesh, error))
        return false;
    carry_loose_parts(f);
    return true;
}

bool osn_rig_fit_init(osn_rig_fit *fit, const osn_skeleton *target, const osn_mesh *mesh,
                      const osn_skeleton *source, const osn_retarget_options *options,
                      osn_error *error) {
    const osn_env *env = &target->env;
    osn_bone_match match = options->match ? options->match : OSN_MATCH_HUMANOID;
    *fit = (osn_rig_fit){
        .to.env = env, .facing = osn_quat_identity(), .same_rest_pose = options->same_rest_pose};
    int *handles = osn_alloc(env, source->bone_count, sizeof *handles, error);
    fitting f = {.fit = fit, .handles = handles};
    bool ok = handles && osn_flat_rig_init(&fit->from, source, 0, env, error) &&
              osn_flat_rig_init(&fit->to, target, 0, env, error) &&
              (fit->joints = osn_alloc(env, target->bone_count, sizeof *fit->joints, error)) &&
              osn_bone_map_resolve(options->map, match, target, source, handles, error) &&
              osn_humanoid_guess(&f.whole_from, source, env, error) &&
              osn_humanoid_guess(&f.whole_to, target, env, error) &&
              fit_bodies(&f, mesh, source, options->travel_scale, error);
    osn_free(env, handles);
    return ok;
}

void osn_rig_fit_free(osn_rig_fit *fit) {
    osn_free(fit->to.env, fit->joints);
    osn_flat_rig_free(&fit->from);
    osn_flat_rig_free(&fit->to);
}
