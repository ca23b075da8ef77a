/* The COLLADA document, rewritten so that Assimp passes on all of it. */
#include "exchange/collada/document.h"

#include "formats/io/encoding.h"
#include "formats/xml/libxml2.h"

#include <limits.h>
#include <stdio.h>

bool osn_dom_is(const xmlNode *node, const char *name) {
    return node->type == XML_ELEMENT_NODE && strcmp((const char *)node->name, name) == 0;
}

const char *osn_dom_text(const xmlNode *text) {
    return text && text->content ? (const char *)text->content : "";
}

const char *osn_dom_attribute(const xmlNode *node, const char *name) {
    for (const xmlAttr *at = node->type == XML_ELEMENT_NODE ? node->properties : NULL; at;
         at = at->next)
        if (strcmp((const char *)at->name, name) == 0)
            return osn_dom_text(at->children);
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
        text += strspn(text, OSN_DOM_BLANKS);
        size_t length = strcspn(text, OSN_DOM_BLANKS);
        snprintf(number, sizeof number, "%.*s", (int)length, text);
        if (length >= sizeof number || !osn_float_from_text(number, &matrix->m[i / 4][i % 4]))
            return false;
        text += length;
    }
    return true;
}

/* Assimp multiplies these into the inverse bind matrices. */
static bool keep_bind_shape(osn_collada *file, const xmlNode *node) {
    const char *geometry = osn_dom_reference(node->parent, "source");
    osn_matrix matrix;
    size_t at = file->shapes.count;
    if (!read_matrix(osn_dom_text(node->children), &matrix) ||
        osn_names_find(&file->shapes, geometry) != OSN_ABSENT)
        return true;
    if (!OSN_RESERVE(file->env, file->shape_matrices, file->shape_capacity, at + 1, file->error))
        return false;
    file->shape_matrices[at] = matrix;
    geometry = osn_scene_text(file->scene, geometry, strlen(geometry), file->error);
    return geometry && osn_names_put(&file->shapes, file->env, geometry, at, file->error);
}

/* Whether an animation's <source> names a way between keys that Assimp makes a straight line of. */
static bool is_curved(const xmlNode *node) {
    static const char *const ways[] = {"STEP", "BEZIER", "HERMITE", "BSPLINE", "CARDINAL"};
    if (!osn_dom_is(node, "source") || !osn_dom_is(node->parent, "animation"))
        return false;
    for (const xmlNode *array = node->children; array; array = array->next)
        for (size_t i = 0; osn_dom_is(array, "Name_array") && i < OSN_COUNT_OF(ways); i++)
            if (strstr(osn_dom_text(array->children), ways[i]))
                return true;
    return false;
}

static bool rewrite(osn_collada *file, xmlDoc *document, osn_buffer *text) {
    xmlNode *root = xmlDocGetRootElement(document);
    if (!osn_collada_check_limits(file, root) || !osn_collada_lift_morphs(file, root))
        return false;
    for (xmlNode *node = root; node; node = osn_dom_next(node, root)) {
        file->scene->warnings[OSN_WARN_STRAIGHTENED] += is_curved(node);
        if (osn_dom_is(node, "bind_shape_matrix") && !keep_bind_shape(file, node))
            return false;
    }
    if (!osn_collada_group_clips(file, document, file->error))
        return false;
    xmlChar *bytes = NULL;
    int size = 0;
    xmlDocDumpMemoryEnc(document, &bytes, &size, "UTF-8");
    osn_buffer_append(text, bytes, bytes ? (size_t)size : 0);
    xmlFree(bytes);
    return (size > 0 && !text->failed) || osn_fail(file->error, OSN_ERROR_MEMORY, "out of memory");
}

/* Assimp rejects blanks before an element's first number. */
static void trim_numbers(osn_buffer *text) {
    size_t size = 0, tag_end = 0; /* while only blanks have followed it */
    for (size_t i = 0; i < text->size; i++) {
        unsigned char byte = text->data[i];
        if (tag_end && byte && strchr("0123456789+-.", byte))
            size = tag_end;
        text->data[size++] = byte;
        tag_end = byte == '>' ? size : osn_is_space(byte) ? tag_end : 0;
    }
    text->size = size;
}

/* Assimp reads some XML that is not well-formed. Such a file goes to it unchecked, so it may not
 * instance nodes, which can take any amount of memory. */
static bool pass_on(osn_collada *file, const void *data, size_t size, int line, osn_buffer *text) {
    osn_bytes plain;
    if (!osn_text_decode(file->env, data, size, NULL, &plain, file->error))
        return false;
    osn_buffer_append(text, plain.data, strlen((const char *)plain.data));
    osn_bytes_release(&plain);
    file->ungrouped = true;
    const char *all = osn_buffer_text(text);
    if (!all)
        return osn_fail(file->error, OSN_ERROR_MEMORY, "out of memory");
    return !strstr(all, "<instance_node") ||
           osn_fail(file->error, OSN_ERROR_FORMAT, "line %d: the XML is not well-formed", line);
}

bool osn_collada_rewrite(osn_collada *file, const void *data, size_t size, osn_buffer *text) {
    if (size > INT_MAX)
        return osn_fail(file->error, OSN_ERROR_LIMIT, "XML may have at most 2 GiB");
    file->source_size = size;
    osn_libxml2_scope scope = osn_libxml2_begin(NULL, NULL);
    xmlParserCtxt *parser = xmlNewParserCtxt();
    xmlDoc *document = NULL;
    bool ok = parser || osn_fail(file->error, OSN_ERROR_MEMORY, "out of memory");
    if (ok) {
        parser->sax->entityDecl = NULL; /* so that no entity can grow, or name a file */
        document = xmlCtxtReadMemory(parser, data, (int)size, NULL, NULL,
                                     XML_PARSE_NONET | XML_PARSE_HUGE | XML_PARSE_BIG_LINES);
        const xmlError *fault = xmlCtxtGetLastError(parser);
        ok = document ? rewrite(file, document, text)
                      : pass_on(file, data, size, fault ? fault->line : 1, text);
    }
    xmlFreeDoc(document);
    xmlFreeParserCtxt(parser);
    osn_libxml2_end(scope);
    trim_numbers(text);
    return ok;
}
