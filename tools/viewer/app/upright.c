#include "viewer/app/upright.h"

#include "common/print/terminal.h"
#include "viewer/app/settings.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_POSES = 9 }; /* the bind pose, and the starts of some clips */

static const osn_matrix uprights[] = {
    [UP_Y] = {{{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 1, 0}}},
    [UP_Z] = {{{1, 0, 0, 0}, {0, 0, 1, 0}, {0, -1, 0, 0}}},
    [UP_X] = {{{0, -1, 0, 0}, {1, 0, 0, 0}, {0, 0, 1, 0}}},
};

/* One pose, in model space. */
typedef struct pose_extent {
    osn_box body;
    osn_vec3 feet; /* their mean */
    size_t foot_count;
} pose_extent;

static bool is_foot(const char *name) {
    static const char *const words[] = {"ankle", "feet", "foot", "hoof", "paw", "toe"};
    char *lower = cli_format("%s", name);
    for (char *at = lower; *at; at++)
        *at = (char)tolower((unsigned char)*at);
    bool found = false;
    for (size_t i = 0; i < CLI_COUNT(words); i++)
        found |= strstr(lower, words[i]) != NULL;
    free(lower);
    return found;
}

static pose_extent measure(scene *shown) {
    scene_pose(shown);
    pose_extent now = {.body = osn_box_empty()};
    size_t count;
    osn_vec3 *points = scene_points(shown, SCENE_BODY, &count);
    for (size_t i = 0; i < count; i++)
        osn_box_add_point(&now.body, points[i]);
    free(points);
    posed_copies alone = scene_copies(shown);
    for (int bone = 0; bone < (int)shown->bone_count; bone++)
        if (is_foot(osn_instance_bone_name(shown->instance, bone)))
            now.feet = osn_vec3_lerp(now.feet, scene_joint(shown, &alone, 0, bone),
                                     1 / (float)++now.foot_count);
    return now;
}

static size_t measure_poses(scene *shown, pose_extent poses[MOST_POSES]) {
    osn_states *states = osn_instance_states(shown->instance);
    size_t clips = osn_states_count(states), count = clips < MOST_POSES ? clips + 1 : MOST_POSES;
    for (size_t i = 1; i < count; i++) {
        osn_state *state = osn_states_at(states, (i - 1) * clips / (count - 1));
        osn_state_set_enabled(state, true);
        poses[i] = measure(shown);
        osn_state_set_enabled(state, false);
    }
    poses[0] = measure(shown);
    return count;
}

/* Which axis this pose suggests is up: 1 for z, -1 for y, or 0 if it cannot tell. An axis is up if
 * the feet, or without any the origin, lie at its bottom. */
static int vote(const pose_extent *pose) {
    osn_vec3 sides = osn_vec3_sub(pose->body.max, pose->body.min);
    osn_vec3 above = osn_vec3_sub(pose->feet, pose->body.min);
    if (!(sides.y > 0 && sides.z > 0))
        return 0;
    float y = fabsf(above.y) / sides.y, z = fabsf(above.z) / sides.z;
    float near = pose->foot_count ? 0.2f : 0.06f;
    if (y < near && z < near) /* toes are at the bottom, and at the front */
        return sides.z > 1.5f * sides.y ? 1 : -1;
    return y < near ? -1 : z < near;
}

static int guess_up(const scene *shown, const pose_extent *poses, size_t count) {
    int votes = 0;
    for (size_t i = 0; i < count; i++)
        votes += vote(&poses[i]) * (i ? 2 : 1);
    if (votes <= 0)
        return UP_Y;
    cli_note("%s seems to have z up, and is shown so; --up chooses", scene_path(shown));
    return UP_Z;
}

/* A character stands at height 0, unless its origin is inside it, as at the hips. It then stands
 * where its bind pose does. But a motion capture's bind pose stands nowhere, and its clips
 * stand at 0. */
static float guess_floor(const scene *shown, const pose_extent *poses, size_t count) {
    osn_box rest = osn_box_transform(&poses[0].body, &shown->upright);
    if (!(rest.min.y < 0))
        return 0;
    size_t at_zero = 0;
    for (size_t i = 1; i < count; i++) {
        float lowest = osn_box_transform(&poses[i].body, &shown->upright).min.y;
        at_zero += fabsf(lowest) < -0.4f * rest.min.y;
    }
    return 2 * at_zero >= count ? 0 : rest.min.y;
}

void upright_find(scene *shown) {
    pose_extent poses[MOST_POSES];
    shown->upright = uprights[UP_Y];
    size_t count = measure_poses(shown, poses);
    shown->upright =
        uprights[settings.up == UP_UNKNOWN ? guess_up(shown, poses, count) : settings.up];
    shown->floor = isnan(settings.floor) ? guess_floor(shown, poses, count) : settings.floor;
}
