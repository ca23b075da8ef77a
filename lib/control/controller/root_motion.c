/* Root motion. Any pose of the root splits into a motion along the chosen axes and what is left.
 * The modifier keeps what is left of the blended pose; a step reports how each clip's motion
 * changed, blended as the clips are. */
#include "control/controller/controller.h"

#include "base/report.h"
#include "model/node/node.h"

#include <float.h>
#include <limits.h>

/* A blend is summed in short pieces, since its weights and heading change along the way. A clip is
 * followed in pieces too, so that no turn is taken for a shorter one the other way. */
#define BLEND_PIECE (1.0 / 120)
#define CLIP_PIECE (1.0 / 30)
enum { MOST_BLEND_PIECES = 256, MOST_CLIP_PIECES = 64 };

typedef struct root {
    const osn_controller *controller;
    const osn_rig_bone *bone;
    osn_transform parent;
} root;

static bool find_root(const osn_controller *controller, root *found) {
    const osn_rig *rig = osn_instance_rig(controller->instance);
    const osn_rig_bone *bone = osn_rig_find(rig, osn_rig_find_bone(rig, controller->root_name));
    bool has_parent = bone && bone->parent != OSN_NO_BONE;
    *found = (root){controller, bone,
                    has_parent ? rig->bones[bone->parent].model : osn_transform_identity()};
    return bone != NULL;
}

/* The model's axis for each of a screw's, whose third is the one that is turned about. */
static int model_axis(const osn_controller *controller, int axis) {
    int up = controller->turn == OSN_AXIS_X ? 0 : controller->turn == OSN_AXIS_Y ? 1 : 2;
    return (up + 1 + axis) % 3;
}

static double component(osn_vec3 v, int axis) {
    return axis == 0 ? v.x : axis == 1 ? v.y : v.z;
}

static osn_screw shift_to(const osn_controller *controller, osn_vec3 point) {
    osn_screw shift = {0};
    for (int i = 0; i < 3; i++)
        shift.travel[i] = component(point, model_axis(controller, i));
    return shift;
}

static osn_transform transform_of(const osn_controller *controller, osn_screw motion) {
    float travel[3] = {0}, axis[3] = {0};
    for (int i = 0; i < 3; i++)
        travel[model_axis(controller, i)] = (float)fmax(-FLT_MAX, fmin(motion.travel[i], FLT_MAX));
    axis[model_axis(controller, 2)] = (float)sin(motion.turn / 2);
    return (osn_transform){{travel[0], travel[1], travel[2]},
                           {(float)cos(motion.turn / 2), axis[0], axis[1], axis[2]},
                           {1, 1, 1}};
}

static osn_transform in_model(const root *of, const osn_transform *offset) {
    osn_transform local = osn_rig_offset_to_local(of->bone, offset);
    return osn_inherit(&of->parent, &local, of->bone->inherits_orientation,
                       of->bone->inherits_scale);
}

/* What carries the binding pose to this one, as far as the chosen axes go. */
static osn_screw motion_in(const root *of, const osn_transform *model) {
    const osn_controller *controller = of->controller;
    const osn_transform *binding = &of->bone->model;
    osn_screw motion = {0};
    if (controller->turn) {
        osn_quat q = osn_quat_mul(model->orientation, osn_quat_conjugate(binding->orientation));
        motion.turn =
            2 * atan2(component(osn_vec3_make(q.x, q.y, q.z), model_axis(controller, 2)), q.w);
    }
    osn_screw turned = osn_screw_then(motion, shift_to(controller, binding->position));
    osn_screw wanted = shift_to(controller, model->position);
    for (int i = 0; i < 3; i++)
        if (controller->travel >> model_axis(controller, i) & 1)
            motion.travel[i] = wanted.travel[i] - turned.travel[i];
    return motion;
}

static void take_out(void *controller, osn_posture *posture) {
    root of;
    if (!find_root(controller, &of))
        return;
    osn_transform offset = osn_posture_get(posture, of.bone->handle, OSN_SPACE_LOCAL);
    osn_transform model = in_model(&of, &offset);
    osn_screw back = osn_screw_inverse(motion_in(&of, &model));
    osn_transform left =
        transform_of(controller, osn_screw_then(back, shift_to(controller, model.position)));
    left.orientation = osn_quat_mul(left.orientation, model.orientation);
    left = osn_disinherit(&of.parent, &left, of.bone->inherits_orientation, true);
    left = osn_rig_local_to_offset(of.bone, &left);
    left.scale = offset.scale;
    osn_posture_set(posture, of.bone->handle, OSN_SPACE_LOCAL, &left);
}

static osn_screw motion_at(const root *of, const osn_voice *voice, double time) {
    osn_transform offset;
    osn_state_sample(voice->state, of->bone->handle, (float)time, &offset);
    osn_transform model = in_model(of, &offset);
    return motion_in(of, &model);
}

/* Each lap sets out from where the one before ended. */
static osn_screw motion_between(const root *of, const osn_voice *voice, double from, double laps,
                                double to) {
    osn_screw motion = osn_screw_inverse(motion_at(of, voice, from));
    if (laps != 0) {
        osn_screw lap = osn_screw_then(motion_at(of, voice, voice->length),
                                       osn_screw_inverse(motion_at(of, voice, 0)));
        motion = osn_screw_then(motion, osn_screw_repeat(lap, laps));
    }
    return osn_screw_then(motion, motion_at(of, voice, to));
}

static int count_pieces(double span, double piece, int most) {
    return (int)fmax(1, fmin(ceil(fabs(span) / piece - 1e-3), most));
}

/* For at most one lap, either way. */
static osn_screw arc_within_lap(const root *of, const osn_voice *voice, double from, double span) {
    int pieces = count_pieces(span, CLIP_PIECE, MOST_CLIP_PIECES);
    osn_screw sum = {0};
    for (int i = 0; i < pieces; i++) {
        double to = from + span / pieces;
        double laps = osn_voice_loops(voice) ? floor(to / voice->length) : 0;
        to -= laps != 0 ? laps * voice->length : 0;
        sum = osn_arc_add(sum, osn_screw_to_arc(motion_between(of, voice, from, laps, to)), 1);
        from = to;
    }
    return sum;
}

/* Between two moments of the stretch. */
static osn_screw arc_of(const root *of, const osn_voice *voice, double early, double late) {
    const osn_passage *passage = &voice->passage;
    double from = passage->from + osn_clock_distance(&passage->clock, early);
    double to = passage->from + osn_clock_distance(&passage->clock, late);
    double length = fminf(voice->length, FLT_MAX);
    if (!osn_voice_loops(voice)) {
        from = fmax(0, fmin(from, length));
        return arc_within_lap(of, voice, from, fmax(0, fmin(to, length)) - from);
    }
    double rest = fmod(to - from, length), laps = round((to - from - rest) / length);
    from = fmod(from, length);
    osn_screw arc = arc_within_lap(of, voice, from < 0 ? from + length : from, rest);
    return laps == 0 ? arc : osn_arc_add(arc, arc_within_lap(of, voice, 0, length), laps);
}

static int rank_of(const osn_voice *voice) {
    return voice->state->layer * 2 + voice->state->additive;
}

static int rank_above(const osn_controller *controller, int rank) {
    int next = INT_MAX;
    EACH_VOICE(voice, controller)
        if (rank_of(voice) > rank && rank_of(voice) < next)
            next = rank_of(voice);
    return next;
}

static void share_by_layer(const osn_controller *controller) {
    for (int rank = -1; (rank = rank_above(controller, rank)) != INT_MAX;) {
        double total = 0;
        EACH_VOICE(voice, controller)
            total += rank_of(voice) == rank ? fmax(voice->share, 0) : 0;
        EACH_VOICE(voice, controller) {
            if (rank_of(voice) == rank)
                voice->share = fmax(voice->share, 0) / fmax(total, 1);
            else if (rank_of(voice) < rank && rank % 2 == 0)
                voice->share *= 1 - fmin(total, 1);
        }
    }
}

/* Gives each voice the share that blending gives it of the root. Returns the one that has the root
 * to itself, if any. */
static const osn_voice *set_shares(const osn_controller *controller, double seconds) {
    osn_blend_mode mode = osn_instance_blend_mode(controller->instance);
    double total = 0;
    EACH_VOICE(voice, controller) {
        double weight =
            voice->fade.seconds > 0 ? osn_voice_weight(voice, seconds) : voice->state->weight;
        voice->share = weight * voice->root_mask;
        total += voice->state->clip->data ? weight : 0;
    }
    if (mode == OSN_BLEND_LAYERED)
        share_by_layer(controller);
    const osn_voice *sole = NULL;
    size_t count = 0;
    EACH_VOICE(voice, controller) {
        voice->share /= mode == OSN_BLEND_AVERAGE ? fmax(total, 1) : 1;
        count += voice->share != 0;
        sole = voice->share == 1 ? voice : sole;
    }
    return count == 1 ? sole : NULL;
}

static osn_screw blended_motion(const root *of, double seconds) {
    int pieces = count_pieces(seconds, BLEND_PIECE, MOST_BLEND_PIECES);
    osn_screw motion = {0};
    for (int i = 0; i < pieces; i++) {
        double early = seconds * i / pieces, late = seconds * (i + 1) / pieces;
        osn_screw arc = {0};
        set_shares(of->controller, (early + late) / 2);
        EACH_VOICE(voice, of->controller)
            if (voice->share != 0)
                arc = osn_arc_add(arc, arc_of(of, voice, early, late), voice->share);
        motion = osn_screw_then(motion, osn_screw_from_arc(arc));
    }
    return motion;
}

void osn_root_motion_add(osn_controller *controller, double seconds) {
    root of;
    if (!controller->root_name || !find_root(controller, &of))
        return;
    EACH_VOICE(voice, controller) {
        osn_transform offset;
        bool tracked = osn_state_sample(voice->state, of.bone->handle, 0, &offset);
        voice->root_mask = tracked ? osn_state_mask(voice->state, of.bone->handle) : 0;
    }
    const osn_voice *sole = set_shares(controller, 0);
    const osn_passage *way =
        sole && sole == set_shares(controller, seconds) ? &sole->passage : NULL;
    osn_screw motion =
        way ? motion_between(&of, sole, way->from, way->direction * way->laps, way->to)
            : blended_motion(&of, seconds);
    controller->motion = osn_screw_then(controller->motion, motion);
}

osn_transform osn_controller_motion(const osn_controller *controller) {
    return transform_of(controller, controller->motion);
}

void osn_root_motion_end(osn_controller *controller) {
    osn_instance_remove_modifier(controller->instance, take_out, controller);
    osn_free(controller->env, controller->root_name);
    controller->root_name = NULL;
    controller->motion = (osn_screw){0};
}

bool osn_controller_set_root_motion(osn_controller *controller,
                                    const osn_root_motion_options *options, osn_error *error) {
    if (!osn_controller_ready(controller, error))
        return false;
    if (!options) {
        osn_root_motion_end(controller);
        return true;
    }
    if (!options->bone || (options->travel | options->turn) > 7 ||
        (options->turn & (options->turn - 1)))
        return osn_fail(error, OSN_ERROR_ARGUMENT,
                        "root motion needs a bone, axes of travel, and at most one axis of turn");
    if (osn_rig_find_bone(osn_instance_rig(controller->instance), options->bone) == OSN_NO_BONE)
        return osn_fail(error, OSN_ERROR_NOT_FOUND, "no bone '%s'", options->bone);
    char *name = osn_string_copy(controller->env, options->bone, error);
    if (!name ||
        (!controller->root_name &&
         !osn_instance_add_modifier(controller->instance, take_out, controller, INT_MIN, error))) {
        osn_free(controller->env, name);
        return false;
    }
    osn_free(controller->env, controller->root_name);
    controller->root_name = name;
    controller->travel = options->travel;
    controller->turn = options->turn;
    controller->motion = (osn_screw){0};
    return true;
}
