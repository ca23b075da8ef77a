#include "viewer/ui/framing.h"

#include "viewer/app/settings.h"
#include "viewer/ui/guides.h"

#include <math.h>
#include <stdlib.h>

#define FILL 0.86f            /* the share of the picture that the model spans */
#define QUARTER_VIEW 30.0f    /* degrees from the front */
#define FARTHEST_FLOOR 1.5f   /* that the picture takes in, in the model's sizes */
#define TRAVEL_TO_FOLLOW 0.5f /* as a share of the model's size */

static osn_vec3 centre_of(const osn_box *box) {
    return osn_vec3_lerp(box->min, box->max, 0.5f);
}

static osn_vec3 sides_of(const osn_box *box) {
    return osn_box_is_empty(box) ? osn_vec3_make(0, 0, 0) : osn_vec3_sub(box->max, box->min);
}

static float longest_side(const osn_box *box) {
    osn_vec3 sides = sides_of(box);
    return fmaxf(sides.x, fmaxf(sides.y, sides.z));
}

static bool is_finite(osn_vec3 point) {
    return isfinite(point.x + point.y + point.z);
}

static osn_box box_between(const osn_vec3 *points, size_t count, float low, float high) {
    osn_box box = osn_box_empty();
    for (size_t i = 0; i < count; i++)
        if (is_finite(points[i]) && points[i].y >= low && points[i].y <= high)
            osn_box_add_point(&box, points[i]);
    return box;
}

/* Files do not say whether a figure faces +z or -z, but feet reach further forward than legs. */
static float front_yaw(const scene *shown) {
    size_t count;
    osn_vec3 *points = scene_points(shown, SCENE_BODY, &count);
    osn_box whole = box_between(points, count, -INFINITY, INFINITY);
    float floor = whole.min.y, height = sides_of(&whole).y;
    osn_box feet = box_between(points, count, floor, floor + 0.04f * height);
    osn_box legs = box_between(points, count, floor + 0.1f * height, floor + 0.3f * height);
    free(points);
    if (osn_box_is_empty(&feet) || osn_box_is_empty(&legs) || height < 0.6f * longest_side(&whole))
        return 0;
    osn_vec3 lead = osn_vec3_sub(centre_of(&feet), centre_of(&legs));
    return -lead.z > fmaxf(0.015f * height, 2 * fabsf(lead.x)) ? 180 : 0;
}

camera framing_first_camera(const scene *shown) {
    float yaw = isnan(settings.yaw) ? front_yaw(shown) + QUARTER_VIEW : settings.yaw;
    return (camera){.distance = 1, .yaw = yaw, .pitch = settings.pitch};
}

osn_vec3 framing_anchor(const scene *shown) {
    posed_copies alone = scene_copies(shown);
    osn_vec3 mean = {0, 0, 0};
    for (size_t i = 0; i < shown->bone_count; i++)
        mean = osn_vec3_lerp(mean, scene_joint(shown, &alone, 0, (int)i), 1 / (float)(i + 1));
    return osn_vec3_make(mean.x, 0, mean.z);
}

static bool travels(const moments *run) {
    osn_box path = osn_box_empty();
    float size = 0;
    for (size_t i = 0; i < run->count; i++) {
        moments_pose(run, i);
        osn_box box = scene_bounds(run->shown);
        size = fmaxf(size, longest_side(&box));
        osn_box_add_point(&path, framing_anchor(run->shown));
    }
    return size > 0 && longest_side(&path) > TRAVEL_TO_FOLLOW * size;
}

/* The four sides of the view, each pushed outward until it has every point inside. */
typedef struct fit {
    camera_axes axes;
    float slope_x, slope_y;
    float right, left, top, bottom;
    osn_box box;
} fit;

static void hold_point(fit *sides, osn_vec3 point) {
    if (!is_finite(point))
        return;
    float x = osn_vec3_dot(point, sides->axes.right), y = osn_vec3_dot(point, sides->axes.up);
    float z = osn_vec3_dot(point, sides->axes.back);
    sides->right = fmaxf(sides->right, x + sides->slope_x * z);
    sides->left = fmaxf(sides->left, -x + sides->slope_x * z);
    sides->top = fmaxf(sides->top, y + sides->slope_y * z);
    sides->bottom = fmaxf(sides->bottom, -y + sides->slope_y * z);
    osn_box_add_point(&sides->box, point);
}

static void hold_corners(fit *sides, osn_box box, osn_vec3 origin) {
    for (int i = 0; i < 8; i++)
        hold_point(sides, osn_vec3_sub(guides_corner(&box, i), origin));
}

static void hold_scene(fit *sides, const scene *shown, bool follows) {
    osn_vec3 origin = follows ? framing_anchor(shown) : osn_vec3_make(0, 0, 0);
    size_t count;
    osn_vec3 *points = scene_points(
        shown, settings.bones || settings.names ? SCENE_EVERYTHING : SCENE_MESHES, &count);
    for (size_t i = 0; i < count; i++)
        hold_point(sides, osn_vec3_sub(points[i], origin));
    free(points);
    if (settings.bounds) {
        osn_box tight = sides->box;
        hold_corners(sides, scene_bounds(shown), origin);
        sides->box = tight; /* the model's size stays its own */
    }
}

static void aim(const fit *sides, camera *view, float size) {
    float eye_z = fmaxf((sides->right + sides->left) / (2 * sides->slope_x),
                        (sides->top + sides->bottom) / (2 * sides->slope_y));
    float target_z = osn_vec3_dot(centre_of(&sides->box), sides->axes.back);
    osn_vec3 x = osn_vec3_scale(sides->axes.right, (sides->right - sides->left) / 2);
    osn_vec3 y = osn_vec3_scale(sides->axes.up, (sides->top - sides->bottom) / 2);
    view->target = osn_vec3_add(osn_vec3_add(x, y), osn_vec3_scale(sides->axes.back, target_z));
    view->distance = fmaxf(eye_z - target_z, size) / settings.zoom;
}

stage framing_fit(const moments *run, camera *view, float aspect) {
    fit sides = {.axes = camera_axes_of(view),
                 .slope_x = FILL * CAMERA_SLOPE * aspect,
                 .slope_y = FILL * CAMERA_SLOPE,
                 .right = -INFINITY,
                 .left = -INFINITY,
                 .top = -INFINITY,
                 .bottom = -INFINITY,
                 .box = osn_box_empty()};
    bool follows = travels(run);
    for (size_t i = 0; i < run->count; i++) {
        moments_pose(run, i);
        hold_scene(&sides, run->shown, follows);
    }
    if (longest_side(&sides.box) == 0) { /* a lone joint has no size to go by */
        osn_vec3 at = osn_box_is_empty(&sides.box) ? osn_vec3_make(0, 0, 0) : sides.box.min;
        hold_corners(&sides, (osn_box){{-1, -1, -1}, {1, 1, 1}}, osn_vec3_scale(at, -1));
    }
    osn_vec3 lengths = sides_of(&sides.box), centre = centre_of(&sides.box);
    stage floor = {.centre = {centre.x, run->shown->floor, centre.z},
                   .size = longest_side(&sides.box),
                   .width = fmaxf(lengths.x, lengths.z),
                   .follows = follows};
    /* A character in the air is shown with the floor below it. */
    float gap = fmaxf(sides.box.min.y - floor.centre.y, floor.centre.y - sides.box.max.y);
    if (!settings.no_floor && gap >= FARTHEST_FLOOR * floor.size)
        floor.unseen_gap = gap;
    else if (!settings.no_floor && gap > 0)
        hold_point(&sides, floor.centre);
    aim(&sides, view, floor.size);
    return floor;
}
