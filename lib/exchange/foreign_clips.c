/* COLLADA's clips. Assimp 5.2 ignores <animation_clip>, and groups channels by their lengths, so
 * that one clip can fall into many. The document is rewritten with an <animation> for each clip. */
#include "exchange/foreign.h"

#include "base/os_thread.h"

#include <libxml/globals.h>
#include <libxml/parser.h>

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#define CLIP_MARK "(clip) "

enum {
    FEW_CHANNELS = 64, /* more than one node has */
    COPY_BYTES = 1024  /* about what a channel and its sampler take */
};

#if LIBXML_VERSION >= 21200
typedef const xmlError parser_error;
#else
typedef xmlError parser_error;
#endif

typedef struct grouping {
    osn_foreign *source;
    osn_error *error;
    xmlNode *root, *library; /* which takes the new animations, and is not yet in the tree */
    xmlNode **named;
    size_t named_count, named_capacity;
    osn_names ids;
    xmlNode **channels; /* of the clip at hand */
    size_t channel_count, channel_capacity, copies;
} grouping;

static bool is(const xmlNode *node, const char *name) {
    return node->type == XML_ELEMENT_NODE && strcmp((const char *)node->name, name) == 0;
}

static const char *attribute(const xmlNode *node, const char *name) {
    const xmlAttr *found = xmlHasProp(node, BAD_CAST name);
    return found && found->children && found->children->content
               ? (const char *)found->children->content
               : "";
}

/* In document order below `top`, entering only what can hold channels or clips. */
static xmlNode *next(xmlNode *node, const xmlNode *top) {
    if (node->children && (node == top || is(node, "animation") || is(node, "library_animations") ||
                           is(node, "library_animation_clips")))
        return node->children;
    while (node != top && !node->next)
        node = node->parent;
    return node == top ? NULL : node->next;
}

static bool made(const grouping *group, const void *object) {
    return object || osn_fail(group->error, OSN_ERROR_MEMORY, "out of memory");
}

static bool list_ids(grouping *group) {
    const osn_env *env = group->source->env;
    for (xmlNode *node = group->root; node; node = next(node, group->root)) {
        if (!is(node, "animation") && !is(node, "sampler"))
            continue;
        size_t at = group->named_count++;
        if (!OSN_RESERVE(env, group->named, group->named_capacity, at + 1, group->error) ||
            !osn_names_put(&group->ids, env, attribute(node, "id"), at, group->error))
            return false;
        group->named[at] = node;
    }
    return true;
}

/* The element of this kind that an attribute refers to. One that is missing is counted. */
static xmlNode *follow(const grouping *group, const xmlNode *node, const char *name,
                       const char *kind) {
    const char *url = attribute(node, name);
    size_t at = osn_names_find(&group->ids, url + (*url == '#'));
    if (at != OSN_ABSENT && is(group->named[at], kind))
        return group->named[at];
    group->source->loose_references++;
    return NULL;
}

/* `_private` marks what has moved into a clip. */
static bool gather(grouping *group, xmlNode *top, bool also_moved) {
    for (xmlNode *node = top; node; node = next(node, top)) {
        if (!is(node, "channel") || (node->_private && !also_moved))
            continue;
        if (!OSN_RESERVE(group->source->env, group->channels, group->channel_capacity,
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
    for (size_t i = 0; i < group->channel_count; i++) {
        xmlNode *sampler = follow(group, group->channels[i], "source", "sampler");
        char url[40];
        snprintf(url, sizeof url, "#(sampler)%012zu", group->copies++);
        if (group->copies > group->source->env->limits.file_bytes / COPY_BYTES + FEW_CHANNELS)
            return osn_fail(group->error, OSN_ERROR_LIMIT,
                            "the clips pass the limit on a file's bytes");
        if (sampler && (!add_copy(group, animation, sampler, "id", url + 1) ||
                        !add_copy(group, animation, group->channels[i], "source", url)))
            return false;
    }
    return true;
}

/* Assimp joins animations of one node each, unless two of them drive the same node. So a clip that
 * may be such gets a double, which is never read. */
static bool add_clip(grouping *group, const char *name, float start, float end) {
    osn_foreign *source = group->source;
    size_t at = source->clip_count;
    if (!OSN_RESERVE(source->env, source->clips, source->clip_capacity, at + 1, group->error) ||
        !(source->clips[at].name = osn_string_copy(source->env, name, group->error)))
        return false;
    source->clips[at].start = start;
    source->clips[source->clip_count++].end = end;
    char mark[40];
    snprintf(mark, sizeof mark, CLIP_MARK "%zu", at);
    if (!add_animation(group, mark))
        return false;
    size_t loose = source->loose_references;
    bool ok = group->channel_count > FEW_CHANNELS || add_animation(group, CLIP_MARK "double");
    source->loose_references = loose;
    group->channel_count = 0;
    return ok;
}

static bool read_time(const grouping *group, const xmlNode *clip, const char *name, float *time) {
    const char *text = attribute(clip, name);
    *time = 0;
    return !*text || osn_float_from_text(text, time) ||
           osn_fail(group->error, OSN_ERROR_FORMAT, "line %ld: a clip's %s, \"%s\", is no number",
                    xmlGetLineNo(clip), name, text);
}

static bool take_clip(grouping *group, const xmlNode *clip) {
    for (const xmlNode *use = clip->children; use; use = use->next) {
        xmlNode *animation =
            is(use, "instance_animation") ? follow(group, use, "url", "animation") : NULL;
        if (animation && !gather(group, animation, true))
            return false;
    }
    const char *name = attribute(clip, "name");
    float start, end;
    return read_time(group, clip, "start", &start) && read_time(group, clip, "end", &end) &&
           add_clip(group, *name ? name : attribute(clip, "id"), start, end);
}

/* The name of the one outermost <animation> that holds all these channels, if there is one. */
static const char *common_name(const grouping *group) {
    const xmlNode *ends[] = {group->channels[0], group->channels[group->channel_count - 1]};
    for (size_t i = 0; i < OSN_COUNT_OF(ends); i++)
        while (is(ends[i]->parent, "animation"))
            ends[i] = ends[i]->parent;
    const char *name = ends[0] == ends[1] ? attribute(ends[0], "name") : "";
    return *name ? name : "animation";
}

/* Channels outside all clips play together. If two of them drive one target, the file means its
 * <animation> elements as clips, which is how Assimp takes them. */
static bool take_rest(grouping *group) {
    if (!gather(group, group->root, false))
        return false;
    osn_names targets = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < group->channel_count; i++)
        ok = osn_names_put(&targets, group->source->env, attribute(group->channels[i], "target"), i,
                           group->error);
    bool together = group->channel_count && targets.count == group->channel_count;
    osn_names_free(&targets, group->source->env);
    return ok && (!together || add_clip(group, common_name(group), 0, 0));
}

/* What has moved, and the clips themselves, get a name that no version of Assimp reads. */
static bool hide_originals(const grouping *group) {
    for (xmlNode *node = group->root, *after; node; node = after) {
        after = next(node, group->root);
        if (node->_private || is(node, "animation_clip")) {
            xmlNodeSetName(node, BAD_CAST "moved");
            if (!made(group, node->name))
                return false;
        }
    }
    return true;
}

static bool dump(const grouping *group, osn_buffer *text) {
    xmlChar *bytes = NULL;
    int size = 0;
    xmlDocDumpMemoryEnc(group->root->doc, &bytes, &size, "UTF-8");
    osn_buffer_append(text, bytes, bytes ? (size_t)size : 0);
    bool ok = made(group, bytes) && made(group, osn_buffer_text(text));
    xmlFree(bytes);
    return ok;
}

static bool regroup(osn_foreign *source, xmlDoc *document, osn_buffer *text, osn_error *error) {
    grouping group = {.source = source,
                      .error = error,
                      .root = xmlDocGetRootElement(document),
                      .library = xmlNewDocNode(document, NULL, BAD_CAST "library_animations", NULL)};
    bool ok = made(&group, group.library) && list_ids(&group);
    for (xmlNode *node = group.root; ok && node; node = next(node, group.root))
        ok = !is(node, "animation_clip") || take_clip(&group, node);
    ok = ok && take_rest(&group) && hide_originals(&group);
    xmlAddChild(group.root, group.library);
    ok = ok && (!source->clip_count || dump(&group, text));
    osn_free(source->env, group.named);
    osn_free(source->env, group.channels);
    osn_names_free(&group.ids, source->env);
    return ok;
}

static void ignore(void *user, parser_error *fault) {
    (void)user, (void)fault;
}

/* No entity is ever declared, so none can grow or name a file. */
static xmlDoc *parse(const osn_foreign *source, xmlParserCtxt *parser) {
    parser->sax->entityDecl = NULL;
    return source->size > INT_MAX
               ? NULL
               : xmlCtxtReadMemory(parser, (const char *)source->data, (int)source->size, NULL,
                                   NULL, XML_PARSE_NONET | XML_PARSE_HUGE | XML_PARSE_BIG_LINES);
}

bool osn_foreign_group_clips(osn_foreign *source, osn_buffer *text, osn_error *error) {
    static osn_mutex starting = OSN_MUTEX_INITIALISER;
    osn_mutex_lock(&starting);
    xmlInitParser();
    osn_mutex_unlock(&starting);
    xmlStructuredErrorFunc host_handler = xmlStructuredError;
    void *host_context = xmlStructuredErrorContext;
    xmlSetStructuredErrorFunc(NULL, ignore);
    xmlParserCtxt *parser = xmlNewParserCtxt();
    xmlDoc *document = parser ? parse(source, parser) : NULL;
    source->ungrouped = !document;
    bool ok = !document || regroup(source, document, text, error);
    xmlFreeDoc(document);
    xmlFreeParserCtxt(parser);
    xmlSetStructuredErrorFunc(host_context, host_handler);
    return ok;
}

bool osn_foreign_find_clip(const osn_foreign *source, const char *name,
                           const osn_foreign_clip **clip) {
    *clip = NULL;
    name = strrchr(name, CLIP_MARK[0]); /* Assimp may put another name before it */
    if (!source->clip_count || !name || strncmp(name, CLIP_MARK, strlen(CLIP_MARK)) != 0)
        return true;
    char *end;
    unsigned long index = strtoul(name + strlen(CLIP_MARK), &end, 10);
    if (!*end && index < source->clip_count)
        *clip = &source->clips[index];
    return *clip != NULL;
}
