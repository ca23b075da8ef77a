/* BVH's joints, with their offsets and channels. */
#include "exchange/bvh/reader.h"

#include "base/buffer.h"
#include "formats/io/encoding.h"

#define END_SITE "EndSite_"

static bool read_channel(osn_bvh_reader *reader, int node) {
    static const char *const names[OSN_TRANSFORM_PATHS][3] = {
        [OSN_PATH_POSITION] = {"Xposition", "Yposition", "Zposition"},
        [OSN_PATH_ROTATION] = {"Xrotation", "Yrotation", "Zrotation"},
        [OSN_PATH_SCALE] = {"Xscale", "Yscale", "Zscale"}};
    for (int i = 0; i < 3 * OSN_TRANSFORM_PATHS; i++) {
        if (!osn_bvh_accept(reader, names[i / 3][i % 3]))
            continue;
        if (!OSN_RESERVE(reader->source->env, reader->channels.items, reader->channels.capacity,
                         reader->channels.count + 1, reader->error))
            return false;
        reader->channels.items[reader->channels.count++] =
            (osn_bvh_channel){node, i % 3, (osn_key_path)(i / 3)};
        return true;
    }
    return osn_bvh_unexpected(reader, "a channel such as Xrotation");
}

static bool read_channels(osn_bvh_reader *reader, int node) {
    uint64_t count;
    bool ok = osn_bvh_count(reader, &count);
    for (uint64_t i = 0; ok && i < count; i++)
        ok = read_channel(reader, node);
    return ok;
}

static bool read_offset(osn_bvh_reader *reader, osn_scene_node *node) {
    osn_vec3 *offset = &node->parts.position;
    bool ok = osn_bvh_number(reader, &offset->x) && osn_bvh_number(reader, &offset->y) &&
              osn_bvh_number(reader, &offset->z);
    node->rest = osn_matrix_from_transform(&node->parts);
    return ok;
}

/* A name runs to the end of its line, so it may have blanks. An end site has its joint's. */
static const char *read_name(osn_bvh_reader *reader, int parent, bool end_site) {
    osn_scene *scene = reader->scene;
    osn_bvh_word name = {"", 0, 0};
    if (reader->word.length && *reader->word.text != '{') {
        osn_bvh_extend(reader);
        name = reader->word;
        osn_bvh_advance(reader);
    }
    if (!end_site)
        return osn_scene_text(scene, name.text, name.length, reader->error);
    const char *joint = scene->nodes.items[parent].name;
    char *text = osn_scene_take(scene, sizeof END_SITE + strlen(joint), 1, reader->error);
    if (text)
        memcpy((char *)memcpy(text, END_SITE, sizeof END_SITE) + strlen(END_SITE), joint,
               strlen(joint) + 1);
    return text;
}

/* Reads up to the joint's first child, and makes `node` that joint. */
static bool open_joint(osn_bvh_reader *reader, int *node, bool end_site) {
    osn_scene *scene = reader->scene;
    if (scene->nodes.count > reader->source->env->limits.bones)
        return osn_fail(reader->error, OSN_ERROR_LIMIT,
                        "line %zu: its joints pass the limit of %lu bones", reader->line,
                        (unsigned long)reader->source->env->limits.bones);
    const char *name = read_name(reader, *node, end_site);
    osn_transform identity = osn_transform_identity();
    if (!name || !osn_bvh_expect(reader, "{") ||
        (*node = osn_scene_add_node(scene, name, *node, &identity, reader->error)) == OSN_NO_NODE)
        return false;
    bool has_channels = osn_bvh_accept(reader, "CHANNELS");
    return (!has_channels || read_channels(reader, *node)) && osn_bvh_expect(reader, "OFFSET") &&
           read_offset(reader, &scene->nodes.items[*node]) &&
           (has_channels || !osn_bvh_accept(reader, "CHANNELS") || read_channels(reader, *node));
}

static bool read_hierarchy(osn_bvh_reader *reader) {
    if (!osn_bvh_expect(reader, "HIERARCHY") ||
        !osn_scene_add_root(reader->scene, "", reader->error))
        return false;
    bool ok = true;
    for (int node = 0; ok;) {
        bool any = reader->scene->nodes.count > 1;
        if (osn_bvh_accept(reader, node ? "JOINT" : "ROOT"))
            ok = open_joint(reader, &node, false);
        else if (node && (osn_bvh_accept(reader, "End") || osn_bvh_accept(reader, "EndSite")))
            ok = open_joint(reader, &node, true);
        else if (node && osn_bvh_accept(reader, "}"))
            node = reader->scene->nodes.items[node].parent;
        else if (!node && any)
            return osn_bvh_expect(reader, "MOTION");
        else
            ok = osn_bvh_unexpected(reader, node ? "JOINT, End Site or }" : "ROOT");
    }
    return false;
}

bool osn_read_bvh(const osn_import_source *source, osn_scene *scene, osn_error *error) {
    osn_bytes text;
    if (!osn_text_decode(source->env, source->data, source->size, source->env->names_encoding,
                         &text, error))
        return false;
    const char *start = (const char *)text.data;
    osn_bvh_reader reader = {.source = source,
                             .scene = scene,
                             .error = error,
                             .at = start,
                             .end = start + text.size,
                             .line = 1};
    osn_bvh_advance(&reader);
    bool ok = read_hierarchy(&reader) && osn_bvh_read_motion(&reader);
    osn_free(source->env, reader.channels.items);
    osn_bytes_release(&text);
    return ok;
}
