#include "exchange/fbx/layers.h"

#include <math.h>

enum { MOST_LAYERS = 256 }; /* over one property; they are blended by recursion */

static const char *const path_names[] = {"Lcl Translation", "Lcl Rotation", "Lcl Scaling"};

/* Which of the object's drivers is for this property, or -1. */
static int find_path(const osn_fbx_link *driven) {
    if (driven->object->kind == OSN_FBX_SHAPE_CHANNEL)
        return osn_fbx_is(driven->property, "DeformPercent") ? 0 : -1;
    for (int path = 0; driven->object->kind == OSN_FBX_MODEL && path < OSN_TRANSFORM_PATHS; path++)
        if (osn_fbx_is(driven->property, path_names[path]))
            return path;
    return -1;
}

/* Whether it is one of the other properties that change where a model is, or whether it shows. */
static bool affects_motion(const osn_fbx_link *driven) {
    static const char *const names[] = {
        "PreRotation",      "PostRotation",  "RotationPivot",        "RotationOffset",
        "ScalingPivot",     "ScalingOffset", "GeometricTranslation", "GeometricRotation",
        "GeometricScaling", "Visibility"};
    for (size_t i = 0; driven->object->kind == OSN_FBX_MODEL && i < OSN_COUNT_OF(names); i++)
        if (osn_fbx_is(driven->property, names[i]))
            return true;
    return driven->object->kind == OSN_FBX_LAYER && osn_fbx_is(driven->property, "Weight");
}

static bool bind_curve_node(osn_fbx *file, const osn_fbx_object *node, osn_fbx_layer layer,
                            const osn_fbx_span *span) {
    static const char *const axes[] = {"d|X", "d|Y", "d|Z"};
    osn_fbx_object *driven = node->driven.object;
    int path = driven ? find_path(&node->driven) : -1;
    if (path < 0 && (!driven || !affects_motion(&node->driven)))
        return true;
    osn_fbx_driver *driver = osn_fbx_take(&file->records, &file->records.arrays, 1, sizeof *driver);
    if (!driver)
        return false;
    driver->layer = layer;
    bool percent = driven->kind == OSN_FBX_SHAPE_CHANNEL, varies = false;
    for (int i = 0; i < 3; i++)
        driver->values[i] =
            (float)osn_fbx_number(file, node->record, percent ? "d|DeformPercent" : axes[i], NAN);
    OSN_FBX_EACH(link, node, OSN_FBX_CURVE) {
        int axis = osn_fbx_is(link->property, axes[1]) + 2 * osn_fbx_is(link->property, axes[2]);
        if (!osn_fbx_read_curve(&file->records, link->object->record, span, &driver->curves[axis]))
            return false;
        varies |= osn_fbx_curve_varies(&driver->curves[axis]);
    }
    if (path < 0) {
        file->scene->warnings[OSN_WARN_UNPLAYED_PROPERTIES] += varies;
        return true;
    }
    size_t count = 0;
    for (const osn_fbx_driver *at = driven->drivers[path]; at; at = at->below, count++)
        /* Once rotations have been composed, there are no Euler angles left to blend. */
        if (path == OSN_PATH_ROTATION && at->layer.composes_rotations &&
            !layer.composes_rotations) {
            driver->layer.composes_rotations = true;
            file->scene->warnings[OSN_WARN_MIXED_LAYERS] += at == driven->drivers[path];
        }
    if (count == MOST_LAYERS)
        return osn_fail(file->error, OSN_ERROR_LIMIT, "a property has more than %d layers",
                        MOST_LAYERS);
    driver->below = driven->drivers[path];
    driven->drivers[path] = driver;
    return true;
}

static bool is_set(const osn_fbx *file, const osn_fbx_object *layer, const char *name) {
    return osn_fbx_number(file, layer->record, name, 0) != 0;
}

/* The base layer sets values, whatever its own modes say. */
bool osn_fbx_bind_take(osn_fbx *file, const osn_fbx_object *take, const osn_fbx_span *span) {
    const osn_fbx_link *base = osn_fbx_find(take->children, OSN_FBX_LAYER);
    bool solo = false;
    OSN_FBX_EACH(link, take, OSN_FBX_LAYER) {
        solo |= is_set(file, link->object, "Solo");
    }
    OSN_FBX_EACH(link, take, OSN_FBX_LAYER) {
        const osn_fbx_object *object = link->object;
        osn_fbx_layer layer = {.weight = 1};
        if (is_set(file, object, "Mute") || (solo && link != base && !is_set(file, object, "Solo")))
            continue;
        if (link != base)
            layer =
                (osn_fbx_layer){(float)osn_fbx_number(file, object->record, "Weight", 100) / 100,
                                !is_set(file, object, "BlendMode"),
                                !is_set(file, object, "RotationAccumulationMode"),
                                !is_set(file, object, "ScaleAccumulationMode")};
        OSN_FBX_EACH(node, object, OSN_FBX_CURVE_NODE) {
            if (!bind_curve_node(file, node->object, layer, span))
                return false;
        }
    }
    return true;
}

void osn_fbx_unbind_take(osn_fbx *file, const osn_fbx_object *take) {
    OSN_FBX_EACH(layer, take, OSN_FBX_LAYER) {
        OSN_FBX_EACH(node, layer->object, OSN_FBX_CURVE_NODE) {
            osn_fbx_object *driven = node->object->driven.object;
            for (int path = 0; driven && path < OSN_TRANSFORM_PATHS; path++)
                driven->drivers[path] = NULL;
        }
    }
    osn_arena_free(&file->records.arrays);
    file->records.arrays = (osn_arena){.env = file->scene->env};
}

static float signed_power(float base, float exponent) {
    return exponent == 0 ? 1 : copysignf(powf(fabsf(base), exponent), base);
}

/* One axis of a property, through this layer and those below it. */
static float blend_axis(const osn_fbx_driver *driver, int axis, bool scale, float rest,
                        float time) {
    if (!driver)
        return rest;
    float below = blend_axis(driver->below, axis, scale, rest, time);
    float value = osn_fbx_curve_value(&driver->curves[axis], time, driver->values[axis]);
    osn_fbx_layer layer = driver->layer;
    if (isnan(value))
        return below;
    if (layer.weight == 1 && !layer.additive)
        return value;
    if (scale && layer.multiplies_scales)
        return signed_power(below, layer.additive ? 1 : 1 - layer.weight) *
               signed_power(value, layer.weight);
    return below + (layer.additive ? value : value - below) * layer.weight;
}

static osn_vec3 blend_vector(const osn_fbx_driver *driver, bool scale, osn_vec3 rest, float time) {
    return osn_vec3_make(blend_axis(driver, 0, scale, rest.x, time),
                         blend_axis(driver, 1, scale, rest.y, time),
                         blend_axis(driver, 2, scale, rest.z, time));
}

static osn_quat blend_rotation(const osn_fbx_model *model, const osn_fbx_driver *driver,
                               float time) {
    osn_vec3 rest = model->values[OSN_PATH_ROTATION];
    if (!driver || !driver->layer.composes_rotations)
        return osn_fbx_euler(blend_vector(driver, false, rest, time), model->order);
    osn_fbx_driver alone = *driver;
    alone.layer = (osn_fbx_layer){.weight = 1};
    alone.below = NULL;
    bool additive = driver->layer.additive;
    osn_quat below = blend_rotation(model, driver->below, time);
    osn_quat own = osn_fbx_euler(blend_vector(&alone, false, additive ? (osn_vec3){0} : rest, time),
                                 model->order);
    own = osn_quat_slerp(additive ? osn_quat_identity() : below, own, driver->layer.weight, true);
    return additive ? osn_quat_mul(below, own) : own;
}

osn_transform osn_fbx_model_pose(const osn_fbx_model *model, float time) {
    osn_fbx_driver *const *drivers = model->object->drivers;
    return (osn_transform){
        blend_vector(drivers[OSN_PATH_POSITION], false, model->values[OSN_PATH_POSITION], time),
        blend_rotation(model, drivers[OSN_PATH_ROTATION], time),
        blend_vector(drivers[OSN_PATH_SCALE], true, model->values[OSN_PATH_SCALE], time)};
}

float osn_fbx_percent(const osn_fbx_target *target, float time) {
    return blend_axis(target->channel->drivers[0], 0, false, target->percent, time);
}
