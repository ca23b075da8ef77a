/* A clip of one rig of a match as tracks of the other, with the same skinning matrices. */
#include "edit/fit/rig_match.h"

#include <math.h>

/* Going to model space and back leaves errors of about this much. */
#define ROUNDING 4e-6f

typedef struct converting {
    const osn_rig_match *match;
    const osn_flat_clip *clip;
    osn_error *error;
    osn_matrix axes;     /* the alignment's rotation */
    bool *non_uniform;   /* for each source bone: it or one above it has non-uniform scale */
    int *depths, *chain; /* for each source bone; and room for one path to a root */
    osn_times times;
    osn_transform_key *keys;
    size_t key_capacity;
} converting;

static bool is_uniform(osn_vec3 scale) {
    osn_vec3 spread = osn_vec3_sub(scale, osn_vec3_make(scale.y, scale.z, scale.x));
    return osn_vec3_largest(spread) <= 1e-4f * osn_vec3_largest(scale);
}

static void survey(converting *c) {
    const osn_flat_rig *rig = &c->match->from;
    for (int i = 0; i < rig->count; i++) {
        int bone = rig->order[i], parent = rig->bones[bone].parent;
        const osn_track *track = c->clip->tracks[bone];
        c->depths[bone] = parent == OSN_NO_BONE ? 1 : c->depths[parent] + 1;
        c->non_uniform[bone] = parent != OSN_NO_BONE && c->non_uniform[parent];
        for (size_t k = 0; track && k < osn_track_key_count(track); k++)
            c->non_uniform[bone] |= !is_uniform(osn_track_transform_keys(track)[k].offset.scale);
    }
}

/* The source bone in model space, with `top` and all above it left in the bind pose. */
static osn_transform pose_source(const converting *c, int bone, int top, float time) {
    const osn_flat_bone *bones = c->match->from.bones;
    int length = 0;
    for (; bone != top; bone = bones[bone].parent)
        c->chain[length++] = bone;
    osn_transform pose = top == OSN_NO_BONE ? osn_transform_identity() : bones[top].model;
    while (length-- > 0) {
        bone = c->chain[length];
        pose = osn_flat_bone_inherit(
            &bones[bone], &pose, osn_flat_bone_local(&bones[bone], c->clip->tracks[bone], time));
    }
    return pose;
}

/* Ogre's skinning scales along the model's axes, which the alignment may exchange. */
static osn_vec3 align_scale(const converting *c, osn_vec3 scale) {
    osn_matrix squares = c->axes;
    for (int row = 0; row < 3; row++)
        for (int column = 0; column < 3; column++)
            squares.m[row][column] *= squares.m[row][column];
    return osn_matrix_direction(&squares, scale);
}

/* The model-space transform that gives `bone` its source's skinning matrix. */
static osn_transform pose_target(const converting *c, int bone, int top, float time) {
    const osn_rig_match *match = c->match;
    const osn_transform *alignment = &match->alignment, *bound = &match->to.bones[bone].model;
    const osn_transform *rest = &match->from.bones[match->sources[bone]].model;
    osn_transform pose = pose_source(c, match->sources[bone], top, time);
    osn_quat rotation = osn_quat_mul(pose.orientation, osn_quat_conjugate(rest->orientation));
    osn_transform skin = {osn_transform_point(alignment, pose.position),
                          osn_quat_mul(osn_quat_mul(alignment->orientation, rotation),
                                       osn_quat_conjugate(alignment->orientation)),
                          align_scale(c, osn_vec3_div(pose.scale, rest->scale))};
    osn_vec3 from_joint =
        osn_vec3_sub(bound->position, osn_transform_point(alignment, rest->position));
    return (osn_transform){osn_transform_point(&skin, from_joint),
                           osn_quat_normalise(osn_quat_mul(skin.orientation, bound->orientation)),
                           osn_vec3_mul(skin.scale, bound->scale)};
}

/* The nearest bone above that has a source. Those between stay in the bind pose. */
static int driven_ancestor(const osn_rig_match *match, int bone) {
    do
        bone = match->to.bones[bone].parent;
    while (bone != OSN_NO_BONE && match->sources[bone] == OSN_NO_BONE);
    return bone;
}

static osn_transform offset_at(const converting *c, int bone, int ancestor, int top, float time) {
    const osn_flat_bone *bones = c->match->to.bones;
    osn_transform local = pose_target(c, bone, top, time);
    int parent = bones[bone].parent;
    if (parent != OSN_NO_BONE) {
        osn_transform above = bones[parent].model;
        if (ancestor != OSN_NO_BONE) {
            osn_transform moved = pose_target(c, ancestor, top, time);
            above = osn_transform_relative(&bones[ancestor].model, &above);
            above = ancestor == parent ? moved : osn_transform_combine(&moved, &above);
        }
        local = osn_transform_relative(&above, &local);
    }
    const osn_transform *binding = &bones[bone].binding;
    return (osn_transform){osn_vec3_sub(local.position, binding->position),
                           osn_quat_normalise(osn_quat_mul(osn_quat_conjugate(binding->orientation),
                                                           local.orientation)),
                           osn_vec3_div(local.scale, binding->scale)};
}

/* Gathers the key times of the source bones that move `a` against `b`, which may be OSN_NO_BONE,
 * and finds the bone above both, which does not. Non-uniform scale reaches down from any height. */
static bool gather_times(converting *c, int a, int b, int *top) {
    const osn_flat_bone *bones = c->match->from.bones;
    c->times.count = 0;
    while (a != b || (a != OSN_NO_BONE && c->non_uniform[a])) {
        bool lower = b == OSN_NO_BONE || (a != OSN_NO_BONE && c->depths[a] >= c->depths[b]);
        int bone = lower ? a : b;
        if (!osn_times_add_keys(&c->times, &c->clip->tracks[bone], 1, c->match->env, c->error))
            return false;
        a = a == bone ? bones[bone].parent : a;
        b = b == bone ? bones[bone].parent : b;
    }
    *top = a;
    return !c->times.count ||
           osn_times_finish(&c->times, c->clip->animation->length, false, c->match->env, c->error);
}

/* `reach` is the rig's size in the bone's own units. */
static bool alike(const osn_transform *a, const osn_transform *b, float reach) {
    return osn_vec3_largest(osn_vec3_sub(a->position, b->position)) <= ROUNDING * reach &&
           osn_vec3_largest(osn_vec3_sub(a->scale, b->scale)) <= ROUNDING &&
           osn_quat_angle(a->orientation, b->orientation) <= ROUNDING;
}

/* Files store a scale only where it is not exactly 1, and Ogre's splines need each rotation on the
 * side of the one before. */
static void tidy(osn_transform *offset, osn_quat before, float reach) {
    osn_transform identity = osn_transform_identity();
    if (osn_vec3_largest(offset->position) <= ROUNDING * reach)
        offset->position = identity.position;
    if (osn_vec3_largest(osn_vec3_sub(offset->scale, identity.scale)) <= 4 * ROUNDING)
        offset->scale = identity.scale;
    osn_quat q = offset->orientation;
    if (osn_quat_dot(q, before) < 0)
        offset->orientation = osn_quat_make(-q.w, -q.x, -q.y, -q.z);
}

static bool convert_bone(converting *c, int bone, osn_animation *animation) {
    const osn_rig_match *match = c->match;
    int ancestor = driven_ancestor(match, bone), parent = match->to.bones[bone].parent, top;
    if (!gather_times(c, match->sources[bone],
                      ancestor == OSN_NO_BONE ? OSN_NO_BONE : match->sources[ancestor], &top) ||
        !OSN_RESERVE(match->env, c->keys, c->key_capacity, c->times.count, c->error))
        return false;
    float reach = match->to.size;
    if (parent != OSN_NO_BONE)
        reach /= fmaxf(osn_vec3_largest(match->to.bones[parent].model.scale), 1e-20f);
    osn_transform identity = osn_transform_identity();
    osn_transform_key *keys = c->keys;
    size_t count = 0;
    bool moves = false;
    for (size_t i = 0; i < c->times.count; i++) {
        osn_transform offset = offset_at(c, bone, ancestor, top, c->times.items[i]);
        tidy(&offset, count ? keys[count - 1].offset.orientation : identity.orientation, reach);
        moves |= !alike(&offset, &identity, reach);
        if (count >= 2 && alike(&keys[count - 2].offset, &keys[count - 1].offset, reach) &&
            alike(&keys[count - 2].offset, &offset, reach))
            count--;
        keys[count++] = (osn_transform_key){c->times.items[i], offset};
    }
    if (!moves)
        return true;
    osn_track *track = osn_animation_add_track(animation, OSN_TRACK_NODE, bone, c->error);
    return track && osn_track_add_transform_keys(track, keys, count, c->error);
}

bool osn_rig_match_convert(const osn_rig_match *match, const osn_flat_clip *clip,
                           osn_animation *animation, osn_error *error) {
    const osn_env *env = match->env;
    osn_transform rotation = {{0, 0, 0}, match->alignment.orientation, {1, 1, 1}};
    converting c = {match, clip, error, .axes = osn_matrix_from_transform(&rotation)};
    size_t count = (size_t)match->from.count;
    bool ok = (c.non_uniform = osn_alloc(env, count, sizeof *c.non_uniform, error)) &&
              (c.depths = osn_alloc(env, count, sizeof *c.depths, error)) &&
              (c.chain = osn_alloc(env, count, sizeof *c.chain, error));
    if (ok)
        survey(&c);
    for (int bone = 0; ok && bone < match->to.count; bone++)
        ok = match->sources[bone] == OSN_NO_BONE || convert_bone(&c, bone, animation);
    const void *blocks[] = {c.non_uniform, c.depths, c.chain, c.times.items, c.keys};
    for (size_t i = 0; i < OSN_COUNT_OF(blocks); i++)
        osn_free(env, blocks[i]);
    return ok;
}
