/* What the panels share. Lengths are in the font's pixels. */
#ifndef VIEWER_STYLE_H
#define VIEWER_STYLE_H

#include "viewer/gl/shapes.h"

#include <math.h>

#define MARGIN 6.0f
#define PAD 5.0f
#define ROW 12.0f
#define LIST_SPAN 112.0f

static const rgba panel = {28, 34, 46, 222}, groove = {70, 80, 100, 255};
static const rgba ink = {236, 240, 246, 255}, faint = {150, 162, 182, 255};
static const rgba accent = {255, 176, 66, 255}, bar = {46, 104, 170, 255};

static inline int clamp(int value, int low, int high) {
    return value < low ? low : value > high ? high : value;
}

static inline bool holds(rect area, float x, float y) {
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

static inline void text_at_right(shapes *batch, float right, float y, const char *text,
                                 rgba colour) {
    shapes_text(batch, right - shapes_text_width(text), y, INFINITY, text, colour);
}

/* A name, with a figure at the right. */
static inline void draw_row(shapes *batch, rect row, const char *name, const char *figure,
                            rgba colour) {
    text_at_right(batch, row.x + row.width - PAD, row.y, figure, faint);
    shapes_text(batch, row.x + PAD, row.y, row.width - 3 * PAD - shapes_text_width(figure), name,
                colour);
}

/* For a list that shows `rows` of its `total`. */
static inline void draw_scroll_bar(shapes *batch, rect list, int first_row, int rows, int total) {
    float each = list.height / (float)total;
    if (rows < total)
        shapes_rect(batch,
                    (rect){list.x + list.width - 2, list.y + each * (float)first_row, 2,
                           fmaxf(2, each * (float)rows)},
                    accent);
}

#endif
