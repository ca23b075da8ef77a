#include "viewer/ui/graph_panel.h"

#include "viewer/ui/style.h"

#include <stdio.h>
#include <stdlib.h>

#define INDENT 4.0f
#define DEEPEST 10 /* deeper nodes are indented no further, to leave room for their names */

typedef struct range {
    float low, high;
} range;

static range range_of(const osn_graph_parameter *parameter) {
    if (parameter->kind != OSN_GRAPH_NUMBER)
        return (range){0, 1};
    float reach = fmaxf(1, 2 * fabsf(parameter->initial));
    return parameter->low == parameter->high ? (range){-reach, reach}
                                             : (range){parameter->low, parameter->high};
}

static float place_of(rect row, range span, float value) {
    return row.x + row.width * fmaxf(0, fminf((value - span.low) / (span.high - span.low), 1));
}

/* The bar goes from 0 to the value that the graph sees, and the knob is where the user put it. */
static void draw_parameter(shapes *batch, rect row, const viewing *live,
                           const osn_graph_parameter *parameter) {
    osn_graph_id id = osn_graph_id_of(parameter->name);
    float value = osn_graph_player_get(viewing_graph(live)->player, id);
    range span = range_of(parameter);
    float zero = place_of(row, span, 0), end = place_of(row, span, value);
    shapes_rect(batch, (rect){row.x, row.y, row.width, ROW - 1}, groove);
    shapes_rect(batch, (rect){fminf(zero, end), row.y, fabsf(end - zero), ROW - 1}, bar);
    char figure[32];
    if (parameter->kind == OSN_GRAPH_NUMBER) {
        const graph_value *given = viewing_find_value(live, id);
        float knob = fminf(given ? place_of(row, span, given->value) : end, row.x + row.width - 1);
        shapes_rect(batch, (rect){knob, row.y, 1, ROW - 1}, accent);
        snprintf(figure, sizeof figure, fabsf(value) < 1e4f ? "%.2f" : "%.3g", value);
    } else {
        snprintf(figure, sizeof figure, "%s",
                 parameter->kind == OSN_GRAPH_TRIGGER ? "fire"
                 : value != 0                         ? "on"
                                                      : "off");
    }
    draw_row(batch, row, parameter->name, figure, ink);
}

/* A machine shows its state in place of its weight, which the bar still gives. */
static void draw_node(shapes *batch, rect row, const osn_graph_activity *node) {
    char weight[16];
    snprintf(weight, sizeof weight, "%.2f", node->weight);
    shapes_rect(batch, (rect){row.x, row.y, row.width * node->weight, ROW - 1}, bar);
    float indent = INDENT * (float)clamp(node->depth, 0, DEEPEST);
    row.x += indent;
    row.width -= indent;
    if (!node->state) {
        draw_row(batch, row, node->name, weight, ink);
        return;
    }
    char line[128];
    snprintf(line, sizeof line, "%s: %s", node->name, node->state);
    draw_row(batch, row, line, "", accent);
}

void graph_panel_draw(graph_panel *list, const viewing *live, shapes *batch, float room) {
    const cli_graph *playing = viewing_graph(live);
    int parameters = 0;
    while (osn_graph_player_parameter(playing->player, (size_t)parameters))
        parameters++;
    size_t count;
    osn_graph_activity *nodes = cli_graph_activity(playing, &count);
    int total = parameters + (int)count + 2, rows = clamp((int)((room - 2 * PAD) / ROW), 1, total);
    list->first_row = clamp(list->first_row, 0, total - rows);
    rect area = list->area = (rect){MARGIN, MARGIN + PAD, LIST_SPAN, ROW * (float)rows};
    shapes_rect(batch, (rect){area.x, MARGIN, area.width, area.height + 2 * PAD}, panel);
    for (int i = 0; i < rows; i++) {
        rect row = {area.x, area.y + ROW * (float)i, area.width, ROW};
        int index = list->first_row + i;
        if (index == 0 || index == parameters + 1)
            draw_row(batch, row, index ? "playing" : "parameters", "", accent);
        else if (index <= parameters)
            draw_parameter(batch, row, live,
                           osn_graph_player_parameter(playing->player, (size_t)index - 1));
        else
            draw_node(batch, row, &nodes[index - parameters - 2]);
    }
    draw_scroll_bar(batch, area, list->first_row, rows, total);
    free(nodes);
}

bool graph_panel_holds(const graph_panel *list, float x, float y) {
    return holds(list->area, x, y);
}

size_t graph_panel_parameter_at(const graph_panel *list, float y) {
    return (size_t)(list->first_row + (int)((y - list->area.y) / ROW) - 1);
}

float graph_panel_value_at(const graph_panel *list, const osn_graph_parameter *number, float x) {
    range span = range_of(number);
    /* 0 is often where a character rests, so it takes two pixels on each side. */
    if (span.low < 0 && span.high > 0 && fabsf(x - place_of(list->area, span, 0)) <= 2)
        return 0;
    float value = span.low + (span.high - span.low) * (x - list->area.x) / list->area.width;
    return number->low == number->high ? value : fmaxf(span.low, fminf(value, span.high));
}
