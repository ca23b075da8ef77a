#include "exchange/assimp/collada_tree.h"

#include "formats/xml/libxml2.h"

#include <assimp/version.h>

#include <limits.h>
#include <stdio.h>

#define BLANKS " \t\r\n"

bool osn_dom_is(const xmlNode *node, const char *name) {
    return node->type == XML_ELEMENT_NODE && strcmp((const char *)node->name, name) == 0;
}

static const char *text_of(const xmlNode *text) {
    return text && text->content ? (const char *)text->content : "";
}

const char *osn_dom_attribute(const xmlNode *node, const char *name) {
    for (const xmlAttr *at = node->properties; at; at = at->next)
        if (strcmp((const char *)at->name, name) == 0)
            return text_of(at->children);
    return "";
}

const char *osn_dom_reference(const xmlNode *node, const char *name) {
    const char *url = osn_dom_attribute(node, name);
    return url + (*url == '#');
}

bool osn_dom_hide(xmlNode *node, osn_error *error) {
    xmlNodeSetName(node, BAD_CAST "hidden");
    return node->name || osn_fail(error, OSN_ERROR_MEMORY, "out of memory");
}

xmlNode *osn_dom_next(xmlNode *node, const xmlNode *top) {
    static const char *const entered[] = {"animation",
                                          "library_animations",
                                          "library_animation_clips",
                                          "library_controllers",
                                          "controller",
                                          "skin",
                                          "library_nodes",
                                          "library_visual_scenes",
                                          "visual_scene",
                                          "node"};
    for (size_t i = 0; node->children && i < OSN_COUNT_OF(entered); i++)
        if (node == top || osn_dom_is(node, entered[i]))
            return node->children;
    while (node != top && !node->next)
        node = node->parent;
    return node == top ? NULL : node->next;
}

/* The first three rows. */
static bool read_matrix(const char *text, osn_matrix *matrix) {
    for (int i = 0; i < 12; i++) {
        char number[64];
        text += strspn(text, BLANKS);
        size_t length = strcspn(text, BLANKS);
        snprintf(number, sizeof number, "%.*s", (int)length, text);
        if (length >= sizeof number || !osn_float_from_text(number, &matrix->m[i / 4][i % 4]))
            return false;
        text += length;
    }
    return true;
}

/* Assimp multiplies these into the inverse bind matrices. */
static bool note_bind_shape(osn_foreign *source, const xmlNode *node, osn_error *error) {
    osn_bind_shape shape;
    if (!read_matrix(text_of(node->children), &shape.matrix))
        return true;
    if (!OSN_RESERVE(source->env, source->shapes, source->shape_capacity, source->shape_count + 1,
                     error) ||
        !(shape.geometry =
              osn_string_copy(source->env, osn_dom_reference(node->parent, "source"), error)))
        return false;
    source->shapes[source->shape_count++] = shape;
    return true;
}

/* Assimp 5.2 rejects any file with a morph controller. So that the rest can be read, each is put
 * out of its sight, and what used it gets the plain geometry. */
static bool drop_morphs(osn_foreign *source, xmlNode *root, osn_error *error) {
    const char **geometries = NULL;
    size_t capacity = 0;
    osn_names morphs = {0};
    bool ok = true;
    for (xmlNode *node = root; ok && node; node = osn_dom_next(node, root)) {
        if (!osn_dom_is(node, "morph"))
            continue;
        size_t at = source->dropped_morphs++;
        ok =
            OSN_RESERVE(source->env, geometries, capacity, at + 1, error) &&
            osn_names_put(&morphs, source->env, osn_dom_attribute(node->parent, "id"), at, error) &&
            osn_dom_hide(node->parent, error);
        if (ok)
            geometries[at] = osn_dom_attribute(node, "source");
    }
    for (xmlNode *node = root; ok && geometries && node; node = osn_dom_next(node, root)) {
        const char *link = osn_dom_is(node, "skin")                  ? "source"
                           : osn_dom_is(node, "instance_controller") ? "url"
                                                                     : NULL;
        size_t at = link ? osn_names_find(&morphs, osn_dom_reference(node, link)) : OSN_ABSENT;
        ok = at == OSN_ABSENT || xmlSetProp(node, BAD_CAST link, BAD_CAST geometries[at]) ||
             osn_fail(error, OSN_ERROR_MEMORY, "out of memory");
    }
    osn_names_free(&morphs, source->env);
    osn_free(source->env, geometries);
    return ok;
}

/* Whether an animation's <source> names a way between keys that Assimp makes a straight line of. */
static bool is_curved(const xmlNode *node) {
    static const char *const ways[] = {"STEP", "BEZIER", "HERMITE", "BSPLINE", "CARDINAL"};
    if (!osn_dom_is(node, "source") || !osn_dom_is(node->parent, "animation"))
        return false;
    for (const xmlNode *array = node->children; array; array = array->next)
        for (size_t i = 0; osn_dom_is(array, "Name_array") && i < OSN_COUNT_OF(ways); i++)
            if (strstr(text_of(array->children), ways[i]))
                return true;
    return false;
}

static bool rewrite(osn_foreign *source, xmlDoc *document, osn_buffer *text, osn_error *error) {
    xmlNode *root = xmlDocGetRootElement(document);
    if (aiGetVersionMajor() == 5 && aiGetVersionMinor() == 2 && !drop_morphs(source, root, error))
        return false;
    for (xmlNode *node = root; node; node = osn_dom_next(node, root)) {
        source->straightened += is_curved(node);
        if (osn_dom_is(node, "bind_shape_matrix") && !note_bind_shape(source, node, error))
            return false;
    }
    if (!osn_foreign_group_clips(source, document, error))
        return false;
    xmlChar *bytes = NULL;
    int size = 0;
    xmlDocDumpMemoryEnc(document, &bytes, &size, "UTF-8");
    osn_buffer_append(text, bytes, bytes ? (size_t)size : 0);
    xmlFree(bytes);
    return (size > 0 && !text->failed) || osn_fail(error, OSN_ERROR_MEMORY, "out of memory");
}

/* No entity is ever declared, so none can grow or name a file. */
static xmlDoc *parse(const osn_foreign *source, xmlParserCtxt *parser) {
    parser->sax->entityDecl = NULL;
    return source->size > INT_MAX
               ? NULL
               : xmlCtxtReadMemory(parser, (const char *)source->data, (int)source->size, NULL,
                                   NULL, XML_PARSE_NONET | XML_PARSE_HUGE | XML_PARSE_BIG_LINES);
}

bool osn_foreign_rewrite_xml(osn_foreign *source, osn_buffer *text, osn_error *error) {
    osn_libxml2_scope scope = osn_libxml2_begin(NULL, NULL);
    xmlParserCtxt *parser = xmlNewParserCtxt();
    xmlDoc *document = parser ? parse(source, parser) : NULL;
    source->ungrouped = !document;
    bool ok = !document || rewrite(source, document, text, error);
    xmlFreeDoc(document);
    xmlFreeParserCtxt(parser);
    osn_libxml2_end(scope);
    return ok;
}
