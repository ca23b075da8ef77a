/* Morph controllers. Assimp 5.2 rejects them, and later versions lose their keys. So each is
 * hidden, what used it gets the plain geometry, and each target becomes a node that Assimp does
 * read. */
#include "exchange/collada/document.h"

#include "base/text/number.h"

#include <stdio.h>
#include <stdlib.h>

enum { MARK_BYTES = 64, TARGET_BYTES = 4096 }; /* the second is about what its node takes */

typedef struct lifting {
    osn_collada *file;
    osn_names ids; /* to a morph, from its controller and its weights */
} lifting;

static bool made(const osn_collada *file, const void *object) {
    return object || osn_fail(file->error, OSN_ERROR_MEMORY, "out of memory");
}

static xmlNode *find_child(const xmlNode *parent, const char *name, const char *key,
                           const char *value) {
    for (xmlNode *child = parent ? parent->children : NULL; child; child = child->next)
        if (osn_dom_is(child, name) && (!key || strcmp(osn_dom_attribute(child, key), value) == 0))
            return child;
    return NULL;
}

/* The array behind one of the morph's inputs, or NULL. */
static xmlNode *find_array(const xmlNode *morph, const char *semantic, const char *kind) {
    xmlNode *input =
        find_child(find_child(morph, "targets", NULL, NULL), "input", "semantic", semantic);
    return input ? find_child(find_child(morph, "source", "id", osn_dom_reference(input, "source")),
                              kind, NULL, NULL)
                 : NULL;
}

static bool put_id(lifting *lift, const xmlNode *node, size_t morph) {
    const char *id = osn_dom_attribute(node, "id");
    return !*id || osn_names_put(&lift->ids, lift->file->env, id, morph, lift->file->error);
}

static bool list_targets(osn_collada *file, const char *names, const char *weights) {
    for (names += strspn(names, OSN_DOM_BLANKS); *names; names += strspn(names, OSN_DOM_BLANKS)) {
        size_t length = strcspn(names, OSN_DOM_BLANKS);
        osn_collada_target target = {osn_scene_text(file->scene, names, length, file->error),
                                     file->morphs.count, 0, NULL};
        names += length;
        weights += strspn(weights, OSN_DOM_BLANKS);
        const char *end = weights + strcspn(weights, OSN_DOM_BLANKS);
        if (end > weights && osn_parse_float(weights, end, '.', &target.weight) != end)
            return osn_fail(file->error, OSN_ERROR_FORMAT, "a morph's weight is no number");
        weights = end;
        if (!target.name || !OSN_RESERVE(file->env, file->targets.items, file->targets.capacity,
                                         file->targets.count + 1, file->error))
            return false;
        file->targets.items[file->targets.count++] = target;
    }
    return true;
}

static bool take_morph(lifting *lift, xmlNode *node) {
    osn_collada *file = lift->file;
    const xmlNode *names = find_array(node, "MORPH_TARGET", "IDREF_array");
    const xmlNode *weights = find_array(node, "MORPH_WEIGHT", "float_array");
    names = names ? names : find_array(node, "MORPH_TARGET", "Name_array");
    const char *geometry = osn_dom_reference(node, "source");
    size_t at = file->morphs.count, first = file->targets.count;
    file->scene->warnings[OSN_WARN_DROPPED_MORPHS] += !names;
    if (!(geometry = osn_scene_text(file->scene, geometry, strlen(geometry), file->error)) ||
        !list_targets(file, osn_dom_text(names ? names->children : NULL),
                      osn_dom_text(weights ? weights->children : NULL)) ||
        !OSN_RESERVE(file->env, file->morphs.items, file->morphs.capacity, at + 1, file->error))
        return false;
    file->morphs.items[file->morphs.count++] =
        (osn_collada_morph){geometry, strcmp(osn_dom_attribute(node, "method"), "RELATIVE") == 0,
                            first, file->targets.count - first, 0};
    return put_id(lift, node->parent, at) &&
           (!weights || (put_id(lift, weights, at) && put_id(lift, weights->parent, at))) &&
           osn_dom_hide(node->parent, file->error);
}

static bool set_reference(const osn_collada *file, xmlNode *node, const char *key, const char *id) {
    osn_buffer url = {.env = file->env};
    osn_buffer_append_text(&url, "#");
    osn_buffer_append_text(&url, id);
    const char *text = osn_buffer_text(&url);
    bool ok = made(file, text) && made(file, xmlSetProp(node, BAD_CAST key, BAD_CAST text));
    osn_buffer_free(&url);
    return ok;
}

static xmlNode *add_marked(const osn_collada *file, xmlNode *parent, const char *mark,
                           size_t number) {
    char id[MARK_BYTES];
    snprintf(id, sizeof id, "%s%zu", mark, number);
    xmlNode *node = xmlNewChild(parent, NULL, BAD_CAST "node", NULL);
    return made(file, node) && made(file, xmlSetProp(node, BAD_CAST "id", BAD_CAST id)) ? node
                                                                                        : NULL;
}

static bool add_targets(const osn_collada *file, xmlNode *scene) {
    if (!osn_scene_charge(file->scene, file->targets.count, TARGET_BYTES, file->error))
        return false;
    for (size_t i = 0; i < file->targets.count; i++) {
        xmlNode *node = add_marked(file, scene, OSN_TARGET_MARK, i);
        if (!node)
            return false;
        xmlNode *weight = xmlNewChild(node, NULL, BAD_CAST "translate", BAD_CAST "0 0 0");
        xmlNode *geometry = xmlNewChild(node, NULL, BAD_CAST "instance_geometry", NULL);
        if (!made(file, weight) || !made(file, geometry) ||
            !made(file, xmlSetProp(weight, BAD_CAST "sid", BAD_CAST "weight")) ||
            !set_reference(file, geometry, "url", file->targets.items[i].name))
            return false;
    }
    return true;
}

/* A weight's channel has a target such as "weights(2)" or "controller/weights(2)". */
static bool redirect_channel(const lifting *lift, xmlNode *channel) {
    const osn_collada *file = lift->file;
    const char *target = osn_dom_attribute(channel, "target"), *number = strchr(target, '(');
    char *id = osn_string_copy_n(file->env, target, strcspn(target, "/("), file->error);
    if (!id)
        return false;
    size_t at = osn_names_find(&lift->ids, id);
    osn_free(file->env, id);
    size_t index = number ? (size_t)strtoul(number + 1, NULL, 10) : SIZE_MAX;
    if (at == OSN_ABSENT || index >= file->morphs.items[at].target_count) {
        file->scene->warnings[OSN_WARN_LOOSE_CHANNELS] += at != OSN_ABSENT || !strchr(target, '/');
        return true;
    }
    char text[MARK_BYTES];
    snprintf(text, sizeof text, OSN_TARGET_MARK "%zu/weight.X",
             file->morphs.items[at].first_target + index);
    return made(file, xmlSetProp(channel, BAD_CAST "target", BAD_CAST text));
}

/* `skins` leads to a morph from each skin over it. */
static bool redirect(const lifting *lift, const osn_names *skins, xmlNode *node) {
    const osn_collada *file = lift->file;
    if (osn_dom_is(node, "visual_scene"))
        return add_targets(file, node);
    if (osn_dom_is(node, "channel"))
        return redirect_channel(lift, node);
    if (!osn_dom_is(node, "instance_controller"))
        return true;
    size_t plain = osn_names_find(&lift->ids, osn_dom_reference(node, "url"));
    size_t at = plain == OSN_ABSENT ? osn_names_find(skins, osn_dom_reference(node, "url")) : plain;
    return at == OSN_ABSENT ||
           (add_marked(file, node->parent, OSN_MORPH_MARK, at) &&
            (plain == OSN_ABSENT ||
             set_reference(file, node, "url", file->morphs.items[at].geometry)));
}

bool osn_collada_lift_morphs(osn_collada *file, xmlNode *root) {
    lifting lift = {file, {0}};
    osn_names skins = {0};
    bool ok = true;
    for (xmlNode *node = root; ok && node; node = osn_dom_next(node, root))
        ok = !osn_dom_is(node, "morph") || take_morph(&lift, node);
    for (xmlNode *node = root; ok && lift.ids.count && node; node = osn_dom_next(node, root)) {
        size_t at = osn_names_find(&lift.ids, osn_dom_reference(node, "source"));
        ok = !osn_dom_is(node, "skin") || at == OSN_ABSENT ||
             (osn_names_put(&skins, file->env, osn_dom_attribute(node->parent, "id"), at,
                            file->error) &&
              set_reference(file, node, "source", file->morphs.items[at].geometry));
    }
    for (xmlNode *node = root; ok && lift.ids.count && node; node = osn_dom_next(node, root))
        ok = redirect(&lift, &skins, node);
    osn_names_free(&lift.ids, file->env);
    osn_names_free(&skins, file->env);
    return ok;
}
