/* A builder's life and names, and the statements that are not nodes. */
#include "control/graph/builder.h"

#include <math.h>
#include <string.h>

static const osn_graph_label *label_at(osn_labels labels, size_t index) {
    return (const osn_graph_label *)((const char *)labels.items + index * labels.size);
}

static uint16_t index_of(osn_labels labels, const char *name) {
    osn_graph_id id = osn_graph_id_of(name);
    for (size_t i = 0; i < labels.count; i++)
        if (label_at(labels, i)->id == id && !strcmp(label_at(labels, i)->name, name))
            return (uint16_t)i;
    return OSN_GRAPH_ABSENT;
}

bool osn_builder_find(osn_labels labels, const char *name, uint16_t *index, osn_error *error) {
    if (!name)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "a %s must be named", labels.kind);
    if ((*index = index_of(labels, name)) != OSN_GRAPH_ABSENT)
        return true;
    osn_nearest nearest = {.wanted = name};
    for (size_t i = 0; i < labels.count; i++)
        osn_nearest_offer(&nearest, label_at(labels, i)->name);
    return osn_fail_no_such(error, &nearest, labels.kind);
}

bool osn_builder_label(osn_graph_builder *builder, osn_labels taken, const char *name,
                       osn_graph_label *label, osn_error *error) {
    if (!name || !*name)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "the %s has no name", taken.kind);
    if (strlen(name) > builder->env.limits.name_bytes)
        return osn_fail(error, OSN_ERROR_LIMIT,
                        "the %s's name is longer than the limit of %u bytes", taken.kind,
                        (unsigned)builder->env.limits.name_bytes);
    *label = (osn_graph_label){NULL, osn_graph_id_of(name), builder->line};
    for (size_t i = 0; i < taken.count; i++) {
        const osn_graph_label *other = label_at(taken, i);
        if (other->id != label->id)
            continue;
        if (strcmp(other->name, name) != 0)
            return osn_fail(error, OSN_ERROR_EXISTS, "'%s' has the same id as '%s'; rename one",
                            name, other->name);
        return other->line ? osn_fail(error, OSN_ERROR_EXISTS, "line %u has a %s '%s' already",
                                      (unsigned)other->line, taken.kind, name)
                           : osn_fail(error, OSN_ERROR_EXISTS, "there is a %s '%s' already",
                                      taken.kind, name);
    }
    label->name = osn_arena_string(&builder->def->arena, name, error);
    return label->name != NULL;
}

static bool copy_name(osn_graph_builder *builder, const char *kind, const char *name,
                      osn_graph_label *label, osn_error *error) {
    return osn_builder_label(builder, (osn_labels){.kind = kind}, name, label, error);
}

bool osn_builder_check_count(size_t count, size_t most, const char *what, osn_error *error) {
    return count < most || osn_fail(error, OSN_ERROR_LIMIT, "more than %zu %s", most, what);
}

bool osn_builder_check_seconds(float seconds, const char *what, osn_error *error) {
    return (isfinite(seconds) && seconds >= 0) ||
           osn_fail(error, OSN_ERROR_ARGUMENT, "%s must be 0 or more seconds", what);
}

bool osn_builder_name_clip(osn_graph_builder *builder, const char *name, uint16_t *index,
                           osn_error *error) {
    osn_graph_def *def = builder->def;
    if (name && (*index = index_of(OSN_LABELS(def->clips, "clip"), name)) != OSN_GRAPH_ABSENT)
        return true;
    if (!OSN_GRAPH_ROOM(builder, def->clips, OSN_GRAPH_MOST_ITEMS, "clips", error) ||
        !copy_name(builder, "clip", name, &def->clips.items[def->clips.count], error))
        return false;
    *index = (uint16_t)def->clips.count++;
    return true;
}

static osn_graph_def *start_def(const char *name, const osn_env *env, osn_error *error) {
    osn_graph_def *def = osn_graph_def_create(name, env, error);
    if (!def || !OSN_RESERVE(env, def->nodes.items, def->nodes.capacity, 1, error)) {
        osn_release(def);
        return NULL;
    }
    def->nodes.items[def->nodes.count++] =
        (osn_node_def){.label = {"none", osn_graph_id_of("none"), 0}, .clip = OSN_GRAPH_ABSENT};
    return def;
}

osn_graph_builder *osn_graph_builder_create(const char *name, const osn_options *options,
                                            osn_error *error) {
    osn_graph_builder made = {.env = osn_env_make(options)};
    made.def = start_def(name, &made.env, error);
    osn_graph_builder *builder =
        made.def ? osn_alloc_copy(&made.env, &made, 1, sizeof made, error) : NULL;
    if (!builder)
        osn_release(made.def);
    return builder;
}

void osn_graph_builder_destroy(osn_graph_builder *builder) {
    if (!builder)
        return;
    osn_release(builder->def);
    osn_free(&builder->env, builder);
}

static const char *parameter_fault(const osn_graph_parameter *info) {
    bool ranged = info->low != 0 || info->high != 0, number = info->kind == OSN_GRAPH_NUMBER;
    if (!osn_is_parameter_name(info->name))
        return "its name must start with a letter or _, go on with those, digits, . or -, and not "
               "be and, or or not";
    if ((unsigned)info->kind > OSN_GRAPH_TRIGGER)
        return "it is not a number, a flag or a trigger";
    if (!isfinite(info->initial) || !isfinite(info->low) || !isfinite(info->high))
        return "its numbers must be finite";
    if (!number && (ranged || info->smoothing != 0))
        return "only a number has a range or smoothing";
    if (info->kind == OSN_GRAPH_TRIGGER ? info->initial != 0 : info->hold != 0)
        return "only a trigger has a hold, and it has no initial value";
    if (!number && info->initial != 0 && info->initial != 1)
        return "a flag is 0 or 1";
    if (ranged && info->low >= info->high)
        return "its range must go from low to high";
    if (ranged && (info->initial < info->low || info->initial > info->high))
        return "its initial value, 0 by default, is outside its range";
    return NULL;
}

bool osn_graph_builder_add_parameter(osn_graph_builder *builder,
                                     const osn_graph_parameter *parameter, osn_error *error) {
    osn_graph_def *def = builder->def;
    osn_parameter_def made = {.info = *parameter};
    if (!osn_builder_label(builder, OSN_LABELS(def->parameters, "parameter"), parameter->name,
                           &made.label, error) ||
        !osn_builder_check_seconds(parameter->smoothing, "smoothing", error) ||
        !osn_builder_check_seconds(parameter->hold, "a hold", error) ||
        !OSN_GRAPH_ROOM(builder, def->parameters, OSN_GRAPH_MOST_PARAMETERS, "parameters", error))
        return false;
    const char *fault = parameter_fault(parameter);
    if (fault)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "parameter '%s': %s", parameter->name, fault);
    made.info.name = made.label.name;
    def->parameters.items[def->parameters.count++] = made;
    return true;
}

bool osn_graph_builder_add_to_mask(osn_graph_builder *builder, const char *mask, const char *bone,
                                   float weight, osn_error *error) {
    osn_graph_def *def = builder->def;
    osn_mask_bone_def made = {.weight = weight};
    if (!(weight >= 0 && weight <= 1))
        return osn_fail(error, OSN_ERROR_ARGUMENT, "a weight in a mask must be from 0 to 1");
    if (!copy_name(builder, "bone", bone, &made.bone, error) ||
        !OSN_GRAPH_ROOM(builder, def->mask_bones, OSN_GRAPH_MOST_ITEMS, "bones in masks", error))
        return false;
    if (!osn_builder_find(OSN_LABELS(def->masks, "mask"), mask, &made.mask, NULL)) {
        if (!OSN_GRAPH_ROOM(builder, def->masks, OSN_GRAPH_MOST_PARAMETERS, "masks", error) ||
            !copy_name(builder, "mask", mask, &def->masks.items[def->masks.count], error))
            return false;
        made.mask = (uint16_t)def->masks.count++;
    }
    def->mask_bones.items[def->mask_bones.count++] = made;
    return true;
}

bool osn_graph_builder_add_event(osn_graph_builder *builder, const char *clip, float time,
                                 const char *name, osn_error *error) {
    osn_graph_def *def = builder->def;
    osn_graph_label label;
    uint16_t index;
    if (!osn_builder_check_seconds(time, "an event's time", error) ||
        !copy_name(builder, "event", name, &label, error) ||
        !OSN_GRAPH_ROOM(builder, def->events, OSN_GRAPH_MOST_ITEMS, "events", error) ||
        !osn_builder_name_clip(builder, clip, &index, error))
        return false;
    def->events.items[def->events.count++] = (osn_event_def){label.name, label.line, index, time};
    return true;
}

bool osn_graph_builder_set_root_motion(osn_graph_builder *builder,
                                       const osn_root_motion_options *options, osn_error *error) {
    osn_graph_label bone;
    if ((options->travel | options->turn) > 7 || !(options->travel | options->turn) ||
        (options->turn & (options->turn - 1)))
        return osn_fail(error, OSN_ERROR_ARGUMENT,
                        "root motion needs axes of travel, or one axis of turn, or both");
    if (!copy_name(builder, "bone", options->bone, &bone, error))
        return false;
    builder->def->root_motion = *options;
    builder->def->root_motion.bone = bone.name;
    builder->def->root_motion_line = bone.line;
    return true;
}

osn_graph *osn_graph_builder_finish(osn_graph_builder *builder, const char *output,
                                    osn_error *error) {
    osn_graph_def *def = builder->def;
    uint16_t index;
    if (!osn_builder_find(OSN_LABELS(def->nodes, "earlier node"), output, &index, error)) {
        osn_graph_blame(def, builder->line, error);
        return NULL;
    }
    osn_graph_def *next =
        osn_graph_expand(def, index, error) ? start_def(def->name, &builder->env, error) : NULL;
    osn_graph *graph = next ? osn_graph_wrap(def, error) : NULL;
    if (graph)
        builder->def = next;
    else
        osn_release(next);
    return graph;
}
