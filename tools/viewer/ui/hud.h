/* The panels over the picture: clips, keys, timeline and figures. Start from {0}. */
#ifndef VIEWER_HUD_H
#define VIEWER_HUD_H

#include "viewer/ui/graph_panel.h"

enum { HUD_MISS = NO_CLIP - 1, TIMELINE_MARKS = 512 };

/* Lengths are in the font's pixels. */
typedef struct hud {
    float width, height;
    rect list, timeline; /* the list is empty while a graph plays */
    graph_panel graph;
    int first_row, rows; /* the part of the list that shows; row 0 is the bind pose */
    int current_seen;    /* the list scrolls to the current clip when that changes */
    const osn_state *marked;
    unsigned marked_reloads;
    bool marks[TIMELINE_MARKS]; /* where that state has key frames */
} hud;

void hud_draw(hud *panels, const viewing *live, shapes *batch, float width, float height);

/* The clip under a point, NO_CLIP for the bind pose, or HUD_MISS. */
int hud_clip_at(const hud *panels, float x, float y);

bool hud_on_timeline(const hud *panels, float x, float y);

/* How far along the timeline `x` is, from 0 to 1. */
float hud_timeline_share(const hud *panels, float x);

#endif
