/* The public calls that read and write skeletons. */
#include "formats/io/paths.h"
#include "formats/packed/packed.h"
#include "formats/skeleton/builder.h"
#include "formats/skeleton/format.h"
#include "model/skeleton/skeleton.h"

osn_skeleton *osn_task_read_skeleton(osn_task *task) {
    osn_skeleton_builder builder;
    osn_skeleton *skeleton = NULL;
    if (task->format.kind == OSN_FILE_PACKED) {
        skeleton = osn_skeleton_unpack(task, NULL);
    } else if (osn_task_expect(task, OSN_FILE_SKELETON) && osn_builder_begin(&builder, task)) {
        bool binary = task->format.form == OSN_FORM_BINARY;
        (binary ? osn_skeleton_read_binary : osn_skeleton_read_xml)(&builder);
        skeleton = osn_builder_end(&builder, binary ? "byte" : "line");
    }
    osn_task_end(task);
    return skeleton;
}

osn_skeleton *osn_skeleton_read(const void *data, size_t size, const char *name,
                                const osn_options *options, osn_error *error) {
    osn_task task;
    osn_task_begin(&task, name, options, error);
    osn_task_open(&task, data, size);
    return osn_task_read_skeleton(&task);
}

osn_file_format osn_skeleton_format(const osn_skeleton *skeleton) {
    return skeleton->origin.packed ? (osn_file_format){.kind = OSN_FILE_PACKED}
                                   : osn_format_of(&skeleton->origin, OSN_FILE_SKELETON);
}

static void survey_bones(osn_task *task, const osn_skeleton *skeleton) {
    enum { OGRE_MOST_BONES = 256 };
    if (skeleton->bone_count > OGRE_MOST_BONES)
        osn_task_warn(task, "it has %zu bones, and Ogre refuses a skeleton with more than %d",
                      skeleton->bone_count, OGRE_MOST_BONES);
    for (size_t i = 0; i < skeleton->bone_count; i++) {
        const osn_node *bone = skeleton->bones[i];
        if (!osn_node_inherits_orientation(bone) || !osn_node_inherits_scale(bone))
            osn_task_warn(task,
                          "bone '%s' does not inherit its parent's orientation or scale, which a "
                          "file cannot hold",
                          osn_node_name(bone));
    }
}

/* Warns of what no file holds, and returns the number of keys that it will. */
static size_t survey_animation(osn_task *task, const osn_animation *animation) {
    const osn_animation_modes *modes = &animation->modes;
    if (modes->interpolation || modes->rotation || modes->after_last)
        osn_task_warn(task, "animation '%s' has its own modes of playing, which a file cannot hold",
                      animation->name);
    if (animation->packed.has_marks)
        osn_task_warn(task,
                      "animation '%s' has events or a sync mark, which only an .osn file holds",
                      animation->name);
    size_t key_count = 0;
    for (size_t i = 0; i < animation->track_count; i++) {
        const osn_track *track = animation->tracks[i];
        if (track->kind == OSN_TRACK_NODE)
            key_count += track->key_count;
        else
            osn_task_warn(task, "animation '%s' has a %s track, which a skeleton file cannot hold",
                          animation->name, track->kind == OSN_TRACK_NUMERIC ? "numeric" : "vertex");
        if (!track->shortest_arc)
            osn_task_warn(task,
                          "animation '%s' has a track with the shorter arc switched off, which a "
                          "file cannot hold",
                          animation->name);
    }
    return key_count;
}

static bool write_as(const osn_skeleton *skeleton, const char *name,
                     const osn_write_options *options, osn_bytes *bytes, osn_error *error) {
    osn_task task;
    osn_task_begin(&task, name, &skeleton->env, error);
    osn_write_options plan = osn_task_plan(&task, options, &skeleton->origin);
    survey_bones(&task, skeleton);
    size_t key_count = 0;
    for (size_t i = 0; i < skeleton->animations.count; i++)
        key_count += survey_animation(&task, skeleton->animations.items[i]);
    osn_buffer buffer = plan.form == OSN_FORM_XML
                            ? osn_skeleton_write_xml(&task, skeleton, key_count)
                            : osn_skeleton_write_binary(&task, skeleton, &plan, key_count);
    return osn_task_deliver(&task, &buffer, bytes);
}

bool osn_skeleton_write(const osn_skeleton *skeleton, const osn_write_options *options,
                        osn_bytes *bytes, osn_error *error) {
    return write_as(skeleton, skeleton->name, options, bytes, error);
}

osn_skeleton *osn_skeleton_load(const char *path, const osn_options *options, osn_error *error) {
    osn_bytes bytes;
    if (!osn_file_load(path, options, &bytes, error))
        return NULL;
    osn_skeleton *skeleton = osn_skeleton_read(bytes.data, bytes.size, path, options, error);
    osn_bytes_release(&bytes);
    return skeleton;
}

bool osn_skeleton_save(const osn_skeleton *skeleton, const char *path,
                       const osn_write_options *options, osn_error *error) {
    osn_write_options chosen = osn_options_for_path(options, path);
    osn_bytes bytes;
    return write_as(skeleton, path, &chosen, &bytes, error) &&
           osn_store_bytes(&skeleton->env, path, &bytes, error);
}
