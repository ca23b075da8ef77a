/* Takes as the scene's animations. FBX has a curve for each axis, Euler angles and layers, so each
 * node's transform and each target's weight is sampled, and given keys that follow it. */
#include "exchange/fbx/layers.h"

#include <math.h>

#define QUARTER_TURN 90.0f

typedef struct baking {
    osn_fbx *file;
    osn_fbx_span span;
    float length;
    osn_corners corners;
    osn_curve curve;

    /* What is being sampled. */
    const osn_fbx_model *model;
    bool compensator;
    osn_corners frames; /* the model's corners, sorted */
    const osn_fbx_target *target;
} baking;

/* A little more than a frame, and no less than at 24 a second. */
static float frame_time(const osn_fbx *file) {
    enum { CUSTOM_RATE = 14 };
    const osn_fbx_record *settings = osn_fbx_child(&file->records.root, "GlobalSettings");
    double rate = osn_fbx_number(file, settings, "TimeMode", 0) == CUSTOM_RATE
                      ? osn_fbx_number(file, settings, "CustomFrameRate", 24)
                      : 24;
    return (float)(1.01 / (rate > 0 && rate < 24 ? rate : 24));
}

static void add_corner(const baking *bake, osn_corners *corners, float time) {
    if (time > 0 && time < bake->length)
        osn_corners_add(corners, time);
}

/* Sampling could miss a whole revolution, so an angle also gets a corner every 90 degrees. */
static bool add_curve_corners(const baking *bake, const osn_fbx_curve *curve, bool angles,
                              osn_corners *corners) {
    for (size_t i = 0; i < curve->count; i++) {
        const osn_fbx_key *key = &curve->keys[i];
        add_corner(bake, corners, key->time);
        if (i + 1 == curve->count || key[1].time < 0 || key->time > bake->length)
            continue;
        float gap = key[1].time - key->time, change = fabsf(key[1].value - key->value);
        if (change > 0 && (gap == 0 || key->interpolation == OSN_FBX_HOLD_NEXT)) {
            add_corner(bake, corners, key->time + osn_jump_time(key->time));
        } else if (change > 0 && key->interpolation == OSN_FBX_HOLD) {
            add_corner(bake, corners, key[1].time - osn_jump_time(key[1].time));
        } else if (angles && gap > bake->span.frame) {
            size_t parts =
                (size_t)fminf(fminf(change / QUARTER_TURN, gap / bake->span.frame / 2), 1e9f) + 1;
            if (!osn_scene_charge(bake->file->scene, parts, sizeof(osn_scene_key),
                                  bake->file->error))
                return false;
            for (size_t k = 1; k < parts; k++)
                add_corner(bake, corners, key->time + gap * (float)k / (float)parts);
        }
    }
    return true;
}

static bool add_corners(const baking *bake, const osn_fbx_driver *driver, bool angles,
                        osn_corners *corners) {
    for (; driver; driver = driver->below)
        for (int axis = 0; axis < 3; axis++)
            if (!add_curve_corners(bake, &driver->curves[axis], angles, corners))
                return false;
    return true;
}

static osn_transform local_at(const baking *bake, float time) {
    const osn_fbx_model *model = bake->model;
    osn_vec3 above = {0};
    if (bake->compensator)
        above = osn_fbx_model_pose(&bake->file->models.items[model->parent], time).scale;
    return osn_fbx_local(model, bake->compensator, osn_fbx_model_pose(model, time), above);
}

/* Baked angles may jump by 360 degrees from one frame to the next, which is not meant as
 * motion. So between frames the rotation takes the shortest arc. */
static void sample_model(void *user, float time, float *value) {
    const baking *bake = user;
    const float *frames = bake->frames.items;
    size_t to = osn_first_at_or_after(frames, bake->frames.count - 1, sizeof *frames, time);
    osn_transform local;
    if (to && time < frames[to] && frames[to] - frames[to - 1] <= bake->span.frame) {
        osn_transform a = local_at(bake, frames[to - 1]), b = local_at(bake, frames[to]);
        float u = (time - frames[to - 1]) / (frames[to] - frames[to - 1]);
        local = (osn_transform){osn_vec3_lerp(a.position, b.position, u),
                                osn_quat_nlerp(a.orientation, b.orientation, u, true),
                                osn_vec3_lerp(a.scale, b.scale, u)};
    } else {
        local = local_at(bake, time);
    }
    memcpy(value, &local, sizeof local);
}

static void sample_target(void *user, float time, float *value) {
    const baking *bake = user;
    *value = osn_fbx_target_weight(bake->target, osn_fbx_percent(bake->target, time));
}

/* A channel of `width` of the fitted curve's numbers, from `first` on. */
static bool add_channel(const baking *bake, osn_scene_channel channel, size_t first, size_t width) {
    const osn_curve *curve = &bake->curve;
    osn_scene *scene = bake->file->scene;
    const float *values = curve->values + first;
    channel.keys.count = 1;
    for (size_t i = 1; i < curve->count; i++)
        for (size_t k = 0; k < width; k++)
            if (values[i * curve->width + k] != values[k])
                channel.keys.count = curve->count;
    if (!OSN_SCENE_ARRAY(scene, channel.keys.items, channel.keys.count, bake->file->error))
        return false;
    for (size_t i = 0; i < channel.keys.count; i++) {
        channel.keys.items[i].time = curve->times[i];
        memcpy(channel.keys.items[i].value, values + i * curve->width, width * sizeof *values);
    }
    return osn_scene_add_channel(scene, &channel, bake->file->error);
}

static bool fit(baking *bake, osn_curve_kind kind, size_t width, float unit,
                osn_sample_fn *sample) {
    bake->curve.kind = kind;
    bake->curve.width = width;
    bake->curve.unit = unit;
    return osn_curve_fit(&bake->curve, &bake->corners, 0, bake->length, sample, bake,
                         bake->file->error);
}

static bool bake_node(baking *bake, const osn_fbx_model *model, bool compensator) {
    osn_fbx *file = bake->file;
    osn_fbx_driver *const *own = model->object->drivers;
    const osn_fbx_driver *drivers[] = {
        own[OSN_PATH_POSITION], own[OSN_PATH_ROTATION], own[OSN_PATH_SCALE],
        compensator ? model->object->parent->drivers[OSN_PATH_SCALE] : NULL};
    if (!drivers[0] && !drivers[1] && !drivers[2] && !drivers[3])
        return true;
    bake->model = model;
    bake->compensator = compensator;
    osn_corners *frames = &bake->frames;
    frames->count = 0;
    osn_corners_add(frames, 0);
    osn_corners_add(frames, bake->length);
    for (size_t i = 0; i < OSN_COUNT_OF(drivers); i++)
        if (!add_corners(bake, drivers[i], i == OSN_PATH_ROTATION, frames))
            return false;
    if (frames->failed)
        return osn_fail(file->error, OSN_ERROR_MEMORY, "out of memory");
    if (!osn_sort(frames->env, frames->items, frames->count, sizeof(float), osn_float_before,
                  file->error))
        return false;
    /* The model's size is not known yet, and the node's own reach is no more than that. */
    float reach = 1e-3f;
    for (size_t i = 0; i < frames->count; i++) {
        if (i && frames->items[i] == frames->items[i - 1])
            continue;
        osn_corners_add(&bake->corners, frames->items[i]);
        reach = fmaxf(reach, osn_vec3_length(local_at(bake, frames->items[i]).position));
    }
    int node = compensator ? model->compensator : model->object->node;
    return fit(bake, OSN_CURVE_TRANSFORMS, OSN_TRANSFORM_FLOATS, reach, sample_model) &&
           add_channel(bake, (osn_scene_channel){.node = node, .path = OSN_PATH_POSITION}, 0, 3) &&
           add_channel(bake, (osn_scene_channel){.node = node, .path = OSN_PATH_ROTATION}, 3, 4) &&
           add_channel(bake, (osn_scene_channel){.node = node, .path = OSN_PATH_SCALE}, 7, 3);
}

static bool bake_weights(baking *bake, const osn_fbx_mesh *mesh) {
    for (size_t i = 0; i < mesh->target_count; i++) {
        bake->target = &bake->file->targets.items[mesh->first_target + i];
        const osn_fbx_driver *driver = bake->target->channel->drivers[0];
        if (!driver)
            continue;
        /* Sampling could step over the whole rise and fall of an in-between shape. */
        for (int k = 1; !isnan(bake->target->above) && k < 64; k++)
            add_corner(bake, &bake->corners, bake->length * (float)k / 64);
        osn_scene_channel channel = {.node = mesh->node, .path = OSN_PATH_WEIGHT, .morph = i};
        if (!add_corners(bake, driver, false, &bake->corners) ||
            !fit(bake, OSN_CURVE_NUMBERS, 1, 1, sample_target) || !add_channel(bake, channel, 0, 1))
            return false;
    }
    return true;
}

/* A take that states no times lasts from its first key to its last. */
static bool find_span(baking *bake, const osn_fbx_object *take) {
    osn_fbx *file = bake->file;
    double start = osn_fbx_number(file, take->record, "LocalStart", 0);
    double stop = osn_fbx_number(file, take->record, "LocalStop", 0);
    bool stated = stop > start, found = false;
    OSN_FBX_EACH(layer, take, OSN_FBX_LAYER) {
        OSN_FBX_EACH(node, layer->object, OSN_FBX_CURVE_NODE) {
            OSN_FBX_EACH(curve, node->object, OSN_FBX_CURVE) {
                osn_fbx_array times = {0};
                if (!osn_scene_charge(file->scene, 1, sizeof(osn_fbx_driver), file->error) ||
                    (!stated && !osn_fbx_read_array(&file->records, curve->object->record,
                                                    "KeyTime", false, &times)))
                    return false;
                for (size_t i = 0; i < times.count; i++, found = true) {
                    start = found ? fmin(start, times.items[i]) : times.items[i];
                    stop = found ? fmax(stop, times.items[i]) : times.items[i];
                }
            }
        }
    }
    bake->span.start = start / OSN_FBX_TICKS;
    bake->span.stop = fmax(start, stop) / OSN_FBX_TICKS;
    bake->length = (float)(bake->span.stop - bake->span.start);
    return isfinite(bake->length) ||
           osn_fbx_fault(&file->records, take->record->start, "a take's times are not finite");
}

static bool bake_take(baking *bake, const osn_fbx_object *take) {
    osn_fbx *file = bake->file;
    osn_scene *scene = file->scene;
    osn_scene_animation animation = {.name = osn_fbx_name(file, take)};
    bool ok = animation.name && find_span(bake, take);
    animation.length = animation.end = bake->length;
    ok = ok && OSN_SCENE_ADD(scene, animations, &animation, file->error) &&
         osn_fbx_bind_take(file, take, &bake->span);
    for (size_t i = 0; ok && i < file->models.count; i++) {
        const osn_fbx_model *model = &file->models.items[i];
        ok = (model->compensator == OSN_NO_NODE || bake_node(bake, model, true)) &&
             bake_node(bake, model, false);
    }
    for (size_t i = 0; ok && i < file->meshes.count; i++)
        ok = bake_weights(bake, &file->meshes.items[i]);
    if (!ok)
        return false;
    osn_fbx_unbind_take(file, take);
    /* Exporters write an empty take for a still scene. */
    scene->animations.count -= !scene->animations.items[scene->animations.count - 1].channel_count;
    return true;
}

bool osn_fbx_read_takes(osn_fbx *file) {
    const osn_env *env = file->scene->env;
    baking bake = {
        .file = file, .span.frame = frame_time(file), .corners.env = env, .frames.env = env};
    bool ok = true;
    for (size_t i = 0; ok && i < file->object_count; i++)
        if (file->objects[i].kind == OSN_FBX_TAKE)
            ok = bake_take(&bake, &file->objects[i]);
    osn_free(env, bake.corners.items);
    osn_free(env, bake.frames.items);
    osn_curve_free(&bake.curve, env);
    return ok;
}
