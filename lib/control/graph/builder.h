/* The inside of a builder, which the reader of graph files drives too. */
#ifndef OSN_CONTROL_GRAPH_BUILDER_H
#define OSN_CONTROL_GRAPH_BUILDER_H

#include "base/text/nearest.h"
#include "control/graph/definition.h"

struct osn_graph_builder {
    osn_env env;
    osn_graph_def *def;
    uint32_t line; /* of the statement that is being read, or 0 */
};

/* A list whose items start with a label. */
typedef struct osn_labels {
    const void *items;
    size_t count, size;
    const char *kind;
} osn_labels;
#define OSN_LABELS(list, kind) \
    ((osn_labels){(list).items, (list).count, sizeof *(list).items, kind})

/* Makes room for one more item, at `list.items[list.count]`. */
#define OSN_GRAPH_ROOM(builder, list, most, what, error)         \
    (osn_builder_check_count((list).count, most, what, error) && \
     OSN_RESERVE(&(builder)->env, (list).items, (list).capacity, (list).count + 1, error))
bool osn_builder_check_count(size_t count, size_t most, const char *what, osn_error *error);

/* Fails with the nearest names if there is none. */
bool osn_builder_find(osn_labels labels, const char *name, uint16_t *index, osn_error *error);

/* Checks and copies a name, which must not be among `taken`. */
bool osn_builder_label(osn_graph_builder *builder, osn_labels taken, const char *name,
                       osn_graph_label *label, osn_error *error);

/* The index of a clip's name. Call it last, since it adds the name if that is new. */
bool osn_builder_name_clip(osn_graph_builder *builder, const char *name, uint16_t *index,
                           osn_error *error);

bool osn_builder_check_seconds(float seconds, const char *what, osn_error *error);

/* condition.c */
bool osn_is_parameter_name(const char *name);
bool osn_builder_read_condition(osn_graph_builder *builder, const char *text,
                                osn_transition_def *transition, osn_error *error);

/* builder_machine.c: gives a one-shot the transitions of its machine. They count once the node
 * does. */
bool osn_builder_make_one_shot(osn_graph_builder *builder, const osn_graph_node *node,
                               osn_node_def *made, osn_error *error);

#endif
