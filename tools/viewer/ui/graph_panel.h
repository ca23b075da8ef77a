/* The panel that stands in for the list of clips while a graph plays: a control for each parameter,
 * and below them the nodes that have weight. Start from {0}. */
#ifndef VIEWER_GRAPH_PANEL_H
#define VIEWER_GRAPH_PANEL_H

#include "viewer/app/viewing.h"

typedef struct graph_panel {
    rect area;
    int first_row; /* what is scrolled out of sight; each of the two lists has a heading */
} graph_panel;

/* `room` is the most height that it may take. */
void graph_panel_draw(graph_panel *list, const viewing *live, shapes *batch, float room);

bool graph_panel_holds(const graph_panel *list, float x, float y);

/* The index of the parameter whose row is at `y`. Off those rows, no parameter has that index. */
size_t graph_panel_parameter_at(const graph_panel *list, float y);

/* The value of a number's slider at `x`. A number without a range can be dragged past the panel's
 * sides. */
float graph_panel_value_at(const graph_panel *list, const osn_graph_parameter *number, float x);

#endif
