/* Finds a body's limbs where names such as Joint12 say nothing: arms and legs are the two longest
 * pairs of like chains that branch from one bone. */
#include "edit/retarget/humanoid.h"

#include <math.h>

enum { MOST_JOINTS = 8, MOST_SIBLINGS = 32, MOST_STEPS = 64 };

typedef struct shape_bone {
    int first_child, next_sibling;
    int onward;  /* the child that leads farthest */
    float reach; /* the length of that path */
} shape_bone;

typedef struct shape {
    const osn_flat_rig *rig;
    shape_bone *bones;
} shape;

typedef struct chain {
    int joints[MOST_JOINTS], count;
} chain;

typedef struct limb_pair {
    chain sides[2];
    int count;    /* of the joints up to which both sides are alike */
    float length; /* up to there; 0 if this is no pair */
    int upper;    /* the index of the thigh or the upper arm */
} limb_pair;

static float distance(const shape *s, int a, int b) {
    return osn_vec3_length(osn_rest_span(s->rig, a, b));
}

static void link_bones(const shape *s) {
    for (int bone = 0; bone < s->rig->count; bone++)
        s->bones[bone] = (shape_bone){OSN_NO_BONE, OSN_NO_BONE, OSN_NO_BONE, 0};
    for (int at = s->rig->count; at-- > 0;) {
        int bone = s->rig->order[at], parent = s->rig->bones[bone].parent;
        if (parent == OSN_NO_BONE)
            continue;
        shape_bone *above = &s->bones[parent];
        s->bones[bone].next_sibling = above->first_child;
        above->first_child = bone;
        float reach = s->bones[bone].reach + distance(s, parent, bone);
        if (reach >= above->reach) {
            above->reach = reach;
            above->onward = bone;
        }
    }
}

/* Of several bones in one place, the first is the joint and the others are its helpers. */
static chain chain_from(const shape *s, int bone) {
    chain c = {{bone}, 1};
    for (int step = 0; step < MOST_STEPS && c.count < MOST_JOINTS; step++) {
        if ((bone = s->bones[bone].onward) == OSN_NO_BONE)
            break;
        if (osn_rest_apart(s->rig, c.joints[c.count - 1], bone))
            c.joints[c.count++] = bone;
    }
    return c;
}

static float segment(const shape *s, const chain *c, int joint) {
    return distance(s, c->joints[joint], c->joints[joint + 1]);
}

static bool alike(const shape *s, float a, float b) {
    return fabsf(a - b) <= 0.2f * fmaxf(a, b) + 0.01f * s->rig->size;
}

/* Lengths are compared and places are not, since the two sides may be posed differently. */
static limb_pair compare(const shape *s, int fork, int a, int b) {
    limb_pair pair = {{chain_from(s, a), chain_from(s, b)}, 1, 0, 0};
    if (!alike(s, distance(s, fork, a), distance(s, fork, b)))
        return pair;
    float length = 0;
    for (; pair.count < pair.sides[0].count && pair.count < pair.sides[1].count; pair.count++) {
        float one = segment(s, &pair.sides[0], pair.count - 1);
        float other = segment(s, &pair.sides[1], pair.count - 1);
        if (!alike(s, one, other))
            break;
        length += fminf(one, other);
    }
    if (pair.count >= 3 && osn_rest_apart(s->rig, pair.sides[0].joints[2], pair.sides[1].joints[2]))
        pair.length = length;
    return pair;
}

static bool overlaps(const shape *s, int bone, const limb_pair *pairs, int count) {
    for (int i = 0; i < 2 * count; i++) {
        int start = pairs[i / 2].sides[i % 2].joints[0];
        if (bone == start || osn_hangs_from(s->rig, bone, start) ||
            osn_hangs_from(s->rig, start, bone))
            return true;
    }
    return false;
}

/* The longest pair that has no bone in common with those taken. */
static limb_pair longest_pair(const shape *s, const limb_pair *taken, int count) {
    limb_pair best = {.length = 0};
    for (int a = 0; a < s->rig->count; a++) {
        int b = s->bones[a].next_sibling;
        for (int seen = 0; b != OSN_NO_BONE && seen < MOST_SIBLINGS && s->bones[a].reach > 0;
             b = s->bones[b].next_sibling, seen++) {
            limb_pair pair = compare(s, s->rig->bones[a].parent, a, b);
            if (pair.length > best.length && !overlaps(s, a, taken, count) &&
                !overlaps(s, b, taken, count))
                best = pair;
        }
    }
    return best;
}

/* The two long bones of a limb follow each other. A collarbone or a hip bone can be as long, but it
 * starts in the middle of the body: the sides are then under `least_gap` of its length apart. */
static void find_upper(const shape *s, limb_pair *pair, float least_gap) {
    const chain *c = &pair->sides[0];
    float best = 0;
    for (int i = 0; i + 2 < pair->count; i++) {
        float first = segment(s, c, i), second = segment(s, c, i + 1);
        bool central = distance(s, c->joints[i], pair->sides[1].joints[i]) < least_gap * first;
        if (central && i + 3 < pair->count && segment(s, c, i + 2) > 0.55f * second)
            continue;
        if (first * second > best) {
            best = first * second;
            pair->upper = i;
        }
    }
}

/* The middle of both sides' joints, `joint` steps below the upper one. */
static osn_vec3 middle(const shape *s, const limb_pair *pair, int joint) {
    int at = pair->upper + joint < pair->count ? pair->upper + joint : pair->count - 1;
    return osn_vec3_lerp(s->rig->bones[pair->sides[0].joints[at]].model.position,
                         s->rig->bones[pair->sides[1].joints[at]].model.position, 0.5f);
}

static osn_vec3 direction(osn_vec3 from, osn_vec3 to) {
    return osn_vec3_normalise(osn_vec3_sub(to, from));
}

/* From the second side to the first. */
static osn_vec3 across(const shape *s, const limb_pair *pair) {
    return osn_vec3_normalise(osn_rest_span(s->rig, pair->sides[1].joints[pair->upper],
                                            pair->sides[0].joints[pair->upper]));
}

static int depth(const shape *s, const limb_pair *pair) {
    int steps = 0;
    for (int bone = pair->sides[0].joints[0]; bone != OSN_NO_BONE; steps++)
        bone = s->rig->bones[bone].parent;
    return steps;
}

/* Legs point away from the arms. On all fours neither pair does, and the hind legs are those nearer
 * to the root. */
static bool are_legs(const shape *s, const limb_pair *a, const limb_pair *b) {
    osn_vec3 away = direction(middle(s, b, 0), middle(s, a, 0));
    float lead = osn_vec3_dot(away, osn_vec3_add(direction(middle(s, a, 0), middle(s, a, 2)),
                                                 direction(middle(s, b, 0), middle(s, b, 2))));
    return fabsf(lead) > 0.6f ? lead > 0 : depth(s, a) <= depth(s, b);
}

/* Toes and knees point forward. Straight legs without toes leave the usual fronts: +z, -y or +x. */
static osn_vec3 front_of(const shape *s, const limb_pair *legs) {
    osn_vec3 hip = middle(s, legs, 0), ankle = middle(s, legs, 2);
    osn_vec3 toes = osn_vec3_sub(middle(s, legs, MOST_JOINTS), ankle);
    osn_vec3 knees = osn_vec3_sub(middle(s, legs, 1), osn_vec3_lerp(hip, ankle, 0.5f));
    osn_vec3 usual = osn_vec3_scale(osn_vec3_make(0.5f, -1, 1), 0.01f * legs->length);
    return osn_vec3_add(osn_vec3_add(toes, knees), usual);
}

static void give_roles(const shape *s, const limb_pair *pair, osn_vec3 left, int upper_role,
                       osn_humanoid *body) {
    int first = osn_vec3_dot(across(s, pair), left) > 0 ? 0 : 1;
    for (int side = 0; side < 2; side++) {
        const int *joints = pair->sides[side ^ first].joints + pair->upper;
        int *roles = &body->bones[side * OSN_SIDE_ROLES + upper_role];
        for (int i = 0; i < 3; i++)
            roles[i] = joints[i];
        if (upper_role == OSN_ROLE_UPPER_ARM && pair->upper > 0)
            roles[-1] = pair->sides[side ^ first].joints[0];
        if (upper_role == OSN_ROLE_THIGH && pair->upper + 3 < pair->count)
            roles[3] = joints[3];
    }
}

/* The neck is the branch beside the arms that ends farthest along the trunk. */
static void find_head(const shape *s, const limb_pair *limbs, osn_vec3 trunk, osn_humanoid *body) {
    int chest = s->rig->bones[limbs[1].sides[0].joints[0]].parent;
    float farthest = 0;
    for (int bone = s->bones[chest].first_child; bone != OSN_NO_BONE;
         bone = s->bones[bone].next_sibling) {
        chain c = chain_from(s, bone);
        float along = osn_vec3_dot(osn_rest_span(s->rig, chest, c.joints[c.count - 1]), trunk);
        if (along <= farthest || overlaps(s, bone, limbs, 2))
            continue;
        farthest = along;
        body->bones[OSN_ROLE_NECK] = c.count > 1 ? bone : OSN_NO_BONE;
        body->bones[OSN_ROLE_HEAD] = c.joints[c.count > 1];
    }
}

static void find_body(const shape *s, osn_humanoid *body) {
    limb_pair pairs[3];
    for (int i = 0; i < 3; i++) {
        pairs[i] = longest_pair(s, pairs, i);
        if (i < 2 && !(pairs[i].length > 0.1f * s->rig->size))
            return;
    }
    /* With wings or six legs there is no telling which pair is which. */
    if (pairs[2].length > 0.7f * pairs[1].length)
        return;
    for (int i = 0; i < 2; i++)
        find_upper(s, &pairs[i], 0.1f);
    int first = are_legs(s, &pairs[0], &pairs[1]) ? 0 : 1;
    limb_pair limbs[2] = {pairs[first], pairs[1 - first]};
    const limb_pair *legs = &limbs[0], *arms = &limbs[1];
    osn_vec3 up = direction(middle(s, legs, 2), middle(s, legs, 0));
    osn_vec3 trunk = direction(middle(s, legs, 0), middle(s, arms, 0)), left = across(s, legs);
    bool upright = osn_vec3_dot(trunk, up) > 0.5f;
    if (upright)
        find_upper(s, &limbs[1], 0.5f);
    if (fabsf(osn_vec3_dot(left, across(s, arms))) < 0.7f || osn_vec3_dot(trunk, up) < -0.7f)
        return;
    if (osn_vec3_dot(osn_vec3_cross(left, up), upright ? front_of(s, legs) : trunk) < 0)
        left = osn_vec3_scale(left, -1);
    give_roles(s, legs, left, OSN_ROLE_THIGH, body);
    give_roles(s, arms, left, OSN_ROLE_UPPER_ARM, body);
    find_head(s, limbs, trunk, body);
}

bool osn_humanoid_from_shape(osn_humanoid *body, const osn_flat_rig *rig, osn_error *error) {
    for (int role = 0; role < OSN_ROLE_COUNT; role++)
        body->bones[role] = OSN_NO_BONE;
    shape s = {rig, osn_alloc(rig->env, (size_t)rig->count, sizeof *s.bones, error)};
    if (!s.bones)
        return false;
    link_bones(&s);
    find_body(&s, body);
    osn_free(rig->env, s.bones);
    return true;
}
