/* Putting a file's contents into animsets. */
#include "base/report.h"
#include "runtime/animset/animset.h"
#include "runtime/packed/contents.h"
#include "runtime/packed/format.h"

const osn_clip_marks *osn_marks_to_take(const osn_animset *animset, const char *name,
                                        const osn_clip_marks *marks) {
    uint32_t id = animset ? osn_view_id(&animset->view, name) : OSN_NO_CLIP;
    return id != OSN_NO_CLIP && animset->view.table->clips[id]->marks.source == marks->source
               ? NULL
               : marks;
}

static bool publish(osn_animset *animset, const osn_rig *rig, const osn_clip_desc *clips,
                    size_t count, osn_blend_mode blend_mode, osn_error *error) {
    osn_clip_view view;
    if (!osn_animset_prepare(animset, rig, clips, count, &view, error))
        return false;
    osn_animset_publish(animset, &view, blend_mode);
    return true;
}

static bool finish(osn_packed_contents *contents, const osn_packed_file *file, bool done,
                   osn_error *error) {
    if (!done && file->name)
        osn_error_prefix(error, "%s", file->name);
    osn_packed_contents_free(contents);
    return done;
}

osn_animset *osn_animset_open(const osn_packed_file *file, const osn_options *options,
                              osn_error *error) {
    osn_env env = osn_env_make(options);
    osn_packed_contents contents;
    osn_animset *animset = NULL;
    bool opened = osn_packed_read(&contents, file, NULL, &env, error) &&
                  (animset = osn_animset_create(&env, error)) != NULL &&
                  publish(animset, contents.rig, contents.clips, contents.clip_count,
                          contents.blend_mode, error);
    if (finish(&contents, file, opened, error))
        return animset;
    osn_release(animset);
    return NULL;
}

bool osn_animset_add_packed(osn_animset *animset, const osn_packed_file *file, osn_error *error) {
    osn_packed_contents contents;
    bool read = osn_packed_read(&contents, file, osn_animset_rig(animset), &animset->env, error);
    for (size_t i = 0; i < contents.clip_count; i++) {
        osn_clip_desc *clip = &contents.clips[i];
        clip->pinned = true;
        clip->marks = osn_marks_to_take(animset, clip->name, clip->marks);
    }
    return finish(&contents, file,
                  read && osn_animset_put(animset, contents.clips, contents.clip_count, error),
                  error);
}

bool osn_animset_replace(osn_animset *animset, const osn_animset *fresh, osn_error *error) {
    if (animset->owner.object)
        return osn_fail(error, OSN_ERROR_ARGUMENT,
                        "a skeleton's animset changes only with the skeleton");
    size_t count = osn_animset_clip_count(fresh);
    osn_clip_desc *clips = osn_alloc(&animset->env, count, sizeof *clips, error);
    for (size_t i = 0; clips && i < count; i++) {
        clips[i] = osn_clip_describe(osn_animset_clip(fresh, i));
        clips[i].marks = osn_marks_to_take(animset, clips[i].name, clips[i].marks);
    }
    bool replaced =
        clips && publish(animset, osn_animset_rig(fresh), clips, count, fresh->blend_mode, error);
    osn_free(&animset->env, clips);
    return replaced;
}

bool osn_clip_packing(const osn_clip *clip, size_t *bytes, float *error) {
    if (!clip || !clip->data || clip->data->kind != OSN_CLIP_PACKED)
        return false;
    const osn_packed_clip *packed = (const osn_packed_clip *)clip->data;
    if (bytes)
        *bytes = packed->file_bytes;
    if (error)
        *error = packed->error;
    return true;
}
