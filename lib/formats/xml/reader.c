#include "formats/xml/state.h"

#include "formats/io/encoding.h"
#include "formats/xml/libxml2.h"
#include "formats/xml/text.h"

enum {
    DEEPEST_TABLE = 32,
    LIBXML2_DEPTH = 256,
    LIBXML2_VALUE_BYTES = 10000000,
    READ_AHEAD = 65536, /* more than libxml2 reads past its place */
    MOST_NAMED_WARNINGS = 8,
    /* libxml2 slows down with the number of different names, and of attribute defaults. */
    MOST_NAMES = 10000,
    MOST_DEFAULTS = 256
};

typedef struct frame {
    const osn_xml_element *element;
    size_t line;
    uint32_t seen; /* a bit for each entry of its table */
} frame;

typedef struct match {
    const osn_xml_element *entry;
    const xmlChar *name;
} match;

typedef struct walk {
    osn_xml xml;
    void *user;
    xmlParserCtxtPtr parser;
    osn_xml_source source;
    size_t fed, defaults;
    const osn_xml_element *root;
    frame frames[DEEPEST_TABLE];
    size_t depth;   /* of elements that are being read */
    size_t skipped; /* the depth below those, inside one that is not */
    const xmlChar *unknown[MOST_NAMED_WARNINGS];
    size_t unknown_count;
    match matches[64];
} walk;

static osn_task *here(walk *state) {
    state->xml.task->place = state->source.lines_before + (size_t)state->parser->input->line;
    return state->xml.task;
}

static void stop_if_failed(walk *state) {
    if (state->xml.task->failed)
        xmlStopParser(state->parser);
}

/* The first few unknown names each get a warning of their own. libxml2 keeps one copy of a name. */
static const void *kind_for(walk *state, const xmlChar *name) {
    size_t i = 0;
    while (i < state->unknown_count && state->unknown[i] != name)
        i++;
    if (i == MOST_NAMED_WARNINGS)
        return state;
    state->unknown_count += i == state->unknown_count;
    state->unknown[i] = name;
    return name;
}

static void check_name_count(walk *state) {
    if (xmlDictSize(state->parser->dict) > MOST_NAMES)
        osn_task_fail(here(state), OSN_ERROR_LIMIT,
                      "the XML is past the limit of %d different element and attribute names",
                      MOST_NAMES);
}

/* libxml2 keeps one copy of each name, so a match that was seen before needs no comparing. */
static bool is_entry(walk *state, const osn_xml_element *entry, const xmlChar *name) {
    match *known = &state->matches[(uintptr_t)entry / sizeof *entry % OSN_COUNT_OF(state->matches)];
    if (known->entry == entry && known->name == name)
        return true;
    if (entry->name[0] != (char)name[0] || strcmp(entry->name, (const char *)name) != 0)
        return false;
    *known = (match){entry, name};
    return true;
}

/* NULL for an element that is to be skipped. */
static const osn_xml_element *find_child(walk *state, const xmlChar *name, bool prefixed) {
    osn_task *task = state->xml.task;
    frame *parent = &state->frames[state->depth - 1];
    const osn_xml_element *table = prefixed ? NULL : parent->element->children;
    for (unsigned i = 0; table && table[i].name; i++) {
        if (!is_entry(state, &table[i], name))
            continue;
        if (table[i].flags & OSN_XML_ONCE && parent->seen >> i & 1)
            osn_task_broken(task, "<%s> has a second <%s>", parent->element->name, name);
        parent->seen |= UINT32_C(1) << i;
        return table[i].flags & OSN_XML_IGNORED || task->failed ? NULL : &table[i];
    }
    osn_task_warn_as(task, kind_for(state, name), "the unknown element <%s> in <%s> is left out",
                     name, parent->element->name);
    return NULL;
}

/* libxml2 reports the start of an element before it notices that the tag never closes. */
static bool tag_is_whole(const walk *state) {
    const xmlChar *next = state->parser->input->cur;
    return next[0] == '>' || (next[0] == '/' && next[1] == '>');
}

static const osn_xml_element *find_element(walk *state, const xmlChar *name, bool prefixed) {
    osn_task *task = here(state);
    if (state->depth + state->skipped >= task->env.limits.xml_depth ||
        state->depth == DEEPEST_TABLE) {
        osn_task_fail(task, OSN_ERROR_LIMIT, "XML nesting is deeper than the limit of %u",
                      (unsigned)task->env.limits.xml_depth);
        return NULL;
    }
    if (state->skipped || task->failed || !tag_is_whole(state))
        return NULL;
    if (state->depth)
        return find_child(state, name, prefixed);
    if (strcmp(state->root->name, (const char *)name) == 0)
        return state->root;
    osn_task_broken(task, "the root element is <%s>, not <%s>", name, state->root->name);
    return NULL;
}

static void warn_of_attributes(walk *state) {
    const osn_xml *xml = &state->xml;
    for (size_t i = 0; i < xml->attribute_count && i < 64; i++) {
        const xmlChar **attribute = xml->attributes + i * OSN_XML_FIELDS;
        if (!(xml->asked >> i & 1) && !attribute[OSN_XML_PREFIX])
            osn_task_warn_as(xml->task, kind_for(state, attribute[OSN_XML_NAME]),
                             "the unknown attribute \"%s\" of <%s> is left out",
                             attribute[OSN_XML_NAME], xml->element);
    }
}

static void on_begin(void *user, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
                     int namespace_count, const xmlChar **namespaces, int attribute_count,
                     int defaulted_count, const xmlChar **attributes) {
    (void)uri;
    (void)namespaces;
    walk *state = user;
    osn_xml *xml = &state->xml;
    const osn_xml_element *element = find_element(state, name, prefix != NULL);
    if (element) {
        state->frames[state->depth++] = (frame){.element = element, .line = xml->task->place};
        xml->element = element->name;
        xml->attributes = attributes;
        xml->attribute_count = (size_t)(attribute_count - defaulted_count);
        xml->asked = 0;
        if (element->begin)
            element->begin(xml, state->user);
    } else {
        state->skipped++;
    }
    bool all_known = element && xml->attribute_count < 64 &&
                     xml->asked == (UINT64_C(1) << xml->attribute_count) - 1;
    if (element && !all_known)
        warn_of_attributes(state);
    if (!all_known || namespace_count)
        check_name_count(state);
    xml->attribute_count = 0;
    stop_if_failed(state);
}

static void on_end(void *user, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri) {
    (void)prefix;
    (void)uri;
    walk *state = user;
    osn_task *task = state->xml.task;
    if (state->skipped) {
        state->skipped--;
        return;
    }
    const frame *ended = &state->frames[--state->depth];
    const osn_xml_element *table = ended->element->children;
    task->place = ended->line;
    for (unsigned i = 0; table && table[i].name; i++)
        if (table[i].flags & OSN_XML_REQUIRED && !(ended->seen >> i & 1))
            osn_task_broken(task, "<%s> has no <%s>", name, table[i].name);
    state->xml.element = ended->element->name;
    if (ended->element->end && !task->failed)
        ended->element->end(&state->xml, state->user);
    stop_if_failed(state);
}

/* Indentation comes between every two tags, so look at four bytes at a time. */
static bool is_blank(const xmlChar *text, size_t length) {
    uint32_t word = 0, high = 0;
    if (length < sizeof word)
        return !length || (text[0] <= ' ' && text[length / 2] <= ' ' && text[length - 1] <= ' ');
    for (size_t at = 0; at < length; at += sizeof word) {
        memcpy(&word, text + (at + sizeof word < length ? at : length - sizeof word), sizeof word);
        high |= word | (word + 0x5F5F5F5F); /* sets the top bit of a byte above ' ' */
    }
    return !(high & 0x80808080);
}

static void on_text(void *user, const xmlChar *text, int length) {
    walk *state = user;
    if (!is_blank(text, (size_t)length) && !state->skipped && state->depth)
        osn_task_warn(here(state), "the text in <%s> is left out",
                      state->frames[state->depth - 1].element->name);
}

static void on_instruction(void *user, const xmlChar *target, const xmlChar *data) {
    (void)target;
    (void)data;
    check_name_count(user);
    stop_if_failed(user);
}

static xmlEntityPtr refuse_entity(void *user, const xmlChar *name) {
    osn_task_broken(here(user), "the entity \"%s\" is refused: entities are never expanded", name);
    stop_if_failed(user);
    return NULL;
}

static void on_entity_declaration(void *user, const xmlChar *name, int type,
                                  const xmlChar *public_id, const xmlChar *system_id,
                                  xmlChar *content) {
    (void)type;
    (void)public_id;
    (void)system_id;
    (void)content;
    refuse_entity(user, name);
}

/* Defaults from a DTD in the file are not used, as Ogre does not use them. */
static void on_attribute_declaration(void *user, const xmlChar *element, const xmlChar *name,
                                     int type, int presence, const xmlChar *fallback,
                                     xmlEnumerationPtr choices) {
    (void)element;
    (void)name;
    (void)type;
    (void)presence;
    (void)fallback;
    walk *state = user;
    xmlFreeEnumeration(choices);
    if (++state->defaults > MOST_DEFAULTS)
        osn_task_fail(here(state), OSN_ERROR_LIMIT,
                      "the DTD is past the limit of %d attribute declarations", MOST_DEFAULTS);
    stop_if_failed(state);
}

static bool in_last_tag(const walk *state) {
    const xmlParserInput *input = state->parser ? state->parser->input : NULL;
    return input && state->fed == state->source.size &&
           (input->cur >= input->end ||
            !memchr(input->cur, '>', (size_t)(input->end - input->cur)));
}

/* libxml2 gives up on an attribute's value of 10 MB before we see it, and each version has another
 * code and message for that. This measures the value, if any, that it was in the middle of. */
static size_t open_value_length(const walk *state) {
    const unsigned char *text = state->source.data;
    size_t end = state->fed > READ_AHEAD ? state->fed - READ_AHEAD : 0, at = end;
    while (at && text[at] != '<')
        at--;
    for (; at < end && text[at] != '>'; at++) {
        if (text[at] != '"' && text[at] != '\'')
            continue;
        const unsigned char *close = memchr(text + at + 1, text[at], end - at - 1);
        if (!close)
            return end - at;
        at = (size_t)(close - text);
    }
    return 0;
}

static void on_error(void *user, osn_libxml2_error *error) {
    walk *state = user;
    osn_task *task = state->xml.task;
    if (error->code == XML_ERR_NO_MEMORY)
        osn_task_fail(task, OSN_ERROR_MEMORY, "out of memory");
    if (error->level != XML_ERR_FATAL || task->failed)
        return;
    const char *message = error->message ? error->message : "";
    bool at_end = error->code != XML_ERR_DOCUMENT_END && in_last_tag(state);
    task->place = state->source.lines_before + (size_t)error->line;
    if (open_value_length(state) > LIBXML2_VALUE_BYTES - 2 * READ_AHEAD)
        osn_task_check_name(task, LIBXML2_VALUE_BYTES);
    osn_task_broken(task, "%s: %.*s", at_end ? "the file is cut short" : "not well-formed XML",
                    (int)strcspn(message, "\n"), message);
}

/* After an error libxml2 goes on to the end, so the end comes at once. */
static int feed(void *user, char *out, int capacity) {
    walk *state = user;
    size_t left = state->xml.task->failed ? 0 : state->source.size - state->fed;
    size_t count = left < (size_t)capacity ? left : (size_t)capacity;
    memcpy(out, state->source.data + state->fed, count);
    state->fed += count;
    return (int)count;
}

/* With no handler for external subsets or for resolving, libxml2 has no way to load anything. */
static void run_parser(walk *state) {
    osn_task *task = state->xml.task;
    xmlSAXHandler handlers = {.initialized = XML_SAX2_MAGIC,
                              .startElementNs = on_begin,
                              .endElementNs = on_end,
                              .characters = on_text,
                              .ignorableWhitespace = on_text,
                              .cdataBlock = on_text,
                              .processingInstruction = on_instruction,
                              .getEntity = refuse_entity,
                              .getParameterEntity = refuse_entity,
                              .entityDecl = on_entity_declaration,
                              .attributeDecl = on_attribute_declaration,
                              .serror = on_error};
    state->parser =
        xmlCreateIOParserCtxt(&handlers, state, feed, NULL, state, XML_CHAR_ENCODING_NONE);
    if (!state->parser) {
        osn_task_fail(task, OSN_ERROR_MEMORY, "out of memory");
        return;
    }
    int deep = task->env.limits.xml_depth > LIBXML2_DEPTH ? XML_PARSE_HUGE : 0;
    /* Without NOENT, "&amp;" would arrive as "&#38;". No other entity is ever known. */
    xmlCtxtUseOptions(state->parser, XML_PARSE_NONET | XML_PARSE_NOENT | deep);
    task->unit = "line";
    if (xmlParseDocument(state->parser) != 0 || state->depth)
        osn_task_broken(task, "not well-formed XML");
    /* libxml2 takes a zero byte after the root for the end of the file. */
    const xmlParserInput *input = state->parser->input;
    if (!task->failed && (state->fed < state->source.size || input->cur < input->end))
        osn_task_broken(here(state), "not well-formed XML: there is more after the root element");
    task->unit = NULL;
    xmlFreeDoc(state->parser->myDoc);
    xmlFreeParserCtxt(state->parser);
}

bool osn_xml_parse(osn_task *task, const osn_xml_element *root, void *user) {
    walk state = {.xml = {.task = task, .text = {.env = &task->env}}, .user = user, .root = root};
    if (osn_xml_source_prepare(task, &state.source)) {
        osn_libxml2_scope scope = osn_libxml2_begin(on_error, &state);
        run_parser(&state);
        osn_libxml2_end(scope);
    }
    osn_bytes_release(&state.source.owned);
    osn_buffer_free(&state.xml.text);
    return !task->failed;
}

const char *osn_xml_element_name(const osn_xml *xml) {
    return xml->element;
}
