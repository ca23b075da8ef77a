/* Writing an .osn file: choosing its clips, and the records around their packed keys. */
#include <ossein/pack.h>

#include "bake/packed/packer.h"
#include "base/report.h"
#include "model/skeleton/skeleton.h"

#include <math.h>

/* Progress counts this many steps for each clip. */
enum { CLIP_STEPS = 100 };

typedef struct writer {
    osn_skeleton *skeleton;
    const osn_animset *animset;
    osn_pack_options options;
    float tolerance;
    const osn_clip **clips;
    size_t count, done;
    osn_buffer out;
} writer;

static bool choose_named(writer *w, osn_error *error) {
    const osn_env *env = &w->skeleton->env;
    osn_names taken = {0};
    bool found = true;
    for (size_t i = 0; found && i < w->options.only_count; i++) {
        const osn_clip *clip = osn_animset_find_clip(w->animset, w->options.only[i]);
        found = clip
                    ? osn_names_put(&taken, env, clip->name, 0, error)
                    : osn_fail(error, OSN_ERROR_NOT_FOUND, "no animation '%s'", w->options.only[i]);
        if (taken.count > w->count)
            w->clips[w->count++] = clip;
    }
    osn_names_free(&taken, env);
    return found;
}

static bool choose_clips(writer *w, osn_error *error) {
    size_t all = osn_animset_clip_count(w->animset);
    w->clips = osn_alloc(&w->skeleton->env, all + w->options.only_count, sizeof(osn_clip *), error);
    if (!w->clips || w->options.only_count)
        return w->clips && choose_named(w, error);
    for (size_t i = 0; i < all; i++) {
        const osn_clip *clip = osn_animset_clip(w->animset, i);
        if (w->options.linked || clip->pinned ||
            osn_skeleton_find_animation(w->skeleton, clip->name))
            w->clips[w->count++] = clip;
    }
    if (w->count < all)
        osn_warn(&w->skeleton->env,
                 "%s: left out %zu linked clip%s; an .osn file has no links, and holds such clips "
                 "only on request",
                 w->skeleton->name, all - w->count, all - w->count == 1 ? "" : "s");
    return true;
}

static void put_name(osn_buffer *out, const char *name) {
    osn_buffer_append(out, name, strlen(name) + 1);
}

static void put_vec3(osn_buffer *out, osn_vec3 v) {
    osn_put_float(out, v.x);
    osn_put_float(out, v.y);
    osn_put_float(out, v.z);
}

/* The bind pose keeps its very bits, so that the opened rig is the skeleton's. */
static void put_bone(writer *w, const osn_rig_bone *bone) {
    osn_transform local = osn_skeleton_binding(w->skeleton, bone->handle);
    bool scaled = local.scale.x != 1 || local.scale.y != 1 || local.scale.z != 1;
    put_name(&w->out, bone->name);
    osn_put_number(&w->out, (uint64_t)bone->handle, 2);
    osn_put_number(&w->out,
                   bone->parent == OSN_NO_BONE ? OSN_PACKED_NO_PARENT : (uint64_t)bone->parent, 2);
    osn_put_number(&w->out,
                   (bone->inherits_orientation ? OSN_PACKED_INHERITS_ORIENTATION : 0u) |
                       (bone->inherits_scale ? OSN_PACKED_INHERITS_SCALE : 0u) |
                       (scaled ? OSN_PACKED_HAS_SCALE : 0u),
                   1);
    put_vec3(&w->out, local.position);
    osn_put_float(&w->out, local.orientation.w);
    put_vec3(&w->out, osn_vec3_make(local.orientation.x, local.orientation.y, local.orientation.z));
    if (scaled)
        put_vec3(&w->out, local.scale);
}

static void put_start(writer *w) {
    const osn_rig *rig = osn_animset_rig(w->animset);
    bool cumulative = w->skeleton->blend_mode == OSN_BLEND_CUMULATIVE;
    osn_buffer_append(&w->out, OSN_PACKED_MAGIC, OSN_PACKED_MAGIC_BYTES);
    osn_put_number(&w->out, OSN_PACKED_VERSION, 4);
    osn_put_zeros(&w->out, 4 + 8); /* the size and the checksum */
    osn_put_number(&w->out,
                   (w->options.clips_only ? 0u : OSN_PACKED_HAS_RIG) |
                       (cumulative ? OSN_PACKED_CUMULATIVE : 0u),
                   4);
    osn_put_number(&w->out, rig->bone_count, 4);
    osn_put_number(&w->out, rig->binding_hash, 8);
    osn_put_number(&w->out, w->count, 4);
    osn_put_float(&w->out, w->tolerance);
    for (size_t i = 0; !w->options.clips_only && i < rig->bone_count; i++)
        put_bone(w, &rig->bones[i]);
}

/* An edit may have made the clip shorter since its marks were set. */
static void put_marks(writer *w, const osn_clip *clip) {
    const osn_clip_marks *marks = &clip->marks;
    float length = fmaxf(clip->length, 0);
    uint32_t count = marks->event_count;
    while (count && marks->events[count - 1].time > length)
        count--;
    if (count < marks->event_count || marks->sync_mark > length)
        osn_warn(&w->skeleton->env,
                 "%s: animation '%s': events past its end are left out, and a sync mark moves to "
                 "the end",
                 w->skeleton->name, clip->name);
    osn_put_number(&w->out, (uint32_t)marks->sync_group, 4);
    osn_put_float(&w->out, fminf(marks->sync_mark, length));
    osn_put_number(&w->out, count, 4);
    for (size_t i = 0; i < count; i++) {
        osn_put_float(&w->out, marks->events[i].time);
        put_name(&w->out, marks->events[i].name);
    }
}

static void put_tracked(writer *w, const osn_clip *clip) {
    const osn_clip_data *data = clip->data;
    size_t start = osn_put_zeros(&w->out, 2 * (size_t)clip->rig->block_count);
    bool long_arc = false;
    for (const osn_clip_block *block = data->blocks;
         block && block < data->blocks + data->block_count; block++) {
        osn_patch_number(&w->out, start + 2 * (size_t)block->index, block->tracked, 2);
        long_arc |= block->long_arc != 0;
    }
    if (long_arc)
        osn_warn(&w->skeleton->env,
                 "%s: animation '%s': once packed, a weight below 1 takes the shorter arc on every "
                 "track",
                 w->skeleton->name, clip->name);
    if (data->listener_count)
        osn_warn(&w->skeleton->env, "%s: animation '%s' is packed without its track listeners",
                 w->skeleton->name, clip->name);
}

static bool advance(void *user, float share, osn_error *error) {
    const writer *w = user;
    size_t done = w->done * CLIP_STEPS + (size_t)(share * CLIP_STEPS);
    return !w->options.progress ||
           w->options.progress(w->options.progress_user, done, w->count * CLIP_STEPS) ||
           osn_fail(error, OSN_ERROR_CANCELLED, "cancelled");
}

static bool put_clip(writer *w, const osn_clip *clip, osn_error *error) {
    osn_pack_settings settings = {w->tolerance, w->options.skin_distance, advance, w};
    osn_packed_keys keys;
    bool packed = osn_pack_clip(clip, &settings, &keys, error);
    for (size_t i = 0; packed && i < clip->marks.event_count; i++)
        packed = osn_check_name(&w->skeleton->env, "event", clip->marks.events[i].name, error);
    if (packed) {
        put_name(&w->out, clip->name);
        osn_put_float(&w->out, clip->length);
        osn_put_float(&w->out, keys.error);
        osn_put_number(&w->out, keys.scaling | (clip->data->spherical ? OSN_PACKED_SPHERICAL : 0u),
                       1);
        put_marks(w, clip);
        put_tracked(w, clip);
        osn_put_number(&w->out, keys.segment_count, 4);
        osn_put_number(&w->out, keys.bytes.size, 4);
        osn_buffer_append(&w->out, keys.bytes.data, keys.bytes.size);
    } else {
        osn_error_prefix(error, "animation '%s'", clip->name);
    }
    osn_buffer_free(&keys.bytes);
    return packed;
}

static bool write_file(writer *w, osn_bytes *bytes, osn_error *error) {
    if (!choose_clips(w, error))
        return false;
    put_start(w);
    for (; w->done < w->count; w->done++)
        if (!put_clip(w, w->clips[w->done], error))
            return false;
    osn_put_zeros(&w->out, OSN_PACKED_PADDING);
    if ((uint64_t)w->out.size >> 32)
        return osn_fail(error, OSN_ERROR_LIMIT, "an .osn file holds less than 4 GiB");
    osn_patch_number(&w->out, OSN_PACKED_SIZE_AT, w->out.size, 4);
    if (!w->out.failed)
        osn_patch_number(&w->out, OSN_PACKED_CHECKSUM_AT,
                         osn_packed_checksum(w->out.data, w->out.size), 8);
    return advance(w, 0, error) && osn_buffer_finish(&w->out, bytes, error);
}

bool osn_skeleton_pack(osn_skeleton *skeleton, float tolerance, const osn_pack_options *options,
                       osn_bytes *bytes, osn_error *error) {
    *bytes = (osn_bytes){0};
    writer w = {.skeleton = skeleton,
                .options = options ? *options : (osn_pack_options){0},
                .tolerance = tolerance,
                .out.env = &skeleton->env};
    if (!(tolerance > 0 && isfinite(tolerance)))
        return osn_fail(error, OSN_ERROR_ARGUMENT, "the tolerance must be finite, and above 0");
    if (!(w.options.skin_distance >= 0 && isfinite(w.options.skin_distance)))
        return osn_fail(error, OSN_ERROR_ARGUMENT, "the skin distance must be finite, from 0 up");
    if (!(w.animset = osn_skeleton_animset(skeleton, error)))
        return false;
    bool written = write_file(&w, bytes, error);
    if (!written)
        osn_error_prefix(error, "%s", skeleton->name);
    osn_free(&skeleton->env, w.clips);
    osn_buffer_free(&w.out);
    return written;
}
