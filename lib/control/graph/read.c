/* Graph files: each line is one call of the builder. docs/graphs.md gives the format. */
#include "base/text/lines.h"
#include "control/graph/words.h"

#include <math.h>
#include <string.h>

/* What the words of any statement are read into. Numbers that may be left out start as NaN. */
typedef struct statement {
    int kind;
    const char *names[2];
    float first, second;
    int curve, interruption;
    bool once;
    osn_graph_parameter parameter;
    osn_graph_node node;
    osn_graph_transition transition;
    osn_root_motion_options root;
} statement;

typedef struct reader {
    osn_graph_builder *builder;
    bool has_version;
    const char *output;
    uint32_t output_line;
} reader;

static const char *const curves[] = {"linear", "smooth", "ease-in", "ease-out", "inertial", NULL};
static const char *const interruptions[] = {"any", "earlier", "none", NULL};

#define FIELD(key, what, type, member) \
    { key, what, OSN_WORD_##type, offsetof(statement, member), NULL, false }
#define OPTIONAL(what, member) \
    { NULL, what, OSN_WORD_NUMBER, offsetof(statement, member), NULL, true }
#define CHOICE(key, what, member, choices) \
    { key, what, OSN_WORD_CHOICE, offsetof(statement, member), choices, false }
#define PARAMETER FIELD(NULL, "a name", NAME, parameter.name)
#define NODE FIELD(NULL, "a name", NAME, node.name)
#define AXES FIELD("x", "a parameter", NAME, node.x), FIELD("y", "a parameter", NAME, node.y)
#define INPUT FIELD("input", "a node", NAME, node.input)
#define LAYERING                                                                        \
    FIELD("base", "a node", NAME, node.base), FIELD("mask", "a mask", NAME, node.mask), \
        FIELD("weight", "a weight", FACTOR, node.weight)

static bool add_parameter(reader *in, statement *s, osn_error *error) {
    s->parameter.kind = (osn_graph_parameter_kind)s->kind;
    return osn_graph_builder_add_parameter(in->builder, &s->parameter, error);
}

static bool add_to_mask(reader *in, statement *s, osn_error *error) {
    return osn_graph_builder_add_to_mask(in->builder, s->names[0], s->names[1],
                                         isnan(s->first) ? 1 : s->first, error);
}

static bool add_event(reader *in, statement *s, osn_error *error) {
    return osn_graph_builder_add_event(in->builder, s->names[0], s->first, s->names[1], error);
}

static bool set_root_motion(reader *in, statement *s, osn_error *error) {
    uint32_t earlier = in->builder->def->root_motion_line;
    return earlier ? osn_fail(error, OSN_ERROR_FORMAT, "line %u sets the root motion already",
                              (unsigned)earlier)
                   : osn_graph_builder_set_root_motion(in->builder, &s->root, error);
}

static bool add_node(reader *in, statement *s, osn_error *error) {
    bool still = !isnan(s->first), marked = !isnan(s->second);
    osn_graph_node *node = &s->node;
    if (still &&
        (marked || s->once || node->sync || node->speed.parameter || node->speed.constant != 0))
        return osn_fail(error, OSN_ERROR_FORMAT,
                        "'at' holds a clip still, so it goes without once, speed, mark and sync");
    node->kind = (osn_graph_node_kind)s->kind;
    node->curve = (osn_graph_curve)s->curve;
    node->playback = still ? OSN_GRAPH_STILL : s->once ? OSN_GRAPH_ONCE : OSN_GRAPH_LOOP;
    node->time = still ? s->first : marked ? s->second : 0;
    return osn_graph_builder_add_node(in->builder, node, error);
}

static bool add_point(reader *in, statement *s, osn_error *error) {
    const osn_graph_def *def = in->builder->def;
    const osn_node_def *space = &def->nodes.items[def->nodes.count - 1];
    if (isnan(s->second) && space->kind != OSN_GRAPH_CLIP && space->axes[1] != OSN_GRAPH_ABSENT)
        return osn_fail(error, OSN_ERROR_FORMAT, "a point of '%s' needs both x and y",
                        space->label.name);
    return osn_graph_builder_add_point(in->builder, s->names[0], s->first,
                                       isnan(s->second) ? 0 : s->second, error);
}

static bool add_state(reader *in, statement *s, osn_error *error) {
    return osn_graph_builder_add_state(in->builder, s->names[0], error);
}

static bool add_transition(reader *in, statement *s, osn_error *error) {
    if (!strcmp(s->transition.from, "any"))
        s->transition.from = NULL;
    s->transition.curve = (osn_graph_curve)s->curve;
    s->transition.interruption = (osn_graph_interruption)s->interruption;
    return osn_graph_builder_add_transition(in->builder, &s->transition, error);
}

static bool set_output(reader *in, statement *s, osn_error *error) {
    const osn_graph_def *def = in->builder->def;
    uint16_t index;
    if (in->output)
        return osn_fail(error, OSN_ERROR_FORMAT, "line %u names the output already",
                        (unsigned)in->output_line);
    in->output = s->names[0];
    in->output_line = in->builder->line;
    return osn_builder_find(OSN_LABELS(def->nodes, "earlier node"), in->output, &index, error);
}

static const struct {
    const char *keyword;
    bool (*add)(reader *in, statement *s, osn_error *error);
    int kind;
    osn_word_field fields[11];
} statements[] = {
    {"number",
     add_parameter,
     OSN_GRAPH_NUMBER,
     {PARAMETER, FIELD("initial", "the initial value", NUMBER, parameter.initial),
      FIELD("range", "an end of the range", RANGE, parameter.low),
      FIELD("smooth", "the seconds of smoothing", NUMBER, parameter.smoothing)}},
    {"flag",
     add_parameter,
     OSN_GRAPH_FLAG,
     {PARAMETER, FIELD("initial", "the initial value", NUMBER, parameter.initial)}},
    {"trigger",
     add_parameter,
     OSN_GRAPH_TRIGGER,
     {PARAMETER, FIELD("hold", "the seconds that it waits", NUMBER, parameter.hold)}},
    {"mask",
     add_to_mask,
     0,
     {FIELD(NULL, "a name", NAME, names[0]), FIELD(NULL, "a bone", NAME, names[1]),
      OPTIONAL("the bone's weight", first)}},
    {"event",
     add_event,
     0,
     {FIELD(NULL, "a clip", NAME, names[0]), FIELD(NULL, "the event's time", NUMBER, first),
      FIELD(NULL, "the event's name", NAME, names[1])}},
    {"root-motion",
     set_root_motion,
     0,
     {FIELD(NULL, "a bone", NAME, root.bone), FIELD("travel", "axes such as xz", AXES, root.travel),
      FIELD("turn", "x, y or z", AXES, root.turn)}},
    {"clip",
     add_node,
     OSN_GRAPH_CLIP,
     {NODE, FIELD("play", "a clip", NAME, node.clip), FIELD("once", "", SWITCH, once),
      FIELD("at", "a time", NUMBER, first), FIELD("speed", "a speed", FACTOR, node.speed),
      FIELD("mark", "a time", NUMBER, second),
      FIELD("sync", "a group's number, from 1", GROUP, node.sync),
      FIELD("unsynced", "", SWITCH, node.unsynced)}},
    {"blend", add_node, OSN_GRAPH_BLEND, {NODE, AXES}},
    {"point",
     add_point,
     0,
     {FIELD(NULL, "a node", NAME, names[0]), FIELD(NULL, "the point's x", NUMBER, first),
      OPTIONAL("the point's y", second)}},
    {"layer", add_node, OSN_GRAPH_LAYER, {NODE, LAYERING, INPUT}},
    {"additive",
     add_node,
     OSN_GRAPH_ADDITIVE,
     {NODE, LAYERING, INPUT, FIELD("reference", "a clip node", NAME, node.reference)}},
    {"aim", add_node, OSN_GRAPH_AIM, {NODE, LAYERING, AXES}},
    {"one-shot",
     add_node,
     OSN_GRAPH_ONE_SHOT,
     {NODE, LAYERING, INPUT, FIELD("trigger", "a parameter", NAME, node.trigger),
      FIELD("cancel", "a parameter", NAME, node.cancel),
      FIELD("fade-in", "the seconds of the fade", NUMBER, node.fade_in),
      FIELD("fade-out", "the seconds of the fade", NUMBER, node.fade_out),
      CHOICE("curve", "a curve", curve, curves)}},
    {"machine", add_node, OSN_GRAPH_MACHINE, {NODE}},
    {"state", add_state, 0, {FIELD(NULL, "a node", NAME, names[0])}},
    {"transition",
     add_transition,
     0,
     {FIELD(NULL, "a state", NAME, transition.from), FIELD(NULL, "-> between spaces", ARROW, kind),
      FIELD(NULL, "a state", NAME, transition.to),
      FIELD("exit", "a share of the clip", NUMBER, transition.exit),
      FIELD("ahead", "", SWITCH, transition.ahead),
      FIELD("fade", "the seconds of the fade", NUMBER, transition.fade),
      CHOICE("curve", "a curve", curve, curves),
      CHOICE("interrupt", "any, earlier or none", interruption, interruptions),
      FIELD("resume", "", SWITCH, transition.resume),
      FIELD("when", "a condition", THE_REST, transition.when)}},
    {"output", set_output, 0, {FIELD(NULL, "a node", NAME, names[0])}}};

static bool read_version(const char *keyword, char *text, osn_error *error) {
    static const osn_word_field fields[] = {FIELD(NULL, "the format's version", GROUP, kind), {0}};
    statement s = {0};
    if (strcmp(keyword, "ossein-graph") != 0)
        return osn_fail(error, OSN_ERROR_FORMAT, "a graph file starts with 'ossein-graph %d'",
                        OSN_GRAPH_VERSION);
    return osn_read_fields(text, fields, &s, error) &&
           (s.kind <= OSN_GRAPH_VERSION ||
            osn_fail(error, OSN_ERROR_UNSUPPORTED,
                     "version %d needs a later Ossein; this one reads up to %d", s.kind,
                     OSN_GRAPH_VERSION));
}

static bool read_line(void *user, char *text, size_t line, osn_error *error) {
    reader *in = user;
    char *keyword;
    in->builder->line = (uint32_t)line;
    if (!osn_take_word(&text, &keyword, error))
        return false;
    if (!in->has_version)
        return in->has_version = read_version(keyword, text, error);
    for (size_t i = 0; i < OSN_COUNT_OF(statements); i++) {
        if (strcmp(keyword, statements[i].keyword) != 0)
            continue;
        statement s = {.kind = statements[i].kind, .first = NAN, .second = NAN};
        return osn_read_fields(text, statements[i].fields, &s, error) &&
               statements[i].add(in, &s, error);
    }
    osn_nearest nearest = {.wanted = keyword};
    for (size_t i = 0; i < OSN_COUNT_OF(statements); i++)
        osn_nearest_offer(&nearest, statements[i].keyword);
    return osn_fail_no_such(error, &nearest, "statement");
}

static osn_graph *read_text(osn_graph_builder *builder, char *text, size_t size, osn_error *error) {
    reader in = {.builder = builder};
    const char *name = builder->def->name;
    if (!osn_lines_visit(name, text, text + size, read_line, &in, error))
        return NULL;
    if (!in.output) {
        osn_error_set(error, OSN_ERROR_FORMAT, "%s: %s", name,
                      in.has_version ? "no line 'output NODE' says which node makes the pose"
                                     : "the file is empty");
        return NULL;
    }
    osn_graph *graph = osn_graph_builder_finish(builder, in.output, error);
    if (!graph && error && error->code == OSN_ERROR_ARGUMENT)
        error->code = OSN_ERROR_FORMAT;
    return graph;
}

osn_graph *osn_graph_read(const void *data, size_t size, const char *name,
                          const osn_options *options, osn_error *error) {
    osn_graph_builder *builder = osn_graph_builder_create(name, options, error);
    if (!builder)
        return NULL;
    char *text = NULL;
    if (size > builder->env.limits.file_bytes || size == SIZE_MAX)
        osn_error_set(error, OSN_ERROR_LIMIT, "%s: larger than the limit on a file",
                      builder->def->name);
    else
        text = osn_string_copy_n(&builder->env, size ? data : "", size, error);
    osn_graph *graph = text ? read_text(builder, text, size, error) : NULL;
    osn_free(&builder->env, text);
    osn_graph_builder_destroy(builder);
    return graph;
}
