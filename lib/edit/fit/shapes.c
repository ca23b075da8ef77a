/* Poses and morph keys on the fitted vertices. An offset that came back as it was keeps its bits.
 */
#include "edit/fit/mesh.h"

#include <stdio.h>
#include <string.h>

/* What the shape at hand does to a vertex. */
typedef struct movement {
    osn_vec3 offset, normal;
    bool listed, has_normal;
} movement;

typedef struct shaping {
    osn_mesh_fit *m;
    movement *old, *edited; /* by vertex; all zero between shapes */
    size_t *fed;            /* by edited target: the set that it last fed, from 1 */
    size_t unmoved;         /* shapes that did not come back, on sets with new vertices */
} shaping;

static const osn_track *morph_track(const osn_mesh_fit *m, const osn_fit_set *set, size_t clip) {
    const osn_animation *animation = osn_mesh_animation(m->original.mesh, clip);
    const osn_track *track =
        set->original_target < 0
            ? NULL
            : osn_animation_find_track(animation, OSN_TRACK_MORPH, set->original_target);
    return track && track->kind == OSN_TRACK_MORPH ? track : NULL;
}

static size_t count_poses(const osn_fit_surface *surface, int target) {
    return target < 0 ? 0 : surface->first_pose[target + 1] - surface->first_pose[target];
}

static uint32_t pose_at(const osn_fit_surface *surface, int target, size_t slot) {
    return surface->poses[surface->first_pose[target] + slot];
}

static osn_fit_shape *add_shape(osn_fit_set *set, const char *label) {
    set->shapes[set->shape_count] = (osn_fit_shape){
        .label = label, .pose = OSN_NO_POSE, .last_edit = OSN_FIT_NONE, .index = OSN_NO_POSE};
    return &set->shapes[set->shape_count++];
}

static const char *make_label(osn_mesh_fit *m, const char *stem, size_t number) {
    size_t size = strlen(stem) + 24;
    char *label = osn_mesh_fit_take(m, size, 1);
    if (label)
        snprintf(label, size, OSN_SHAPE_LABEL, stem, (unsigned)number);
    return label;
}

static bool list_originals(osn_mesh_fit *m, osn_fit_set *set) {
    for (size_t slot = 0; slot < count_poses(&m->original, set->original_target); slot++) {
        int pose = (int)pose_at(&m->original, set->original_target, slot);
        const char *name = osn_mesh_pose(m->original.mesh, pose)->name;
        if (!*name && !(name = make_label(m, OSN_UNNAMED_POSE, slot)))
            return false;
        add_shape(set, name)->pose = pose;
    }
    for (size_t clip = 0; clip < osn_mesh_animation_count(m->original.mesh); clip++) {
        const osn_track *track = morph_track(m, set, clip);
        set->morphs |= track != NULL;
        for (size_t key = 0; track && key < track->key_count; key++) {
            osn_fit_shape *shape = add_shape(set, make_label(m, track->animation->name, key));
            shape->track = track;
            shape->key = key;
            if (!shape->label)
                return false;
        }
    }
    return true;
}

static bool answers_to(const osn_mesh_fit *m, const osn_fit_shape *shape, const osn_pose *pose,
                       bool exactly) {
    bool taken = shape->last_edit != OSN_FIT_NONE &&
                 osn_mesh_pose(m->edited.mesh, (int)shape->last_edit)->target == pose->target;
    return !taken && (exactly ? !strcmp(pose->name, shape->label)
                              : osn_is_respelling(pose->name, shape->label));
}

/* Editors keep the order, so the search starts at the pose's own place. */
static osn_fit_shape *find_shape(const osn_mesh_fit *m, osn_fit_set *set, const osn_pose *pose,
                                 size_t slot) {
    for (int exactly = 1; exactly >= 0; exactly--)
        for (size_t i = 0; i < set->shape_count; i++) {
            osn_fit_shape *shape = &set->shapes[(slot + i) % set->shape_count];
            bool is_new = shape->pose == OSN_NO_POSE && !shape->track;
            if (answers_to(m, shape, pose, exactly || is_new))
                return shape;
        }
    return add_shape(set, pose->name);
}

static bool list_shapes(shaping *s, osn_fit_set *set) {
    osn_mesh_fit *m = s->m;
    size_t most = count_poses(&m->original, set->original_target),
           stamp = (size_t)(set - m->sets) + 1;
    for (size_t clip = 0; clip < osn_mesh_animation_count(m->original.mesh); clip++)
        most += morph_track(m, set, clip) ? morph_track(m, set, clip)->key_count : 0;
    size_t feeds = set->count < m->edited.target_count ? set->count : m->edited.target_count;
    if (!OSN_FIT_ARRAY(m, set->feeds, feeds))
        return false;
    for (size_t i = 0; i < set->count; i++) {
        uint32_t vertex = set->sources[i].edited;
        int target = vertex == OSN_FIT_NONE ? -1 : m->edited.vertices[vertex].target;
        if (target < 0 || s->fed[target] == stamp)
            continue;
        s->fed[target] = stamp;
        set->feeds[set->feed_count++].target = target;
        most += count_poses(&m->edited, target);
    }
    if (!OSN_FIT_ARRAY(m, set->shapes, most) || !list_originals(m, set))
        return false;
    for (osn_fit_feed *feed = set->feeds; feed && feed < set->feeds + set->feed_count; feed++) {
        if (!OSN_FIT_ARRAY(m, feed->shapes, count_poses(&m->edited, feed->target)))
            return false;
        for (size_t slot = 0; slot < count_poses(&m->edited, feed->target); slot++) {
            uint32_t pose = pose_at(&m->edited, feed->target, slot);
            osn_fit_shape *shape =
                find_shape(m, set, osn_mesh_pose(m->edited.mesh, (int)pose), slot);
            feed->shapes[slot] = (uint32_t)(shape - set->shapes);
            m->edits[pose] = shape->last_edit;
            shape->last_edit = pose;
        }
    }
    return true;
}

/* The original's data for a shape. A morph key has every vertex, and positions for offsets. */
static osn_pose old_data(const osn_mesh_fit *m, const osn_fit_set *set,
                         const osn_fit_shape *shape) {
    if (shape->pose != OSN_NO_POSE)
        return *osn_mesh_pose(m->original.mesh, shape->pose);
    if (!shape->track)
        return (osn_pose){.name = shape->label};
    const osn_morph_key *key = &osn_track_morph_keys(shape->track)[shape->key];
    return (osn_pose){"",   set->original_target, key->vertex_count,
                      NULL, key->positions,       key->normals};
}

/* Writes a pose's movements into those of a whole mesh, or clears them again. */
static void spread(const osn_fit_surface *surface, const osn_pose *pose, movement *all,
                   bool clear) {
    all += surface->first_vertex[pose->target];
    for (size_t i = 0; i < pose->count; i++)
        all[pose->vertices ? pose->vertices[i] : i] =
            clear ? (movement){0}
                  : (movement){pose->offsets[i], pose->normals ? pose->normals[i] : (osn_vec3){0},
                               true, pose->normals != NULL};
}

static void spread_shape(shaping *s, const osn_fit_shape *shape, const osn_pose *old, bool clear) {
    const osn_mesh_fit *m = s->m;
    spread(&m->original, old, s->old, clear);
    for (uint32_t pose = shape->last_edit; pose != OSN_FIT_NONE; pose = m->edits[pose])
        spread(&m->edited, osn_mesh_pose(m->edited.mesh, (int)pose), s->edited, clear);
}

/* For a morph key the result's offset is a position. */
static movement move_vertex(const shaping *s, osn_fit_shape *shape, osn_fit_source source) {
    const osn_mesh_fit *m = s->m;
    bool has_old = source.original != OSN_FIT_NONE, has_edit = source.edited != OSN_FIT_NONE;
    movement old = has_old ? s->old[source.original] : (movement){0};
    movement edited = has_edit ? s->edited[source.edited] : (movement){0};
    osn_vec3 base = {0};
    if (shape->track)
        base = has_old ? m->original.vertices[source.original].position
                       : m->edited.vertices[source.edited].position;
    if (!has_old)
        old.offset = base;
    edited.offset = osn_vec3_add(base, edited.offset);
    if (!has_edit || shape->last_edit == OSN_FIT_NONE ||
        osn_vec3_length(osn_vec3_sub(edited.offset, old.offset)) <= 2 * m->tolerance)
        return old;
    shape->outcome = shape->outcome == OSN_FIT_NEW ? OSN_FIT_NEW : OSN_FIT_CHANGED;
    return edited;
}

/* Room for a shape that moves every vertex of a set, and the set's own normals. */
typedef struct shape_room {
    uint32_t *vertices;
    osn_vec3 *offsets, *normals, *rest_normals;
} shape_room;

static const void *keep(osn_mesh_fit *m, const void *items, size_t count, size_t size) {
    void *copy = osn_mesh_fit_take(m, count, size);
    return copy ? memcpy(copy, items, count * size) : NULL;
}

/* In Ogre, all the shapes of one set of vertices have normals or none has. */
static bool has_normals(const osn_mesh_fit *m, const osn_fit_set *set, const osn_fit_shape *shape) {
    const osn_fit_shape *model = shape->outcome == OSN_FIT_NEW ? set->shapes : shape;
    if (model->pose != OSN_NO_POSE || model->track)
        return old_data(m, set, model).normals != NULL;
    return osn_mesh_pose(m->edited.mesh, (int)model->last_edit)->normals &&
           osn_geometry_find_element(set->made, OSN_SEMANTIC_NORMAL, 0);
}

/* An editor may drop a pose that does nothing. One that the user removed has left others behind. */
static bool is_gone(const osn_mesh_fit *m, const osn_fit_set *set, const osn_fit_shape *shape) {
    bool moves = false;
    for (size_t i = 0; i < shape->data.count; i++)
        moves |= osn_vec3_length(shape->data.offsets[i]) > 2 * m->tolerance;
    if (shape->outcome == OSN_FIT_NEW)
        return !moves;
    return moves && shape->last_edit == OSN_FIT_NONE && !shape->track && set->feed_count &&
           osn_mesh_pose_count(m->edited.mesh) && !m->fit->options.keep_missing;
}

static bool make_shape(shaping *s, const osn_fit_set *set, osn_fit_shape *shape,
                       const shape_room *room) {
    osn_mesh_fit *m = s->m;
    osn_pose old = old_data(m, set, shape), *data = &shape->data;
    bool has_new_vertices = false;
    shape->outcome = shape->pose == OSN_NO_POSE && !shape->track ? OSN_FIT_NEW : OSN_FIT_KEPT;
    *data = (osn_pose){.name = old.name, .target = set->target};
    spread_shape(s, shape, &old, false);
    for (uint32_t i = 0; i < set->count; i++) {
        movement moved = move_vertex(s, shape, set->sources[i]);
        has_new_vertices |= set->sources[i].original == OSN_FIT_NONE;
        room->vertices[data->count] = i;
        room->offsets[data->count] = moved.offset;
        room->normals[data->count] = moved.has_normal ? moved.normal : room->rest_normals[i];
        data->count += moved.listed || shape->track;
    }
    spread_shape(s, shape, &old, true);
    if (!(data->vertices = keep(m, room->vertices, data->count, sizeof *room->vertices)) ||
        !(data->offsets = keep(m, room->offsets, data->count, sizeof *room->offsets)) ||
        (has_normals(m, set, shape) &&
         !(data->normals = keep(m, room->normals, data->count, sizeof *room->normals))))
        return false;
    if (is_gone(m, set, shape))
        shape->outcome = OSN_FIT_GONE;
    s->unmoved +=
        shape->outcome == OSN_FIT_KEPT && shape->last_edit == OSN_FIT_NONE && has_new_vertices;
    return true;
}

static bool make_shapes(shaping *s, osn_fit_set *set) {
    osn_mesh_fit *m = s->m;
    shape_room room;
    if (!list_shapes(s, set))
        return false;
    if (!set->shape_count)
        return true;
    bool ok = OSN_FIT_ARRAY(m, room.vertices, set->count) &&
              OSN_FIT_ARRAY(m, room.offsets, set->count) &&
              OSN_FIT_ARRAY(m, room.normals, set->count) &&
              OSN_FIT_ARRAY(m, room.rest_normals, set->count);
    if (ok)
        osn_geometry_get(set->made, OSN_SEMANTIC_NORMAL, 0, (float *)room.rest_normals, 3);
    for (size_t i = 0; ok && i < set->shape_count; i++)
        ok = make_shape(s, set, &set->shapes[i], &room);
    return ok;
}

static bool add_pose(osn_mesh_fit *m, osn_fit_shape *shape) {
    osn_mesh_fit_report(m, OSN_FIT_POSE, shape->outcome, shape->label);
    return shape->outcome == OSN_FIT_GONE ||
           (shape->index = osn_mesh_add_pose(m->made, &shape->data, m->error)) != OSN_NO_POSE;
}

/* Games know a pose by its index, so the original's come first, in their order. */
static bool add_poses(osn_mesh_fit *m) {
    for (int i = 0; i < osn_mesh_pose_count(m->original.mesh); i++) {
        const osn_pose *pose = osn_mesh_pose(m->original.mesh, i);
        const osn_fit_set *set = &m->sets[pose->target];
        if (!set->made)
            osn_mesh_fit_report(m, OSN_FIT_POSE, OSN_FIT_GONE, pose->name);
        else if (!add_pose(m, &set->shapes[m->original.pose_slots[i]]))
            return false;
    }
    for (const osn_fit_set *set = m->sets; set <= m->sets + m->piece_count; set++)
        for (size_t i = 0; i < set->shape_count; i++)
            if (set->shapes[i].outcome == OSN_FIT_NEW && !add_pose(m, &set->shapes[i]))
                return false;
    return true;
}

bool osn_fit_shapes(osn_mesh_fit *m) {
    shaping s = {.m = m};
    bool ok = OSN_FIT_ARRAY(m, s.old, m->original.first_vertex[m->original.target_count]) &&
              OSN_FIT_ARRAY(m, s.edited, m->edited.first_vertex[m->edited.target_count]) &&
              OSN_FIT_ARRAY(m, s.fed, m->edited.target_count) &&
              OSN_FIT_ARRAY(m, m->edits, (size_t)osn_mesh_pose_count(m->edited.mesh));
    for (size_t i = 0; ok && i <= m->piece_count; i++)
        ok = !m->sets[i].made || make_shapes(&s, &m->sets[i]);
    if (ok && s.unmoved)
        osn_warn(m->fit->env,
                 "%s lacks %zu of the original's poses and morph keys, which do not move the new "
                 "vertices; export it with its shape keys",
                 m->fit->name, s.unmoved);
    return ok && add_poses(m);
}
