#include "edit/retarget/humanoid.h"

#include "edit/retarget/body_names.h"

typedef struct named_bone {
    osn_body_name name;
    int first, size, next; /* its subtree is numbered from `first` on, for `size` bones */
} named_bone;

typedef struct guesser {
    osn_flat_rig rig;
    named_bone *bones;
} guesser;

static void read_bones(guesser *g, const osn_skeleton *skeleton) {
    const osn_flat_rig *rig = &g->rig;
    for (int at = rig->count - 1; at >= 0; at--) {
        int bone = rig->order[at], parent = rig->bones[bone].parent;
        g->bones[bone].name = osn_body_name_read(osn_skeleton_bone_name(skeleton, bone));
        g->bones[bone].size++;
        if (parent != OSN_NO_BONE)
            g->bones[parent].size += g->bones[bone].size;
    }
    for (int at = 0, next_root = 0; at < rig->count; at++) {
        int bone = rig->order[at], parent = rig->bones[bone].parent;
        int *next = parent == OSN_NO_BONE ? &next_root : &g->bones[parent].next;
        g->bones[bone].first = *next;
        g->bones[bone].next = *next + 1;
        *next += g->bones[bone].size;
    }
}

static bool holds(const guesser *g, int top, int bone) {
    if (top == OSN_NO_BONE || bone == OSN_NO_BONE)
        return false;
    int place = g->bones[bone].first - g->bones[top].first;
    return place >= 0 && place < g->bones[top].size;
}

static int either(int bone, int otherwise) {
    return bone != OSN_NO_BONE ? bone : otherwise;
}

static int parent_of(const guesser *g, int bone) {
    return bone == OSN_NO_BONE ? OSN_NO_BONE : g->rig.bones[bone].parent;
}

static bool is_named(const guesser *g, int bone, osn_body_word word, osn_side side) {
    return g->bones[bone].name.word == word && g->bones[bone].name.side == side;
}

/* The topmost bone so named. If `above` is a bone, it is below that and in another place: some rigs
 * give each joint a helper with much the same name. */
static int find(const guesser *g, osn_body_word word, osn_side side, int above) {
    for (int at = 0; at < g->rig.count; at++) {
        int bone = g->rig.order[at];
        if (is_named(g, bone, word, side) &&
            (above == OSN_NO_BONE ||
             (holds(g, above, bone) && osn_rest_apart(&g->rig, above, bone))))
            return bone;
    }
    return OSN_NO_BONE;
}

static int find_below(const guesser *g, osn_body_word word, osn_side side, int above) {
    return above == OSN_NO_BONE ? OSN_NO_BONE : find(g, word, side, above);
}

static void find_arm(const guesser *g, osn_side side, int *roles) {
    int clavicle = find(g, OSN_WORD_CLAVICLE, side, OSN_NO_BONE);
    int shoulder = find(g, OSN_WORD_SHOULDER, side, OSN_NO_BONE);
    int upper = either(find(g, OSN_WORD_UPPER_ARM, side, OSN_NO_BONE),
                       find(g, OSN_WORD_ARM, side, OSN_NO_BONE));
    upper = either(upper, either(find_below(g, OSN_WORD_SHOULDER, side, shoulder), shoulder));
    int fore =
        either(find(g, OSN_WORD_FOREARM, side, upper), find_below(g, OSN_WORD_ARM, side, upper));
    if (fore == OSN_NO_BONE && upper != shoulder && holds(g, shoulder, upper) &&
        is_named(g, upper, OSN_WORD_ARM, side)) {
        fore = upper;
        upper = shoulder;
    }
    clavicle = either(clavicle, shoulder);
    roles[OSN_ROLE_CLAVICLE] =
        clavicle != upper && holds(g, clavicle, upper) ? clavicle : OSN_NO_BONE;
    roles[OSN_ROLE_UPPER_ARM] = upper;
    roles[OSN_ROLE_FOREARM] = fore;
    roles[OSN_ROLE_HAND] = find(g, OSN_WORD_HAND, side, either(fore, upper));
    for (int finger = 0; finger < OSN_FINGERS; finger++)
        for (int joint = 0, bone = roles[OSN_ROLE_HAND]; joint < OSN_FINGER_JOINTS; joint++) {
            bone = find_below(g, (osn_body_word)(OSN_WORD_THUMB + finger), side, bone);
            roles[OSN_ROLE_FINGERS + finger * OSN_FINGER_JOINTS + joint] = bone;
        }
}

static void find_leg(const guesser *g, osn_side side, int *roles) {
    int hip = find(g, OSN_WORD_HIP, side, OSN_NO_BONE);
    int thigh = either(find(g, OSN_WORD_THIGH, side, OSN_NO_BONE),
                       either(find(g, OSN_WORD_LEG, side, OSN_NO_BONE), hip));
    int shin =
        either(find(g, OSN_WORD_SHIN, side, thigh), find_below(g, OSN_WORD_LEG, side, thigh));
    if (shin == OSN_NO_BONE && holds(g, hip, thigh) && is_named(g, thigh, OSN_WORD_LEG, side)) {
        shin = thigh;
        thigh = hip;
    }
    int above = either(shin, thigh);
    int foot = either(find(g, OSN_WORD_ANKLE, side, above), find(g, OSN_WORD_FOOT, side, above));
    /* A rig for IK may hang the foot from a control, apart from its leg. */
    if (shin != OSN_NO_BONE)
        foot = either(foot, find(g, OSN_WORD_FOOT, side, OSN_NO_BONE));
    if (holds(g, foot, shin))
        foot = OSN_NO_BONE;
    int toe =
        either(find_below(g, OSN_WORD_BALL, side, foot), find_below(g, OSN_WORD_TOE, side, foot));
    int instep = find_below(g, OSN_WORD_FOOT, side, foot);
    roles[OSN_ROLE_THIGH] = thigh;
    roles[OSN_ROLE_SHIN] = shin;
    roles[OSN_ROLE_FOOT] = foot;
    roles[OSN_ROLE_TOE] = holds(g, instep, toe) ? instep : either(toe, instep);
}

/* The lowest bone that holds both sides' bones of a role. */
static int fork_of(const guesser *g, const osn_humanoid *body, int role) {
    int bone = body->bones[role];
    while (bone != OSN_NO_BONE && !holds(g, bone, body->bones[role + OSN_SIDE_ROLES]))
        bone = parent_of(g, bone);
    return bone;
}

/* Biped hangs the thighs from the spine, so the pelvis may lie above their fork. */
static int find_hips(const guesser *g, const osn_humanoid *body) {
    int fork = fork_of(g, body, OSN_ROLE_THIGH);
    for (int bone = fork; bone != OSN_NO_BONE; bone = parent_of(g, bone))
        if (is_named(g, bone, OSN_WORD_HIP, OSN_SIDE_NONE))
            return bone;
    return either(fork, find(g, OSN_WORD_HIP, OSN_SIDE_NONE, OSN_NO_BONE));
}

static void find_spine(const guesser *g, osn_humanoid *body) {
    int neck = either(body->bones[OSN_ROLE_NECK], body->bones[OSN_ROLE_HEAD]);
    int chest = fork_of(g, body, OSN_ROLE_UPPER_ARM), count = 0;
    if (chest == OSN_NO_BONE || holds(g, neck, chest))
        chest = parent_of(g, neck);
    int downward[OSN_MOST_SPINE_BONES];
    for (; chest != OSN_NO_BONE && count < OSN_MOST_SPINE_BONES &&
           !holds(g, chest, body->bones[OSN_ROLE_HIPS]);
         chest = parent_of(g, chest))
        downward[count++] = chest;
    for (body->spine_count = 0; count-- > 0;)
        if (!body->spine_count ||
            osn_rest_apart(&g->rig, body->spine[body->spine_count - 1], downward[count]))
            body->spine[body->spine_count++] = downward[count];
}

static void swap_sides(osn_humanoid *body) {
    for (int role = 0; role < OSN_SIDE_ROLES; role++) {
        int left = body->bones[role];
        body->bones[role] = body->bones[role + OSN_SIDE_ROLES];
        body->bones[role + OSN_SIDE_ROLES] = left;
    }
}

bool osn_humanoid_has(const osn_humanoid *body, int upper_role) {
    const int *left = &body->bones[upper_role], *right = left + OSN_SIDE_ROLES;
    return left[0] != OSN_NO_BONE && left[1] != OSN_NO_BONE && right[0] != OSN_NO_BONE &&
           right[1] != OSN_NO_BONE;
}

/* Takes from the shape the limbs that the names left open, if it agrees with them on the others. */
static bool add_shape(const guesser *g, osn_humanoid *body, osn_error *error) {
    bool has_arms = osn_humanoid_has(body, OSN_ROLE_UPPER_ARM);
    bool has_legs = osn_humanoid_has(body, OSN_ROLE_THIGH);
    osn_humanoid shape;
    if (has_arms && has_legs)
        return true;
    if (!osn_humanoid_from_shape(&shape, &g->rig, error))
        return false;
    int named = has_arms ? OSN_ROLE_FOREARM : OSN_ROLE_SHIN;
    if (shape.bones[named + OSN_SIDE_ROLES] == body->bones[named])
        swap_sides(&shape);
    if (shape.bones[named] == OSN_NO_BONE ||
        ((has_arms || has_legs) && shape.bones[named] != body->bones[named]))
        return true;
    body->by_shape = true;
    for (int role = 0; role < 2 * OSN_SIDE_ROLES; role++) {
        int part = role % OSN_SIDE_ROLES;
        if (part < OSN_ROLE_FINGERS && !(part < OSN_ROLE_THIGH ? has_arms : has_legs))
            body->bones[role] = shape.bones[role];
    }
    if (either(body->bones[OSN_ROLE_NECK], body->bones[OSN_ROLE_HEAD]) == OSN_NO_BONE) {
        body->bones[OSN_ROLE_NECK] = shape.bones[OSN_ROLE_NECK];
        body->bones[OSN_ROLE_HEAD] = shape.bones[OSN_ROLE_HEAD];
    }
    return true;
}

bool osn_humanoid_guess(osn_humanoid *body, const osn_skeleton *skeleton, const osn_env *env,
                        osn_error *error) {
    guesser g = {.bones = NULL};
    bool ok = osn_flat_rig_init(&g.rig, skeleton, 0, env, error) &&
              (g.bones = osn_alloc_zero(env, (size_t)g.rig.count, sizeof *g.bones, error));
    if (ok) {
        read_bones(&g, skeleton);
        for (osn_side side = OSN_SIDE_LEFT; side < OSN_SIDE_NONE; side++) {
            find_arm(&g, side, &body->bones[side * OSN_SIDE_ROLES]);
            find_leg(&g, side, &body->bones[side * OSN_SIDE_ROLES]);
        }
        int neck = find(&g, OSN_WORD_NECK, OSN_SIDE_NONE, OSN_NO_BONE);
        body->bones[OSN_ROLE_NECK] = neck;
        body->bones[OSN_ROLE_HEAD] = find(&g, OSN_WORD_HEAD, OSN_SIDE_NONE, neck);
        body->by_shape = false;
        ok = add_shape(&g, body, error);
        body->bones[OSN_ROLE_HIPS] = find_hips(&g, body);
        find_spine(&g, body);
        /* A mirrored export keeps its names. */
        if (osn_humanoid_is_mirrored(body, &g.rig))
            swap_sides(body);
    }
    osn_free(env, g.bones);
    osn_flat_rig_free(&g.rig);
    return ok;
}
