#include "edit/retarget/retarget.h"

#include "base/report.h"
#include "edit/retarget/humanoid.h"
#include "model/skeleton/skeleton.h"

#include <math.h>

enum { INDEX = OSN_ROLE_FINGERS + OSN_FINGER_JOINTS, MIDDLE = INDEX + OSN_FINGER_JOINTS };

typedef struct fitting {
    osn_rig_fit *fit;
    const int *handles;
    osn_humanoid from, to; /* a role has a bone in both or in neither */
    osn_vec3 up;           /* the target's */
} fitting;

/* Either rig's names may tell what a matched pair is, since a map may stand in for the other's. */
static void pair_roles(fitting *f) {
    for (int role = 0; role < OSN_ROLE_COUNT; role++) {
        int *from = &f->from.bones[role], *to = &f->to.bones[role];
        if (*to != OSN_NO_BONE && f->fit->joints[*to].source != OSN_NO_BONE)
            *from = f->fit->joints[*to].source;
        else if (*from != OSN_NO_BONE && f->handles[*from] != OSN_NO_BONE)
            *to = f->handles[*from];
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

static osn_vec3 between(const osn_flat_rig *rig, int from, int to) {
    return osn_vec3_sub(rig->bones[to].model.position, rig->bones[from].model.position);
}

/* The same stretch of the body at rest in both rigs, in the target's model space. */
typedef struct limb {
    osn_vec3 from, to;
} limb;

static bool find_limb(const fitting *f, int start, int end, limb *l) {
    if (f->to.bones[start] == OSN_NO_BONE || f->to.bones[end] == OSN_NO_BONE)
        return false;
    l->from = osn_quat_rotate(f->fit->facing,
                              between(&f->fit->from, f->from.bones[start], f->from.bones[end]));
    l->to = between(&f->fit->to, f->to.bones[start], f->to.bones[end]);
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
        osn_vec3 a = between(&fit->from, joint->source_above, joint->source);
        osn_vec3 b = between(&fit->to, handles[joint->source_above], bone);
        lengths[0] += osn_vec3_length(a);
        lengths[1] += osn_vec3_length(b);
        a = osn_vec3_normalise(a);
        const double from[3] = {a.x, a.y, a.z}, to[3] = {b.x, b.y, b.z};
        for (int i = 0; i < 9; i++)
            products[i / 3][i % 3] += to[i / 3] * from[i % 3];
    }
}

/* Of the 24 turns that carry axes onto axes, the one that fits best; a smaller one if it is close.
 */
static osn_quat best_quarter_turn(double products[3][3], double total) {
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
        f->up = osn_quat_rotate(to, osn_vec3_make(0, 1, 0));
    } else {
        fit->facing = best_quarter_turn(products, lengths[1]);
    }
}

static osn_quat swing(osn_quat alignment, const limb *l) {
    return osn_quat_mul(osn_quat_between(osn_quat_rotate(alignment, l->to), l->from), alignment);
}

/* Turns about `axis` alone, until the limb points the source's way as seen along it. */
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

/* Only limbs are aligned. The line of a spine, a shoulder or a thumb is the character's own build,
 * and feet stand flat in every rest pose. */
static osn_quat align(const fitting *f, int role, osn_quat inherited) {
    int part = role % OSN_SIDE_ROLES;
    limb l;
    if (role >= OSN_ROLE_HIPS || part == OSN_ROLE_CLAVICLE || part == OSN_ROLE_TOE)
        return inherited;
    if (part == OSN_ROLE_HAND)
        return align_hand(f, role - part, inherited);
    if (part == OSN_ROLE_FOOT)
        return find_limb(f, role, role + 1, &l) ? twist(osn_quat_identity(), f->up, &l)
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
        drop += osn_vec3_dot(osn_vec3_sub(l.to, aligned), f->up) / 2;
    }
    fit->travel_scale = from > 0 ? to / from : fit->size_ratio;
    fit->lift = osn_vec3_scale(f->up, drop);
}

/* Looks only so far up, which keeps a long chain from costing its square. */
static bool hangs_from(const osn_flat_rig *rig, int bone, int ancestor) {
    for (int steps = 0; steps < 64 && bone != OSN_NO_BONE; steps++)
        if ((bone = rig->bones[bone].parent) == ancestor)
            return true;
    return false;
}

/* Biped hangs thighs from the spine and shoulders from the neck, and other rigs part the trunk from
 * the hips. Such a bone moves with what it hangs from in the source. */
static void place_bone(const fitting *f, int bone, int source_above) {
    osn_rig_fit *fit = f->fit;
    osn_joint_fit *joint = &fit->joints[bone];
    int carrier = source_above == OSN_NO_BONE ? OSN_NO_BONE : f->handles[source_above];
    if (bone != fit->hips && carrier != OSN_NO_BONE && source_above != joint->source_above &&
        (carrier == fit->hips || hangs_from(&fit->to, bone, carrier))) {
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
        fit->joints[bone] = (osn_joint_fit){.source = OSN_NO_BONE, .source_above = OSN_NO_BONE};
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
            !hangs_from(&fit->from, joint->source, joint->source_above) && !strays++)
            first = joint->source;
    }
    if (strays)
        osn_warn(fit->to.env,
                 "%s: %d matched bone(s) lie on another branch in the target, first '%s'; the "
                 "rigs may need a map",
                 source->name, strays, osn_skeleton_bone_name(source, first));
}

bool osn_rig_fit_init(osn_rig_fit *fit, const osn_skeleton *target, const osn_skeleton *source,
                      const osn_retarget_options *options, osn_error *error) {
    const osn_env *env = &target->env;
    osn_bone_match match = options->match ? options->match : OSN_MATCH_HUMANOID;
    *fit = (osn_rig_fit){.to.env = env};
    int *handles = osn_alloc(env, source->bone_count, sizeof *handles, error);
    fitting f = {fit, handles, .up = {0, 0, 0}};
    bool ok = handles && osn_flat_rig_init(&fit->from, source, 0, env, error) &&
              osn_flat_rig_init(&fit->to, target, 0, env, error) &&
              (fit->joints = osn_alloc(env, target->bone_count, sizeof *fit->joints, error)) &&
              osn_bone_map_resolve(options->map, match, target, source, handles, error) &&
              osn_humanoid_guess(&f.from, source, env, error) &&
              osn_humanoid_guess(&f.to, target, env, error);
    if (ok) {
        link_joints(fit, handles);
        pair_roles(&f);
        fit->hips = f.to.bones[OSN_ROLE_HIPS];
        find_facing_and_size(&f);
        align_bones(&f, options->same_rest_pose);
        measure_legs(&f);
        if (options->travel_scale > 0)
            fit->travel_scale = options->travel_scale;
        warn_if_unalike(&f, source);
        ok = place_bones(&f, error);
    }
    osn_free(env, handles);
    return ok;
}

void osn_rig_fit_free(osn_rig_fit *fit) {
    osn_free(fit->to.env, fit->joints);
    osn_flat_rig_free(&fit->from);
    osn_flat_rig_free(&fit->to);
}
