/* Checks the clips, bones and times that a graph names against an instance. */
#include "base/text/nearest.h"
#include "base/text/number.h"
#include "control/graph/player/player.h"

static bool has_bone(const osn_graph_def *def, const osn_rig *rig, const char *name, uint32_t line,
                     osn_error *error) {
    return osn_rig_require(rig, name, error) != OSN_NO_BONE || osn_graph_blame(def, line, error);
}

static bool has_clip(const osn_graph_def *def, const osn_clip_view *view,
                     const osn_graph_label *clip, osn_error *error) {
    if (osn_view_find(view, clip->name))
        return true;
    osn_nearest nearest = {.wanted = clip->name};
    for (size_t i = 0; i < view->listed; i++)
        osn_nearest_offer(&nearest, view->table->clips[view->table->order[i]]->name);
    osn_error_no_such(error, &nearest, "clip");
    return osn_graph_blame(def, clip->line, error);
}

static bool has_time(const osn_graph_def *def, const osn_clip_view *view, uint16_t index,
                     float time, uint32_t line, osn_error *error) {
    const osn_clip *clip = osn_view_find(view, def->clips.items[index].name);
    if (time == 0 || time <= clip->length)
        return true;
    osn_error_set(error, OSN_ERROR_ARGUMENT, "%s s is past the end of the clip '%s', at %s s",
                  osn_float_text(time).text, clip->name, osn_float_text(clip->length).text);
    return osn_graph_blame(def, line, error);
}

bool osn_graph_fits(const osn_graph_def *def, const osn_instance *instance, osn_error *error) {
    const osn_clip_view *view = &instance->states.view;
    bool fits = !def->root_motion.bone ||
                has_bone(def, instance->rig, def->root_motion.bone, def->root_motion_line, error);
    for (size_t i = 0; fits && i < def->mask_bones.count; i++) {
        const osn_graph_label *bone = &def->mask_bones.items[i].bone;
        fits = has_bone(def, instance->rig, bone->name, bone->line, error);
    }
    for (size_t i = 0; fits && i < def->clips.count; i++)
        fits = has_clip(def, view, &def->clips.items[i], error);
    for (size_t i = 0; fits && i < def->events.count; i++) {
        const osn_event_def *event = &def->events.items[i];
        fits = has_time(def, view, event->clip, event->time, event->line, error);
    }
    for (size_t i = 0; fits && i < def->nodes.count; i++) {
        const osn_node_def *node = &def->nodes.items[i];
        fits = node->clip == OSN_GRAPH_ABSENT ||
               has_time(def, view, node->clip, node->time, node->label.line, error);
    }
    return fits;
}
