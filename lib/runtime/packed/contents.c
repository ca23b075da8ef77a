/* Reading an .osn file's header, bones and list of clips. The keys stay where they are. */
#include "runtime/packed/contents.h"

#include "base/hash.h"
#include "base/report.h"
#include "runtime/packed/format.h"

#include <math.h>

/* The least that each can take in a file, which bounds what a count may allocate. */
enum { LEAST_BONE_BYTES = 34, LEAST_CLIP_BYTES = 30, LEAST_EVENT_BYTES = 5 };

/* The first failure sticks, and reads then give zeros. */
typedef struct reader {
    const uint8_t *start, *at, *end;
    const osn_env *env;
    osn_error *error;
    bool failed;
} reader;

static bool fail(reader *in, osn_status code, const char *cause) {
    if (!in->failed)
        osn_error_set(in->error, code, "byte %zu: %s", (size_t)(in->at - in->start), cause);
    in->failed = true;
    return false;
}

static bool require(reader *in, bool holds, const char *cause) {
    return (holds || fail(in, OSN_ERROR_FORMAT, cause)) && !in->failed;
}

static const uint8_t *take(reader *in, size_t bytes) {
    if (!require(in, bytes <= (size_t)(in->end - in->at), "a record runs past the end of the file"))
        return NULL;
    in->at += bytes;
    return in->at - bytes;
}

static uint32_t take_number(reader *in, size_t bytes) {
    const uint8_t *at = take(in, bytes);
    return !at ? 0 : bytes == 4 ? osn_load_u32(at) : bytes == 2 ? osn_load_u16(at) : *at;
}

static float take_float(reader *in) {
    return osn_float_from_bits(take_number(in, 4));
}

static osn_vec3 take_vec3(reader *in) {
    const uint8_t *at = take(in, 12);
    return at ? osn_vec3_make(osn_load_f32(at), osn_load_f32(at + 4), osn_load_f32(at + 8))
              : osn_vec3_make(0, 0, 0);
}

static bool count_fits(reader *in, size_t count, size_t least_bytes) {
    return require(in, count <= (size_t)(in->end - in->at) / least_bytes,
                   "a count is more than the file can hold");
}

static const char *take_name(reader *in) {
    const uint8_t *zero = memchr(in->at, 0, (size_t)(in->end - in->at));
    if (!zero)
        fail(in, OSN_ERROR_FORMAT, "a name has no end");
    else if ((size_t)(zero - in->at) > in->env->limits.name_bytes)
        fail(in, OSN_ERROR_LIMIT, "a name is longer than the limit");
    const uint8_t *name = zero ? take(in, (size_t)(zero - in->at) + 1) : NULL;
    return name ? (const char *)name : "";
}

static bool check_whole(const uint8_t *data, size_t size, osn_error *error) {
    size_t compared = size < OSN_PACKED_MAGIC_BYTES ? size : OSN_PACKED_MAGIC_BYTES;
    if (!size || memcmp(data, OSN_PACKED_MAGIC, compared) != 0)
        return osn_fail(error, OSN_ERROR_FORMAT,
                        size > 4 && !memcmp(data, OSN_PACKED_MAGIC, 4)
                            ? "its first bytes are damaged, as by a copy that changed line endings"
                            : "it is not an .osn file");
    if (size < OSN_PACKED_HEADER_BYTES + OSN_PACKED_PADDING)
        return osn_fail(error, OSN_ERROR_FORMAT, "the file is cut short, at byte %zu", size);
    unsigned long version = osn_load_u32(data + OSN_PACKED_MAGIC_BYTES);
    if (version != OSN_PACKED_VERSION)
        return osn_fail(error, OSN_ERROR_UNSUPPORTED,
                        "it is of version %lu, and this library reads version %d", version,
                        OSN_PACKED_VERSION);
    size_t stated = osn_load_u32(data + OSN_PACKED_SIZE_AT);
    if (stated != size)
        return osn_fail(error, OSN_ERROR_FORMAT,
                        "the file is %s: it has %zu bytes, and should have %zu",
                        size < stated ? "cut short" : "too long", size, stated);
    return osn_packed_checksum(data, size) == osn_load_u64(data + OSN_PACKED_CHECKSUM_AT) ||
           osn_fail(error, OSN_ERROR_FORMAT, "the file is damaged: its checksum does not match");
}

bool osn_packed_describe(const void *data, size_t size, osn_packed_info *info, osn_error *error) {
    const uint8_t *header = data;
    *info = (osn_packed_info){0};
    if (!check_whole(header, size, error))
        return false;
    uint32_t flags = osn_load_u32(header + OSN_PACKED_FLAGS_AT);
    if (flags >= 2 * OSN_PACKED_CUMULATIVE)
        return osn_fail(error, OSN_ERROR_FORMAT, "the header has unknown flags");
    *info = (osn_packed_info){.version = OSN_PACKED_VERSION,
                              .has_rig = flags & OSN_PACKED_HAS_RIG,
                              .bone_count = osn_load_u32(header + OSN_PACKED_BONES_AT),
                              .clip_count = osn_load_u32(header + OSN_PACKED_CLIPS_AT),
                              .tolerance = osn_load_f32(header + OSN_PACKED_TOLERANCE_AT)};
    return true;
}

static osn_bone_desc take_bone(reader *in) {
    osn_bone_desc bone = {.name = take_name(in)};
    bone.handle = (int)take_number(in, 2);
    uint32_t parent = take_number(in, 2), flags = take_number(in, 1);
    bone.parent = parent == OSN_PACKED_NO_PARENT ? OSN_NO_BONE : (int)parent;
    bone.inherits_orientation = flags & OSN_PACKED_INHERITS_ORIENTATION;
    bone.inherits_scale = flags & OSN_PACKED_INHERITS_SCALE;
    require(in, flags < 2 * OSN_PACKED_HAS_SCALE, "a bone has unknown flags");
    bone.local.position = take_vec3(in);
    float w = take_float(in);
    osn_vec3 axis = take_vec3(in);
    bone.local.orientation = osn_quat_make(w, axis.x, axis.y, axis.z);
    bone.local.scale = flags & OSN_PACKED_HAS_SCALE ? take_vec3(in) : osn_vec3_make(1, 1, 1);
    return bone;
}

static bool make_rig(reader *in, osn_packed_contents *contents, size_t count) {
    if (count > in->env->limits.bones)
        return fail(in, OSN_ERROR_LIMIT, "there are more bones than the limit");
    if (!count_fits(in, count, LEAST_BONE_BYTES) ||
        !OSN_ARENA_ARRAY(&contents->arena, contents->bones, count, in->error))
        return false;
    for (size_t i = 0; i < count; i++)
        contents->bones[i] = take_bone(in);
    return !in->failed &&
           (contents->rig = osn_rig_create(in->env, contents->bones, count, in->error)) != NULL;
}

static bool read_rig(reader *in, osn_packed_contents *contents, const osn_rig *given,
                     const osn_packed_info *info) {
    size_t count = info->bone_count;
    if (!given)
        return info->has_rig
                   ? make_rig(in, contents, count)
                   : osn_fail(
                         in->error, OSN_ERROR_UNSUPPORTED,
                         "it holds clips alone, to be added to the rig that they were packed for");
    if (count != given->bone_count ||
        osn_load_u64(in->start + OSN_PACKED_BINDING_AT) != given->binding_hash)
        return osn_fail(in->error, OSN_ERROR_ARGUMENT,
                        "its clips were packed for other bones, or another bind pose");
    for (size_t i = 0; info->has_rig && i < count; i++)
        take_bone(in);
    contents->rig = osn_retain(given);
    return !in->failed;
}

static bool lies_within(float time, float from, float length) {
    return isfinite(time) && time >= from && time <= fmaxf(length, 0);
}

static bool read_marks(reader *in, osn_arena *arena, osn_clip_desc *desc) {
    osn_clip_marks marks = {.sync_group = (int32_t)take_number(in, 4)}, *kept;
    marks.sync_mark = take_float(in);
    require(in, lies_within(marks.sync_mark, 0, desc->length), "a sync mark lies outside its clip");
    marks.event_count = take_number(in, 4);
    if (!count_fits(in, marks.event_count, LEAST_EVENT_BYTES))
        return false;
    bool any = marks.event_count || marks.sync_group;
    marks.source =
        any ? osn_hash_floats((uint32_t)marks.sync_group + 1u, &marks.sync_mark, sizeof(float)) : 0;
    osn_event_key *events;
    if (!OSN_ARENA_ARRAY(arena, events, marks.event_count, in->error) ||
        !OSN_ARENA_ARRAY(arena, kept, 1, in->error))
        return false;
    for (size_t i = 0; i < marks.event_count; i++) {
        events[i].time = take_float(in);
        require(in, lies_within(events[i].time, i ? events[i - 1].time : 0, desc->length),
                "an event is out of order, or outside its clip");
        events[i].name = take_name(in);
        marks.source = osn_hash_text(osn_hash_floats(marks.source, &events[i].time, sizeof(float)),
                                     events[i].name);
    }
    marks.events = events;
    *kept = marks;
    desc->marks = kept;
    return !in->failed;
}

static void destroy_clip(osn_shared *shared) {
    const osn_packed_clip *clip = (const osn_packed_clip *)shared;
    const osn_rig *rig = clip->data.rig;
    osn_release(clip->file);
    osn_free(&rig->env, clip);
    osn_release(rig);
}

static const osn_clip_data *keep_clip(const osn_packed_clip *found, const uint8_t *tracked,
                                      osn_error *error) {
    const osn_rig *rig = found->data.rig;
    size_t bytes = sizeof *found + rig->block_count * sizeof(osn_clip_block);
    osn_packed_clip *clip = osn_alloc(&rig->env, 1, bytes, error);
    if (!clip)
        return NULL;
    osn_clip_block *blocks = (osn_clip_block *)(clip + 1);
    memcpy(clip, found, sizeof *clip);
    for (size_t i = 0; i < rig->block_count; i++)
        if (osn_load_u16(tracked + 2 * i))
            blocks[clip->data.block_count++] =
                (osn_clip_block){(uint16_t)i, osn_load_u16(tracked + 2 * i), 0};
    clip->data.blocks = blocks;
    clip->data.bytes = bytes + clip->file_bytes;
    osn_shared_init(&clip->data.shared, destroy_clip);
    osn_retain(rig);
    osn_retain(clip->file);
    return &clip->data;
}

static bool read_clip(reader *in, osn_packed_contents *contents, osn_clip_desc *desc) {
    const osn_rig *rig = contents->rig;
    const uint8_t *record = in->at;
    osn_packed_clip clip = {.data = {.kind = OSN_CLIP_PACKED, .rig = rig}, .file = contents->file};
    *desc = (osn_clip_desc){.name = take_name(in), .link_scale = 1};
    desc->length = take_float(in);
    clip.error = take_float(in);
    require(in, !isnan(desc->length) && isfinite(clip.error),
            "a clip's length or error is not a number");
    uint32_t flags = take_number(in, 1);
    require(in, flags < 2 * OSN_PACKED_SPHERICAL, "a clip has unknown flags");
    clip.data.scaling = (osn_scaling)(flags & OSN_PACKED_SCALING_MASK);
    clip.data.spherical = flags & OSN_PACKED_SPHERICAL;
    if (!read_marks(in, &contents->arena, desc))
        return false;
    const uint8_t *tracked = take(in, 2 * (size_t)rig->block_count);
    unsigned last_lanes = rig->bone_count % OSN_BLOCK;
    require(in, !tracked || !last_lanes || !(osn_load_u16(in->at - 2) >> last_lanes),
            "a clip has a track for no bone");
    clip.segment_count = take_number(in, 4);
    size_t size = take_number(in, 4);
    if (!(clip.segments = take(in, size)) || !tracked)
        return false;
    const char *fault = osn_packed_clip_check(&clip, size, tracked);
    if (fault)
        return osn_fail(in->error, OSN_ERROR_FORMAT, "byte %zu: clip '%s': %s",
                        (size_t)(record - in->start), desc->name, fault);
    clip.file_bytes = (size_t)(in->at - record);
    return (desc->data = keep_clip(&clip, tracked, in->error)) != NULL;
}

static bool read_clips(reader *in, osn_packed_contents *contents, size_t count) {
    osn_names names = {0};
    bool sound = count_fits(in, count, LEAST_CLIP_BYTES) &&
                 OSN_ARENA_ARRAY(&contents->arena, contents->clips, count, in->error) &&
                 osn_names_reserve(&names, in->env, count, in->error);
    while (sound && contents->clip_count < count) {
        osn_clip_desc *desc = &contents->clips[contents->clip_count];
        sound = read_clip(in, contents, desc);
        contents->clip_count += sound;
        sound = sound && osn_names_put(&names, in->env, desc->name, 0, in->error) &&
                require(in, names.count == contents->clip_count, "two clips have one name");
    }
    osn_names_free(&names, in->env);
    return sound && require(in, in->at == in->end, "bytes follow the last clip");
}

/* The caller's bytes, for as long as a clip plays from them. */
typedef struct held_file {
    osn_shared shared;
    void (*release)(void *user);
    void *user;
    osn_env env;
} held_file;

static void destroy_file(osn_shared *shared) {
    held_file *file = (held_file *)shared;
    if (file->release)
        file->release(file->user);
    osn_free(&file->env, file);
}

bool osn_packed_read(osn_packed_contents *contents, const osn_packed_file *file, const osn_rig *rig,
                     const osn_env *env, osn_error *error) {
    *contents = (osn_packed_contents){.blend_mode = OSN_BLEND_AVERAGE, .arena.env = env};
    held_file *held = osn_alloc(env, 1, sizeof *held, error);
    if (!held) {
        if (file->release)
            file->release(file->user);
        return false;
    }
    *held = (held_file){.release = file->release, .user = file->user, .env = *env};
    osn_shared_init(&held->shared, destroy_file);
    contents->file = &held->shared;
    const uint8_t *data = file->data;
    if (file->size > env->limits.file_bytes)
        return osn_fail(error, OSN_ERROR_LIMIT, "the file is larger than the limit of %llu bytes",
                        (unsigned long long)env->limits.file_bytes);
    osn_packed_info info;
    if (!osn_packed_describe(data, file->size, &info, error))
        return false;
    if (osn_load_u32(data + OSN_PACKED_FLAGS_AT) & OSN_PACKED_CUMULATIVE)
        contents->blend_mode = OSN_BLEND_CUMULATIVE;
    reader in = {
        data, data + OSN_PACKED_HEADER_BYTES, data + file->size - OSN_PACKED_PADDING, env, error,
        false};
    return read_rig(&in, contents, rig, &info) && read_clips(&in, contents, info.clip_count);
}

void osn_packed_contents_free(osn_packed_contents *contents) {
    for (size_t i = 0; i < contents->clip_count; i++)
        osn_release(contents->clips[i].data);
    osn_release(contents->rig);
    osn_release(contents->file);
    osn_arena_free(&contents->arena);
}
