#include "viewer/ui/hud.h"

#include "viewer/ui/controls.h"
#include "viewer/ui/style.h"

#include <math.h>
#include <stdio.h>

#define FOOT 36.0f /* the height of the bottom panel */

static void lay_out(hud *panels, const player *playback) {
    float room = panels->height - FOOT - 3 * MARGIN - 2 * PAD - ROW;
    int total = playback->count + 1, current = playback->current + 1;
    panels->rows = clamp((int)(room / ROW), 1, total);
    if (playback->current != panels->current_seen)
        panels->first_row = clamp(panels->first_row, current - panels->rows + 1, current);
    panels->current_seen = playback->current;
    panels->first_row = clamp(panels->first_row, 0, total - panels->rows);
    panels->list = (rect){MARGIN, MARGIN + PAD + ROW, LIST_SPAN, ROW * (float)panels->rows};
}

/* The bar behind a name is that clip's weight, so a cross-fade can be watched. */
static void draw_clip(shapes *batch, const player *playback, int clip, rect row) {
    const osn_state *state = player_state(playback, clip);
    float weight = state ? (osn_state_enabled(state) ? osn_state_weight(state) : 0)
                         : (float)(playback->current == NO_CLIP);
    shapes_rect(batch, (rect){row.x, row.y, row.width * fmaxf(0, fminf(weight, 1)), ROW}, bar);
    char length[32] = "";
    if (state)
        snprintf(length, sizeof length, "%.1f", osn_state_length(state));
    draw_row(batch, row, state ? osn_state_name(state) : "bind pose", length, state ? ink : faint);
}

static void draw_list(const hud *panels, const player *playback, shapes *batch) {
    rect list = panels->list;
    shapes_rect(batch, (rect){list.x, MARGIN, list.width, list.height + ROW + 2 * PAD}, panel);
    char heading[32];
    snprintf(heading, sizeof heading, "%d clip%s", playback->count,
             playback->count == 1 ? "" : "s");
    shapes_text(batch, list.x + PAD, list.y - ROW - 1, list.width, heading, accent);
    for (int i = 0; i < panels->rows; i++)
        draw_clip(batch, playback, panels->first_row + i - 1,
                  (rect){list.x, list.y + ROW * (float)i, list.width, ROW});
    draw_scroll_bar(batch, list, panels->first_row, panels->rows, playback->count + 1);
}

static void draw_help(const hud *panels, const viewing *live, shapes *batch) {
    const float keys_span = 64, span = 150;
    const control_use other = viewing_graph(live) ? FOR_CLIPS : FOR_GRAPH;
    size_t end = live->help ? control_help_count : 1, count = 0;
    for (size_t i = 0; i < end; i++)
        count += control_help[i].use != other;
    rect area = {panels->width - MARGIN - span, MARGIN, span, ROW * (float)count + 2 * PAD};
    shapes_rect(batch, area, panel);
    float x = area.x + PAD, y = area.y + PAD;
    for (const control_line *line = control_help; line < control_help + end; line++) {
        if (line->use == other)
            continue;
        shapes_text(batch, x, y, keys_span, line->keys, accent);
        shapes_text(batch, x + keys_span, y, span - keys_span - PAD, line->effect, ink);
        y += ROW;
    }
}

static void draw_timeline(hud *panels, const viewing *live, shapes *batch) {
    const osn_state *state = player_state(&live->playback, live->playback.current);
    rect line = panels->timeline;
    shapes_rect(batch, (rect){line.x, line.y + 2, line.width, 4}, groove);
    if (!state || state_span(state) == 0)
        return;
    if (panels->marked != state || panels->marked_reloads != live->reloads)
        scene_mark_keys(live->shown, osn_state_name(state), state_span(state), panels->marks,
                        TIMELINE_MARKS);
    panels->marked = state;
    panels->marked_reloads = live->reloads;
    for (int i = 0; i < TIMELINE_MARKS; i++) {
        float x = floorf(line.x + (line.width - 1) * (float)i / (TIMELINE_MARKS - 1));
        if (panels->marks[i])
            shapes_rect(batch, (rect){x, line.y + 7, 1, 3}, faint);
    }
    float done = line.width * fminf(osn_state_time(state) / state_span(state), 1);
    shapes_rect(batch, (rect){line.x, line.y + 2, done, 4}, bar);
    shapes_rect(batch, (rect){line.x + done - 1.5f, line.y - 1, 3, 11}, accent);
}

static void draw_figures(const hud *panels, const viewing *live, shapes *batch) {
    const player *playback = &live->playback;
    const osn_state *state = player_state(playback, playback->current);
    rect line = panels->timeline;
    char left[256], right[128];
    if (viewing_graph(live))
        snprintf(left, sizeof left, "%.2f s%s   speed %g", viewing_graph(live)->time,
                 playback->paused ? "   paused" : "", playback->speed);
    else
        snprintf(left, sizeof left, "%.2f / %.2f s%s   speed %g   fade %.1f s",
                 state ? osn_state_time(state) : 0, state ? osn_state_length(state) : 0,
                 playback->paused ? "   paused" : "", playback->speed, playback->fade_seconds);
    if (live->reload_failed)
        snprintf(right, sizeof right, "reload failed: see the terminal");
    else
        snprintf(right, sizeof right, "%zu x %zu bones   animation %.2f ms   frame %.1f ms",
                 live->people ? live->crowd_size : 1, live->shown->bone_count,
                 1e3 * live->pose_seconds, 1e3 * live->frame_seconds);
    float y = line.y - ROW - 5;
    text_at_right(batch, line.x + line.width, y, right, live->reload_failed ? accent : faint);
    shapes_text(batch, line.x, y, line.width - shapes_text_width(right) - PAD, left, ink);
}

void hud_draw(hud *panels, const viewing *live, shapes *batch, float width, float height) {
    panels->width = width;
    panels->height = height;
    panels->timeline =
        (rect){MARGIN + PAD, height - MARGIN - PAD - 10, fmaxf(width - 2 * (MARGIN + PAD), 1), 10};
    if (viewing_graph(live)) {
        graph_panel_draw(&panels->graph, live, batch, height - FOOT - 3 * MARGIN);
    } else {
        lay_out(panels, &live->playback);
        draw_list(panels, &live->playback, batch);
    }
    draw_help(panels, live, batch);
    shapes_rect(batch, (rect){MARGIN, height - MARGIN - FOOT, width - 2 * MARGIN, FOOT}, panel);
    if (!viewing_graph(live))
        draw_timeline(panels, live, batch);
    draw_figures(panels, live, batch);
    mat4 screen = mat4_screen(width, height);
    shapes_draw(batch, GL_TRIANGLES, &screen);
}

int hud_clip_at(const hud *panels, float x, float y) {
    if (!holds(panels->list, x, y))
        return HUD_MISS;
    return panels->first_row + clamp((int)((y - panels->list.y) / ROW), 0, panels->rows - 1) - 1;
}

bool hud_on_timeline(const hud *panels, float x, float y) {
    rect line = panels->timeline;
    return holds((rect){line.x - PAD, line.y - PAD, line.width + 2 * PAD, line.height + 2 * PAD}, x,
                 y);
}

float hud_timeline_share(const hud *panels, float x) {
    return fmaxf(0, fminf((x - panels->timeline.x) / panels->timeline.width, 1));
}
