/* COLLADA's clips. Assimp ignores <animation_clip>, and groups channels by their lengths, so
 * that one clip can fall into many. The document is rewritten with an <animation> for each clip. */
#include "exchange/collada/document.h"

#include <stdio.h>
#include <stdlib.h>

#define CLIP_MARK "(clip) "

enum {
    FEW_CHANNELS = 64, /* more than one node has */
    COPY_BYTES = 1024  /* about what a channel and its sampler take */
};

typedef struct grouping {
    osn_collada *file;
    osn_error *error;
    xmlNode *root, *library; /* which takes the new animations, and is not yet in the tree */
    xmlNode **named;
    size_t named_count, named_capacity;
    osn_names ids;
    xmlNode **channels; /* the ones at hand */
    size_t channel_count, channel_capacity, copies;
    size_t first, end; /* the part of them that the next clip takes */
} grouping;

static bool made(const grouping *group, const void *object) {
    return object || osn_fail(group->error, OSN_ERROR_MEMORY, "out of memory");
}

static bool list_ids(grouping *group) {
    const osn_env *env = group->file->env;
    for (xmlNode *node = group->root; node; node = osn_dom_next(node, group->root)) {
        if (!osn_dom_is(node, "animation") && !osn_dom_is(node, "sampler"))
            continue;
        size_t at = group->named_count++;
        if (!OSN_RESERVE(env, group->named, group->named_capacity, at + 1, group->error) ||
            !osn_names_put(&group->ids, env, osn_dom_attribute(node, "id"), at, group->error))
            return false;
        group->named[at] = node;
    }
    return true;
}

/* The element of this kind that an attribute refers to. One that is missing is counted. */
static xmlNode *follow(const grouping *group, const xmlNode *node, const char *name,
                       const char *kind) {
    size_t at = osn_names_find(&group->ids, osn_dom_reference(node, name));
    if (at < group->named_count && osn_dom_is(group->named[at], kind))
        return group->named[at];
    group->file->scene->warnings[OSN_WARN_LOOSE_CHANNELS]++;
    return NULL;
}

/* `_private` marks what has moved into a clip. */
static bool gather(grouping *group, xmlNode *top, bool also_moved) {
    for (xmlNode *node = top; node; node = osn_dom_next(node, top)) {
        if (!osn_dom_is(node, "channel") || (node->_private && !also_moved))
            continue;
        if (!OSN_RESERVE(group->file->env, group->channels, group->channel_capacity,
                         group->channel_count + 1, group->error))
            return false;
        group->channels[group->channel_count++] = node;
    }
    return true;
}

static bool add_copy(const grouping *group, xmlNode *animation, xmlNode *original, const char *name,
                     const char *value) {
    xmlNode *copy = xmlDocCopyNode(original, original->doc, 1);
    original->_private = original;
    return made(group, copy) && xmlAddChild(animation, copy) &&
           made(group, xmlSetProp(copy, BAD_CAST name, BAD_CAST value));
}

/* Each channel gets a sampler of its own, since Assimp keeps one channel for each. */
static bool add_animation(grouping *group, const char *name) {
    xmlNode *animation = xmlNewChild(group->library, NULL, BAD_CAST "animation", NULL);
    if (!made(group, animation) ||
        !made(group, xmlSetProp(animation, BAD_CAST "name", BAD_CAST name)))
        return false;
    for (size_t i = group->first; i < group->end; i++) {
        xmlNode *sampler = follow(group, group->channels[i], "source", "sampler");
        char url[40];
        snprintf(url, sizeof url, "#(sampler)%012zu", group->copies++);
        if (group->copies > group->file->env->limits.file_bytes / COPY_BYTES + FEW_CHANNELS)
            return osn_fail(group->error, OSN_ERROR_LIMIT,
                            "the clips pass the limit on a file's bytes");
        if (sampler && (!add_copy(group, animation, sampler, "id", url + 1) ||
                        !add_copy(group, animation, group->channels[i], "source", url)))
            return false;
    }
    return true;
}

/* Assimp joins animations of one node each, unless two of them drive the same node. A clip that
 * could be joined to another therefore gets a duplicate, which prevents that and is never read. */
static bool add_clip(grouping *group, const char *name, float start, float end) {
    osn_collada *file = group->file;
    size_t at = file->clip_count;
    if (!OSN_RESERVE(file->env, file->clips, file->clip_capacity, at + 1, group->error) ||
        !(file->clips[at].name = osn_scene_text(file->scene, name, strlen(name), group->error)))
        return false;
    file->clips[at].start = start;
    file->clips[file->clip_count++].end = end;
    char mark[40];
    snprintf(mark, sizeof mark, CLIP_MARK "%zu", at);
    if (!add_animation(group, mark))
        return false;
    size_t loose = file->scene->warnings[OSN_WARN_LOOSE_CHANNELS];
    bool ok = group->end - group->first > FEW_CHANNELS || add_animation(group, CLIP_MARK "double");
    file->scene->warnings[OSN_WARN_LOOSE_CHANNELS] = loose;
    return ok;
}

static bool read_time(const grouping *group, const xmlNode *clip, const char *name, float *time) {
    const char *text = osn_dom_attribute(clip, name);
    *time = 0;
    return !*text || osn_float_from_text(text, time) ||
           osn_fail(group->error, OSN_ERROR_FORMAT, "line %ld: a clip's %s, \"%s\", is no number",
                    xmlGetLineNo(clip), name, text);
}

static bool take_clip(grouping *group, const xmlNode *clip) {
    group->first = group->channel_count = 0;
    for (const xmlNode *use = clip->children; use; use = use->next) {
        xmlNode *animation =
            osn_dom_is(use, "instance_animation") ? follow(group, use, "url", "animation") : NULL;
        if (animation && !gather(group, animation, true))
            return false;
    }
    const char *name = osn_dom_attribute(clip, "name");
    float start, end;
    group->end = group->channel_count;
    return read_time(group, clip, "start", &start) && read_time(group, clip, "end", &end) &&
           add_clip(group, *name ? name : osn_dom_attribute(clip, "id"), start, end);
}

static const char *outermost_name(const xmlNode *channel) {
    while (osn_dom_is(channel->parent, "animation"))
        channel = channel->parent;
    return osn_dom_attribute(channel, "name");
}

/* Moves `*text` past these bytes, if it starts with them. */
static bool skip(const char **text, const char *start, size_t length) {
    bool found = strncmp(*text, start, length) == 0;
    *text += found ? length : 0;
    return found;
}

/* Blender names an <animation> after its object, and has the action's name only in ids. The channel
 * for "OBJECT_BONE/transform" is in "OBJECT_ACTION_BONE_pose_matrix", and that is in
 * "action_container-OBJECT". Returns the length of `*action`, or 0 for any other channel. */
static size_t find_blender_action(const xmlNode *channel, const char **action) {
    static const char container[] = "action_container-", ending[] = "_pose_matrix";
    if (!osn_dom_is(channel->parent->parent, "animation"))
        return 0;
    const char *object = osn_dom_attribute(channel->parent->parent, "id");
    const char *bone = osn_dom_attribute(channel, "target");
    *action = osn_dom_attribute(channel->parent, "id");
    if (!skip(&object, container, strlen(container)) || !skip(&bone, object, strlen(object)) ||
        !skip(action, object, strlen(object)) || !skip(action, "_", 1))
        return 0;
    size_t bone_length = strcspn(bone, "/"), tail_length = bone_length + strlen(ending);
    if (strlen(*action) <= tail_length)
        return 0;
    size_t length = strlen(*action) - tail_length;
    const char *tail = *action + length;
    return skip(&tail, bone, bone_length) && strcmp(tail, ending) == 0 ? length : 0;
}

/* For the channels from `first` to `end`, which no <animation_clip> names. NULL on failure. */
static const char *name_run(const grouping *group) {
    const char *name = outermost_name(group->channels[group->first]);
    if (!*name || strcmp(name, outermost_name(group->channels[group->end - 1])) != 0)
        return "animation";
    for (size_t i = group->first; i < group->end; i++) {
        const char *action = NULL;
        size_t length = find_blender_action(group->channels[i], &action);
        if (length)
            return osn_scene_text(group->file->scene, action, length, group->error);
    }
    return name;
}

/* Sets `end` after the channels from `first` that drive no target twice and, if `by_name`, belong
 * to animations of one name. Where possible, an <animation> is not split. */
static bool find_run(grouping *group, bool by_name) {
    xmlNode *const *channels = group->channels;
    const osn_env *env = group->file->env;
    osn_names targets = {0};
    size_t end = group->first, whole = end;
    bool ok = true;
    for (; ok && end < group->channel_count; end++) {
        const char *target = osn_dom_attribute(channels[end], "target");
        if (end > group->first && channels[end]->parent != channels[end - 1]->parent)
            whole = end;
        if (osn_names_find(&targets, target) != OSN_ABSENT ||
            (by_name &&
             strcmp(outermost_name(channels[end]), outermost_name(channels[group->first])) != 0))
            break;
        ok = osn_names_put(&targets, env, target, 0, group->error);
    }
    group->end = end < group->channel_count && whole > group->first ? whole : end;
    osn_names_free(&targets, env);
    return ok;
}

/* Channels outside all clips play together. If two of them drive one target, the file means its
 * <animation> elements as clips. */
static bool take_rest(grouping *group) {
    group->first = group->channel_count = 0;
    if (!gather(group, group->root, false) || !find_run(group, false))
        return false;
    bool together = group->end == group->channel_count;
    for (; group->first < group->channel_count; group->first = group->end) {
        if (!together && !find_run(group, true))
            return false;
        const char *name = name_run(group);
        if (!name || !add_clip(group, name, 0, 0))
            return false;
    }
    return true;
}

static bool hide_originals(const grouping *group) {
    for (xmlNode *node = group->root; node; node = osn_dom_next(node, group->root))
        if ((node->_private || osn_dom_is(node, "animation_clip")) &&
            !osn_dom_hide(node, group->error))
            return false;
    return true;
}

bool osn_collada_group_clips(osn_collada *file, xmlDoc *document, osn_error *error) {
    grouping group = {.file = file,
                      .error = error,
                      .root = xmlDocGetRootElement(document),
                      .library =
                          xmlNewDocNode(document, NULL, BAD_CAST "library_animations", NULL)};
    bool ok = made(&group, group.library) && list_ids(&group);
    for (xmlNode *node = group.root; ok && node; node = osn_dom_next(node, group.root))
        ok = !osn_dom_is(node, "animation_clip") || take_clip(&group, node);
    ok = ok && take_rest(&group) && hide_originals(&group);
    xmlAddChild(group.root, group.library);
    osn_free(file->env, group.named);
    osn_free(file->env, group.channels);
    osn_names_free(&group.ids, file->env);
    return ok;
}

bool osn_collada_find_clip(const osn_collada *file, const char *name,
                           const osn_collada_clip **clip) {
    *clip = NULL;
    name = strrchr(name, CLIP_MARK[0]); /* Assimp may put another name before it */
    if (!file->clip_count || !name || strncmp(name, CLIP_MARK, strlen(CLIP_MARK)) != 0)
        return true;
    char *end;
    unsigned long index = strtoul(name + strlen(CLIP_MARK), &end, 10);
    if (!*end && index < file->clip_count)
        *clip = &file->clips[index];
    return *clip != NULL;
}
