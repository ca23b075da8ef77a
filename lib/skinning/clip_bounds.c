/* A box for a whole clip. A private copy of the entity plays it from key to key, in steps so small
 * that nothing moves by more than a margin, and each step's box grows by that margin. */
#include "base/report.h"
#include "base/sort.h"
#include "skinning/entity.h"

#include <string.h>

#define MARGIN 0.005f /* of the diagonal of a frame's box */

/* Steps between two keys. The most are taken only where the clip jumps. */
enum { FEWEST_STEPS = 4, MOST_STEPS = 1024 };

/* How many repeats of a mesh's animation, within a longer state, have their keys visited. Later
 * repeats are covered only by the small steps. */
enum { MOST_REPEATS = 64 };

typedef struct sweep {
    osn_entity *entity;
    osn_state *state;
    float *times;
    size_t time_count, time_capacity;
    osn_matrix *matrices; /* of the last step, as is `box` */
    osn_box box, all;
} sweep;

static bool add_time(sweep *walk, float time, osn_error *error) {
    if (time < 0 || time > osn_state_length(walk->state) || !isfinite(time))
        return true;
    if (!OSN_RESERVE(&walk->entity->env, walk->times, walk->time_capacity, walk->time_count + 1,
                     error))
        return false;
    walk->times[walk->time_count++] = time;
    return true;
}

static bool add_key_times(sweep *walk, const osn_animation *animation, float offset,
                          osn_error *error) {
    for (size_t t = 0; t < animation->track_count; t++)
        for (size_t key = 0; key < animation->tracks[t]->key_count; key++)
            if (!add_time(walk, offset + osn_track_key_time(animation->tracks[t], key), error))
                return false;
    return add_time(walk, offset + animation->length, error);
}

static bool add_mesh_times(sweep *walk, const osn_animation *animation, osn_error *error) {
    float offset = 0;
    for (int repeat = 0; repeat < MOST_REPEATS; repeat++) {
        if (!add_key_times(walk, animation, offset, error))
            return false;
        offset += animation->length;
        if (!(offset > 0 && offset < osn_state_length(walk->state)))
            break;
    }
    return true;
}

static bool find_times(sweep *walk, const char *name, osn_error *error) {
    const osn_entity *entity = walk->entity;
    const osn_baked_mesh *baked = entity->data.baked;
    osn_playable playable;
    if (osn_skeleton_find_playable(osn_instance_skeleton(entity->instance), name, &playable) &&
        !add_key_times(walk, playable.animation, 0, error))
        return false;
    size_t clip = osn_names_find(&baked->clip_names, name);
    if (clip != OSN_ABSENT && !add_mesh_times(walk, baked->clips[clip].animation, error))
        return false;
    return osn_sort(&entity->env, walk->times, walk->time_count, sizeof *walk->times,
                    osn_float_before, error);
}

static osn_box play(sweep *walk, float time) {
    osn_state_set_time(walk->state, time);
    osn_entity_replay(walk->entity);
    return osn_entity_bounds(walk->entity);
}

static float margin_of(const osn_box *box) {
    return MARGIN * osn_vec3_length(osn_vec3_sub(box->max, box->min));
}

/* Whether the frame that was just played lies within the margin of the last step. */
static bool is_near(const sweep *walk, const osn_box *box) {
    const osn_entity_data *data = &walk->entity->data;
    float margin = margin_of(box);
    if (osn_vec3_length(osn_vec3_sub(box->min, walk->box.min)) > margin ||
        osn_vec3_length(osn_vec3_sub(box->max, walk->box.max)) > margin)
        return false;
    for (size_t target = 0; target < data->baked->target_count; target++) {
        const osn_target_weights *weights = &data->weighting->targets[target];
        for (size_t i = 0; i < weights->palette_size; i++) {
            const osn_palette_entry *entry = &weights->palette[i];
            if (!osn_box_is_empty(&entry->box) &&
                osn_box_displacement(&entry->box, &data->matrices[entry->slot],
                                     &walk->matrices[entry->slot]) > margin)
                return false;
        }
    }
    return true;
}

static void accept(sweep *walk, osn_box box) {
    const osn_entity_data *data = &walk->entity->data;
    memcpy(walk->matrices, data->matrices, data->weighting->slot_count * sizeof *walk->matrices);
    walk->box = box;
    float margin = margin_of(&box);
    box = osn_box_grow(box, osn_vec3_make(margin, margin, margin));
    osn_box_add_box(&walk->all, &box);
}

static void cross(sweep *walk, float from, float to) {
    const int longest = MOST_STEPS / FEWEST_STEPS;
    for (int done = 0, step = longest; done < MOST_STEPS;) {
        int next = done + step < MOST_STEPS ? done + step : MOST_STEPS;
        float time = next == MOST_STEPS ? to : from + (to - from) * ((float)next / MOST_STEPS);
        osn_box box = play(walk, time);
        if (step > 1 && !is_near(walk, &box)) {
            step /= 2;
            continue;
        }
        accept(walk, box);
        done = next;
        step = step + step / 4 < longest ? step + step / 4 + 1 : longest;
    }
}

static bool measure(sweep *walk, const char *name, osn_error *error) {
    osn_entity *entity = walk->entity;
    walk->state = osn_instance_find_state(entity->instance, name);
    if (!walk->state)
        return osn_fail(error, OSN_ERROR_NOT_FOUND,
                        "%s: neither it nor the skeleton has an animation \"%s\"",
                        entity->data.baked->name, name);
    if (!find_times(walk, name, error) ||
        !OSN_TAKE(&entity->data.arena, walk->matrices, entity->data.weighting->slot_count, error))
        return false;
    osn_state_set_loop(walk->state, false);
    osn_state_set_enabled(walk->state, true);
    osn_box first = play(walk, 0);
    if (osn_box_is_empty(&first))
        return true;
    accept(walk, first);
    float time = 0;
    for (size_t i = 0; i < walk->time_count; time = walk->times[i++])
        if (walk->times[i] > time)
            cross(walk, time, walk->times[i]);
    return true;
}

bool osn_entity_clip_bounds(const osn_entity *entity, const char *name, osn_box *box,
                            osn_error *error) {
    sweep walk = {.entity = osn_entity_stand_in(entity, error), .all = osn_box_empty()};
    if (!walk.entity)
        return false;
    osn_instance_set_matrix_inheritance(walk.entity->instance,
                                        osn_instance_matrix_inheritance(entity->instance));
    bool ok = measure(&walk, name, error);
    if (ok)
        *box = walk.all;
    osn_free(&entity->env, walk.times);
    osn_entity_destroy(walk.entity);
    return ok;
}
