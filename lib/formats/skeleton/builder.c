#include "formats/skeleton/builder.h"

#include "base/sort.h"
#include "model/skeleton/skeleton.h"

/* `name` is an offset into the builder's names, or OSN_ABSENT. */
typedef struct kept_ref {
    size_t name;
    uint32_t handle;
} kept_ref;

typedef struct waiting_bone {
    kept_ref self;
    size_t place;
    osn_transform binding;
} waiting_bone;

typedef struct waiting_parent {
    kept_ref child, parent;
    size_t place;
} waiting_parent;

typedef struct waiting_track {
    kept_ref bone;
    size_t place, first_key;
    osn_animation *animation;
} waiting_track;

bool osn_builder_begin(osn_skeleton_builder *builder, osn_task *task) {
    const osn_buffer empty = {.env = &task->env};
    *builder = (osn_skeleton_builder){.task = task,
                                      .skeleton =
                                          osn_skeleton_create(task->name, &task->env, &task->cause),
                                      .names = empty,
                                      .bones = empty,
                                      .parents = empty,
                                      .tracks = empty,
                                      .keys = empty};
    return osn_task_check(task, builder->skeleton != NULL);
}

static void *push(osn_skeleton_builder *builder, osn_buffer *list, size_t size) {
    void *item = builder->task->failed ? NULL : osn_buffer_room(list, size);
    if (item)
        list->size += size;
    else
        osn_task_fail(builder->task, OSN_ERROR_MEMORY, "out of memory");
    return item;
}

static kept_ref keep(osn_skeleton_builder *builder, osn_bone_ref bone) {
    kept_ref kept = {bone.name ? builder->names.size : OSN_ABSENT, bone.handle};
    size_t size = bone.name ? strlen(bone.name) + 1 : 0;
    char *copy = size ? push(builder, &builder->names, size) : NULL;
    if (copy)
        memcpy(copy, bone.name, size);
    return kept;
}

static const char *name_of(const osn_skeleton_builder *builder, kept_ref bone) {
    return (const char *)builder->names.data + bone.name;
}

osn_transform *osn_builder_bone(osn_skeleton_builder *builder, const char *name, uint32_t handle) {
    osn_task *task = builder->task;
    if (++builder->bone_count > task->env.limits.bones)
        osn_task_fail(task, OSN_ERROR_LIMIT, "more bones than the limit of %u",
                      (unsigned)task->env.limits.bones);
    kept_ref self = keep(builder, (osn_bone_ref){name, handle});
    waiting_bone *bone = push(builder, &builder->bones, sizeof *bone);
    if (!bone)
        return NULL;
    *bone = (waiting_bone){self, task->place, osn_transform_identity()};
    return &bone->binding;
}

osn_transform *osn_builder_key(osn_skeleton_builder *builder, float time) {
    osn_transform_key *key = push(builder, &builder->keys, sizeof *key);
    if (!key)
        return NULL;
    *key = (osn_transform_key){time, osn_transform_identity()};
    return &key->offset;
}

void osn_builder_parent(osn_skeleton_builder *builder, osn_bone_ref child, osn_bone_ref parent) {
    waiting_parent entry = {.child = keep(builder, child), .place = builder->task->place};
    entry.parent = keep(builder, parent);
    waiting_parent *slot = push(builder, &builder->parents, sizeof *slot);
    if (slot)
        *slot = entry;
}

void osn_builder_track(osn_skeleton_builder *builder, osn_bone_ref bone) {
    waiting_track entry = {keep(builder, bone), builder->task->place,
                           builder->keys.size / sizeof(osn_transform_key), builder->animation};
    waiting_track *slot = push(builder, &builder->tracks, sizeof *slot);
    if (slot)
        *slot = entry;
}

void osn_builder_animation(osn_skeleton_builder *builder, const char *name, float length) {
    osn_task *task = builder->task;
    if (task->failed)
        return;
    builder->animation = osn_skeleton_add_animation(builder->skeleton, name, length, &task->cause);
    osn_task_check(task, builder->animation != NULL);
}

void osn_builder_base(osn_skeleton_builder *builder, const char *name, float time) {
    osn_task *task = builder->task;
    if (!task->failed)
        osn_task_check(task, osn_animation_set_base(builder->animation, name, time, &task->cause));
}

void osn_builder_link(osn_skeleton_builder *builder, const char *name, float scale) {
    osn_task *task = builder->task;
    if (!task->failed)
        osn_task_check(
            task, osn_skeleton_append_link(builder->skeleton, name, NULL, scale, &task->cause));
}

static bool handle_before(const void *a, const void *b) {
    return ((const waiting_bone *)a)->self.handle < ((const waiting_bone *)b)->self.handle;
}

static void settle_bone(osn_skeleton_builder *builder, const waiting_bone *bone) {
    osn_task *task = builder->task;
    const char *name = name_of(builder, bone->self);
    unsigned handle = bone->self.handle,
             next = (unsigned)osn_skeleton_bone_count(builder->skeleton);
    task->place = bone->place;
    if (handle < next)
        osn_task_broken(task, "the bones '%s' and '%s' both have the id %u",
                        osn_skeleton_bone_name(builder->skeleton, (int)handle), name, handle);
    else if (handle > next)
        osn_task_broken(
            task, "bone '%s' has the id %u, but none has %u: ids must count from 0 without gaps",
            name, handle, next);
    else
        osn_task_check(task, osn_skeleton_add_bone(builder->skeleton, name, OSN_NO_BONE,
                                                   &bone->binding, &task->cause) != OSN_NO_BONE);
}

static void settle_bones(osn_skeleton_builder *builder) {
    osn_task *task = builder->task;
    waiting_bone *bones = (waiting_bone *)builder->bones.data;
    size_t count = builder->bones.size / sizeof *bones;
    if (count && !task->failed)
        osn_task_check(
            task, osn_sort(&task->env, bones, count, sizeof *bones, handle_before, &task->cause));
    for (size_t i = 0; i < count && !task->failed; i++)
        settle_bone(builder, &bones[i]);
    builder->bones.size = 0;
}

/* `user` says what names it, for the error. */
static int find_bone(osn_skeleton_builder *builder, kept_ref bone, const char *user) {
    if (bone.name == OSN_ABSENT) {
        if (bone.handle < (uint32_t)osn_skeleton_bone_count(builder->skeleton))
            return (int)bone.handle;
        osn_task_broken(builder->task, "%s names the bone %u, but there are only %d", user,
                        (unsigned)bone.handle, osn_skeleton_bone_count(builder->skeleton));
        return OSN_NO_BONE;
    }
    int handle = osn_skeleton_find_bone(builder->skeleton, name_of(builder, bone));
    if (handle == OSN_NO_BONE)
        osn_task_broken(builder->task, "%s names the bone '%s', which does not exist", user,
                        name_of(builder, bone));
    return handle;
}

static void settle_track(osn_skeleton_builder *builder, const waiting_track *waiting,
                         size_t key_count) {
    osn_task *task = builder->task;
    task->place = waiting->place;
    int bone = find_bone(builder, waiting->bone, "a track");
    if (bone == OSN_NO_BONE)
        return;
    if (osn_animation_find_track(waiting->animation, OSN_TRACK_NODE, bone)) {
        osn_task_broken(task, "animation '%s' has two tracks for the bone '%s'",
                        osn_animation_name(waiting->animation),
                        osn_skeleton_bone_name(builder->skeleton, bone));
        return;
    }
    osn_track *track =
        osn_animation_add_track(waiting->animation, OSN_TRACK_NODE, bone, &task->cause);
    if (osn_task_check(task, track != NULL) && key_count) {
        const osn_transform_key *keys =
            (osn_transform_key *)builder->keys.data + waiting->first_key;
        osn_task_check(task, osn_track_add_transform_keys(track, keys, key_count, &task->cause));
    }
}

void osn_builder_settle(osn_skeleton_builder *builder) {
    size_t place = builder->task->place;
    settle_bones(builder);
    const waiting_track *tracks = (waiting_track *)builder->tracks.data;
    size_t count = builder->tracks.size / sizeof *tracks;
    for (size_t i = 0; i < count && !builder->task->failed; i++) {
        size_t end = i + 1 < count ? tracks[i + 1].first_key
                                   : builder->keys.size / sizeof(osn_transform_key);
        settle_track(builder, &tracks[i], end - tracks[i].first_key);
    }
    builder->tracks.size = builder->keys.size = 0;
    builder->task->place = place;
}

static void settle_parent(osn_skeleton_builder *builder, const waiting_parent *waiting) {
    osn_task *task = builder->task;
    osn_skeleton *skeleton = builder->skeleton;
    task->place = waiting->place;
    int child = find_bone(builder, waiting->child, "the hierarchy");
    int parent = find_bone(builder, waiting->parent, "the hierarchy");
    if (task->failed)
        return;
    int before = osn_skeleton_bone_parent(skeleton, child);
    const char *name = osn_skeleton_bone_name(skeleton, child);
    if (before == OSN_NO_BONE)
        osn_task_check(task, osn_skeleton_set_parent(skeleton, child, parent, &task->cause));
    else if (before == parent)
        osn_task_warn(task, "the parent of bone '%s' is given twice", name);
    else
        osn_task_broken(task, "bone '%s' has two parents, '%s' and '%s'", name,
                        osn_skeleton_bone_name(skeleton, before),
                        osn_skeleton_bone_name(skeleton, parent));
}

osn_skeleton *osn_builder_end(osn_skeleton_builder *builder, const char *unit) {
    osn_task *task = builder->task;
    task->unit = unit;
    osn_builder_settle(builder);
    const waiting_parent *parents = (waiting_parent *)builder->parents.data;
    for (size_t i = 0; i < builder->parents.size / sizeof *parents && !task->failed; i++)
        settle_parent(builder, &parents[i]);
    task->unit = NULL;
    if (!task->failed && osn_skeleton_depth(builder->skeleton) > task->env.limits.tree_depth)
        osn_task_fail(task, OSN_ERROR_LIMIT, "the bone tree is deeper than the limit of %u",
                      (unsigned)task->env.limits.tree_depth);

    osn_buffer *lists[] = {&builder->names, &builder->bones, &builder->parents, &builder->tracks,
                           &builder->keys};
    for (size_t i = 0; i < OSN_COUNT_OF(lists); i++)
        osn_buffer_free(lists[i]);
    if (task->failed) {
        osn_skeleton_release(builder->skeleton);
        return NULL;
    }
    builder->skeleton->origin = osn_origin_of(&task->format);
    return builder->skeleton;
}
