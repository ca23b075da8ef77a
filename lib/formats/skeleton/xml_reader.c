#include "base/text/number.h"
#include "formats/skeleton/builder.h"
#include "formats/skeleton/format.h"
#include "formats/xml/reader.h"

#include <math.h>

typedef struct reader {
    osn_skeleton_builder *builder;
    osn_transform *transform; /* of the bone or the key that is open */
    float angle;
    bool has_position, has_rotation, has_bones;
} reader;

static void begin_position(osn_xml *xml, void *user) {
    reader *state = user;
    state->transform->position = osn_xml_vec3(xml);
    state->has_position = true;
}

static void begin_rotation(osn_xml *xml, void *user) {
    reader *state = user;
    state->angle = osn_xml_float(xml, "angle");
    state->has_rotation = true;
}

/* An axis that is unit but for rounding is used as it stands, which gives Ogre's quaternion. */
static void begin_axis(osn_xml *xml, void *user) {
    reader *state = user;
    osn_vec3 axis = osn_xml_vec3(xml);
    float length = sqrtf(osn_vec3_dot(axis, axis));
    if (fabsf(length - 1) <= OSN_UNIT_SLACK) {
        state->transform->orientation = osn_xml_rotation(state->angle, axis);
    } else if (state->angle != 0) {
        state->transform->orientation = osn_quat_from_axis_angle(axis, state->angle);
        length = osn_vec3_length(axis);
        if (length == 0)
            osn_task_warn(state->builder->task,
                          "a rotation's axis is zero, so it is read as the identity");
        else
            osn_task_warn(state->builder->task,
                          "a rotation's axis has the length %s, and is made unit",
                          osn_float_text(length).text);
    }
}

static void begin_scale(osn_xml *xml, void *user) {
    reader *state = user;
    bool uniform = osn_xml_has(xml, "factor");
    float factor = osn_xml_float_or(xml, "factor", 1);
    osn_vec3 *scale = &state->transform->scale;
    scale->x = osn_xml_float_or(xml, "x", factor);
    scale->y = osn_xml_float_or(xml, "y", factor);
    scale->z = osn_xml_float_or(xml, "z", factor);
    if (uniform && (scale->x != factor || scale->y != factor || scale->z != factor)) {
        osn_task_warn(state->builder->task,
                      "a <scale> has a factor, so its x, y and z are left out");
        *scale = osn_vec3_make(factor, factor, factor);
    }
}

static void begin_bone(osn_xml *xml, void *user) {
    reader *state = user;
    uint32_t handle = osn_xml_uint_or(xml, "id", UINT32_MAX, (uint32_t)state->builder->bone_count);
    state->transform = osn_builder_bone(state->builder, osn_xml_text(xml, "name"), handle);
    state->has_position = state->has_rotation = false;
}

static void end_bone(osn_xml *xml, void *user) {
    (void)xml;
    const reader *state = user;
    if (!state->has_position)
        osn_task_warn(state->builder->task, "a <bone> has no <position>, so it lies on its parent");
    if (!state->has_rotation)
        osn_task_warn(state->builder->task,
                      "a <bone> has no <rotation>, so its rotation is the identity");
}

static void end_bones(osn_xml *xml, void *user) {
    (void)xml;
    reader *state = user;
    state->has_bones = true;
    osn_builder_settle(state->builder);
}

static void begin_parent(osn_xml *xml, void *user) {
    osn_bone_ref child = {.name = osn_xml_text(xml, "bone")};
    osn_bone_ref parent = {.name = osn_xml_text(xml, "parent")};
    osn_builder_parent(((reader *)user)->builder, child, parent);
}

static void begin_key(osn_xml *xml, void *user) {
    reader *state = user;
    state->transform = osn_builder_key(state->builder, osn_xml_float(xml, "time"));
}

static void begin_track(osn_xml *xml, void *user) {
    osn_builder_track(((reader *)user)->builder, (osn_bone_ref){.name = osn_xml_text(xml, "bone")});
}

static void end_track(osn_xml *xml, void *user) {
    (void)xml;
    const reader *state = user;
    if (state->has_bones)
        osn_builder_settle(state->builder);
}

static void begin_animation(osn_xml *xml, void *user) {
    const char *name = osn_xml_text(xml, "name");
    osn_builder_animation(((reader *)user)->builder, name, osn_xml_length(xml, "length"));
}

static void begin_base(osn_xml *xml, void *user) {
    const char *name = osn_xml_text_or(xml, "baseanimationname", "");
    osn_builder_base(((reader *)user)->builder, name, osn_xml_float(xml, "basekeyframetime"));
}

static void begin_link(osn_xml *xml, void *user) {
    const char *name = osn_xml_text(xml, "skeletonName");
    osn_builder_link(((reader *)user)->builder, name, osn_xml_float_or(xml, "scale", 1));
}

static void begin_skeleton(osn_xml *xml, void *user) {
    static const char *const modes[] = {"average", "cumulative", NULL};
    bool cumulative = osn_xml_choice(xml, "blendmode", modes, 0) == 1;
    osn_skeleton_set_blend_mode(((reader *)user)->builder->skeleton,
                                cumulative ? OSN_BLEND_CUMULATIVE : OSN_BLEND_AVERAGE);
}

enum { ONCE = OSN_XML_ONCE, REQUIRED = OSN_XML_REQUIRED };

static const osn_xml_element in_rotation[] = {
    {"axis", begin_axis, NULL, NULL, ONCE | REQUIRED},
    {0},
};
static const osn_xml_element in_bone[] = {
    {"position", begin_position, NULL, NULL, ONCE},
    {"rotation", begin_rotation, NULL, in_rotation, ONCE},
    {"scale", begin_scale, NULL, NULL, ONCE},
    {0},
};
static const osn_xml_element in_key[] = {
    {"translate", begin_position, NULL, NULL, ONCE},
    {"rotate", begin_rotation, NULL, in_rotation, ONCE},
    {"scale", begin_scale, NULL, NULL, ONCE},
    {0},
};
static const osn_xml_element in_keys[] = {{"keyframe", begin_key, NULL, in_key, 0}, {0}};
static const osn_xml_element in_track[] = {{"keyframes", NULL, NULL, in_keys, ONCE}, {0}};
static const osn_xml_element in_tracks[] = {{"track", begin_track, end_track, in_track, 0}, {0}};
static const osn_xml_element in_animation[] = {
    {"tracks", NULL, NULL, in_tracks, ONCE},
    {"baseinfo", begin_base, NULL, NULL, ONCE},
    {0},
};
static const osn_xml_element in_bones[] = {{"bone", begin_bone, end_bone, in_bone, 0}, {0}};
static const osn_xml_element in_hierarchy[] = {{"boneparent", begin_parent, NULL, NULL, 0}, {0}};
static const osn_xml_element in_animations[] = {
    {"animation", begin_animation, NULL, in_animation, 0},
    {0},
};
static const osn_xml_element in_links[] = {{"animationlink", begin_link, NULL, NULL, 0}, {0}};
static const osn_xml_element in_skeleton[] = {
    {"bones", NULL, end_bones, in_bones, ONCE},
    {"bonehierarchy", NULL, NULL, in_hierarchy, ONCE},
    {"animations", NULL, NULL, in_animations, ONCE},
    {"animationlinks", NULL, NULL, in_links, ONCE},
    {0},
};

void osn_skeleton_read_xml(osn_skeleton_builder *builder) {
    static const osn_xml_element root = {"skeleton", begin_skeleton, NULL, in_skeleton, 0};
    reader state = {.builder = builder};
    osn_xml_parse(builder->task, &root, &state);
}
