/* What a hot reload keeps: all that the program set and no file holds. It is copied onto the fresh
 * object before the two are exchanged, so a failure leaves the live one as it was. */
#include "base/report.h"
#include "model/mesh/mesh.h"
#include "model/node/node.h"
#include "model/skeleton/links.h"
#include "resource/manager/manager.h"

#include <string.h>

/* From a live skeleton or mesh to its fresh one. The other pair is NULL. */
typedef struct transfer {
    const osn_skeleton *skeleton;
    osn_skeleton *fresh_skeleton;
    const osn_mesh *mesh;
    osn_mesh *fresh_mesh;
    int *poses;     /* the fresh index of each of the mesh's, or OSN_NO_POSE */
    size_t dropped; /* tracks and poses that no longer fit */
    const char *first_dropped;
    osn_error *error;
} transfer;

static void mark_animations(const osn_animation_list *list) {
    for (size_t i = 0; i < list->count; i++) {
        osn_animation *animation = list->items[i];
        animation->from_file = true;
        animation->file_modes = animation->modes;
        for (size_t t = 0; t < animation->track_count; t++)
            animation->tracks[t]->from_file = true;
    }
}

void osn_mark_from_file(const osn_resource_type *type, void *object) {
    if (type == osn_skeleton_type()) {
        osn_skeleton *skeleton = object;
        mark_animations(&skeleton->animations);
        for (size_t i = 0; i < skeleton->link_count; i++)
            skeleton->links[i]->from_file = true;
    } else if (type == osn_mesh_type()) {
        osn_mesh *mesh = object;
        mark_animations(&mesh->animations);
        mesh->contents.skeleton_from_file = true;
        mesh->contents.file_pose_count = mesh->contents.pose_count;
    }
}

static void drop(transfer *t, const char *name) {
    if (!t->dropped++)
        t->first_dropped = name;
}

static int fresh_bone(const transfer *t, int bone) {
    return osn_skeleton_find_bone(t->fresh_skeleton, t->skeleton->bones[bone]->name);
}

/* A submesh is followed by its name, or without one by its place. Negative if it is gone. */
static int fresh_target(const transfer *t, int target) {
    const char *name = target ? t->mesh->contents.submeshes[target - 1]->name : NULL;
    const osn_submesh *same = name ? osn_mesh_submesh(t->fresh_mesh, (size_t)target - 1) : NULL;
    if (name && !(same && same->name && strcmp(same->name, name) == 0)) {
        same = osn_mesh_find_submesh(t->fresh_mesh, name);
        target = same ? (int)same->index + 1 : -1;
    }
    return osn_mesh_geometry(t->fresh_mesh, target) ? target : -1;
}

static bool same_vertex_count(const transfer *t, int target, int fresh) {
    return fresh >= 0 && osn_mesh_geometry(t->mesh, target)->vertex_count ==
                             osn_mesh_geometry(t->fresh_mesh, fresh)->vertex_count;
}

/* Negative if what the track moves is gone, or its keys no longer fit. */
static int fresh_handle(const transfer *t, const osn_track *track) {
    if (track->kind == OSN_TRACK_NUMERIC)
        return track->handle;
    if (track->kind == OSN_TRACK_NODE)
        return t->skeleton ? fresh_bone(t, track->handle) : -1;
    if (!t->mesh)
        return -1;
    int target = fresh_target(t, track->handle);
    return track->kind == OSN_TRACK_POSE || same_vertex_count(t, track->handle, target) ? target
                                                                                        : -1;
}

/* The old bones end with the reload, so a track that is tied to one moves to its namesake. */
static osn_node *fresh_node(const transfer *t, osn_node *node) {
    if (!node || !t->skeleton || osn_skeleton_bone(t->skeleton, node->handle) != node)
        return node;
    return osn_skeleton_bone(t->fresh_skeleton, fresh_bone(t, node->handle));
}

static void renumber_poses(transfer *t, osn_track *track, const char *clip) {
    osn_pose_key *keys = track->keys;
    bool whole = true;
    for (size_t k = 0; k < track->key_count; k++) {
        osn_pose_ref *refs = (osn_pose_ref *)keys[k].refs; /* the track's own copy */
        uint32_t kept = 0;
        for (size_t i = 0; i < keys[k].ref_count; i++) {
            int index =
                refs[i].pose < t->mesh->contents.pose_count ? t->poses[refs[i].pose] : OSN_NO_POSE;
            const osn_pose *pose = osn_mesh_pose(t->fresh_mesh, index);
            if (pose && pose->target == track->handle)
                refs[kept++] = (osn_pose_ref){(uint32_t)index, refs[i].influence};
        }
        whole &= kept == keys[k].ref_count;
        keys[k].ref_count = kept;
    }
    if (!whole)
        drop(t, clip);
}

static void carry_track_settings(const transfer *t, const osn_track *track, osn_track *fresh) {
    fresh->shortest_arc &= track->shortest_arc;
    if (track->node)
        fresh->node = fresh_node(t, track->node);
    if (track->animable)
        osn_track_set_animable(fresh, track->animable);
    if (track->listener)
        osn_track_set_listener(fresh, track->listener, track->listener_user);
}

static bool carry_track(transfer *t, const osn_track *track, osn_animation *animation) {
    int handle = fresh_handle(t, track);
    osn_track *fresh = handle < 0 ? NULL : osn_animation_find_track(animation, track->kind, handle);
    /* A track that the file has dropped keeps its listener, which needs no keys. */
    if (!fresh && (!track->from_file || track->listener)) {
        osn_track_kind rival = track->kind == OSN_TRACK_POSE ? OSN_TRACK_MORPH : OSN_TRACK_POSE;
        if (handle < 0 || (t->mesh && osn_animation_find_track(animation, rival, handle))) {
            drop(t, track->animation->name);
            return true;
        }
        fresh = osn_animation_add_track(animation, track->kind, handle, t->error);
        if (!fresh || (!track->from_file && !osn_track_copy_contents(fresh, track, t->error)))
            return false;
        if (t->mesh && track->kind == OSN_TRACK_POSE)
            renumber_poses(t, fresh, track->animation->name);
    }
    if (fresh)
        carry_track_settings(t, track, fresh);
    return true;
}

/* Where the file now has a clip or a track that the program added, the file's is taken. */
static bool carry_animations(transfer *t, const osn_animation_list *live,
                             osn_animation_list *list) {
    for (size_t i = 0; i < live->count; i++) {
        const osn_animation *old = live->items[i];
        osn_animation *fresh = osn_animation_list_find(list, old->name);
        bool added = !fresh && !old->from_file, in_file = fresh && !old->from_file;
        if (added && !((fresh = osn_animation_list_add(list, old->name, old->length, t->error)) &&
                       osn_animation_set_base(fresh, old->base_name, old->base_time, t->error)))
            return false;
        if (fresh && memcmp(&old->modes, &old->file_modes, sizeof old->modes) != 0)
            fresh->modes = old->modes;
        for (size_t k = 0; fresh && k < old->track_count; k++) {
            osn_track track = *old->tracks[k];
            track.from_file |= in_file && track.kind != OSN_TRACK_NUMERIC;
            if (!carry_track(t, &track, fresh))
                return false;
        }
    }
    return true;
}

static void carry_bone_settings(const transfer *t) {
    for (int i = 0; (size_t)i < t->skeleton->bone_count; i++) {
        const osn_node *bone = t->skeleton->bones[i];
        osn_node *fresh = osn_skeleton_bone(t->fresh_skeleton, fresh_bone(t, i));
        if (fresh && !bone->inherits_orientation)
            osn_node_set_inherits_orientation(fresh, false);
        if (fresh && !bone->inherits_scale)
            osn_node_set_inherits_scale(fresh, false);
    }
}

/* After the exchange, so that no listener hears of a fresh bone's end if the reload fails. */
void osn_carry_bone_listeners(const osn_resource_type *type, void *object, const void *old) {
    for (int i = 0; type == osn_skeleton_type() && i < osn_skeleton_bone_count(old); i++) {
        const osn_node *bone = osn_skeleton_bone(old, i);
        osn_node *fresh = osn_skeleton_bone(object, osn_skeleton_find_bone(object, bone->name));
        if (fresh && bone->listener)
            osn_node_set_listener(fresh, bone->listener, bone->listener_user);
        if (fresh && bone->user_data)
            fresh->user_data = bone->user_data;
    }
}

static bool carry_links(const transfer *t) {
    osn_skeleton *fresh = t->fresh_skeleton;
    osn_names names = {0};
    bool ok = true;
    osn_links_lock();
    for (size_t i = fresh->link_count; ok && i-- > 0;)
        ok = osn_names_put(&names, &fresh->env, fresh->links[i]->name, i, t->error);
    for (size_t i = 0; ok && i < t->skeleton->link_count; i++) {
        const osn_link_record *link = t->skeleton->links[i];
        size_t namesake = osn_names_find(&names, link->name);
        if (link->from_file)
            continue;
        if (namesake == OSN_ABSENT)
            ok = osn_skeleton_append_link(fresh, link->name, link->target, link->scale, t->error);
        else if (link->target)
            osn_skeleton_resolve_link(fresh, namesake, link->target);
    }
    osn_links_unlock();
    osn_names_free(&names, &fresh->env);
    return ok;
}

/* Fills in `poses`. A pose is followed by its name, or without one by its place. */
static bool carry_poses(transfer *t) {
    const osn_mesh_contents *live = &t->mesh->contents;
    size_t in_file = t->fresh_mesh->contents.pose_count;
    for (size_t i = 0; i < live->pose_count; i++) {
        osn_pose pose = live->poses[i];
        int target = fresh_target(t, pose.target);
        const osn_pose *same = i < in_file ? osn_mesh_pose(t->fresh_mesh, (int)i) : NULL;
        bool from_file = i < live->file_pose_count;
        int index = *pose.name ? osn_mesh_find_pose(t->fresh_mesh, pose.name) : OSN_NO_POSE;
        if (same && (from_file || *pose.name) && strcmp(same->name, pose.name) == 0)
            index = (int)i;
        else if (index != OSN_NO_POSE && ((size_t)index >= in_file ||
                                          t->fresh_mesh->contents.poses[index].target != target))
            index = OSN_NO_POSE;
        if (index == OSN_NO_POSE && !from_file) {
            bool fits = same_vertex_count(t, pose.target, target);
            pose.target = target;
            if (!fits)
                drop(t, pose.name);
            else if ((index = osn_mesh_add_pose(t->fresh_mesh, &pose, t->error)) == OSN_NO_POSE)
                return false;
        }
        t->poses[i] = index;
    }
    return true;
}

static bool carry_mesh(transfer *t) {
    const osn_mesh_contents *live = &t->mesh->contents;
    osn_mesh *fresh = t->fresh_mesh;
    bool same = live->skeleton && live->skeleton == fresh->contents.skeleton;
    if (!live->skeleton_from_file && !same &&
        !osn_mesh_set_skeleton(fresh, live->skeleton_name, live->skeleton, t->error))
        return false;
    t->poses = osn_alloc(&fresh->env, live->pose_count, sizeof *t->poses, t->error);
    bool ok =
        t->poses && carry_poses(t) && carry_animations(t, &t->mesh->animations, &fresh->animations);
    osn_free(&fresh->env, t->poses);
    return ok;
}

bool osn_carry_over(const osn_resource_type *type, const void *object, void *fresh,
                    osn_error *error) {
    transfer t = {.error = error};
    bool ok = true;
    if (type == osn_skeleton_type()) {
        t.skeleton = object;
        t.fresh_skeleton = fresh;
        carry_bone_settings(&t);
        ok = carry_links(&t) &&
             carry_animations(&t, &t.skeleton->animations, &t.fresh_skeleton->animations);
    } else if (type == osn_mesh_type()) {
        t.mesh = object;
        t.fresh_mesh = fresh;
        ok = carry_mesh(&t);
    }
    if (ok && t.dropped)
        osn_warn(t.mesh ? &t.mesh->env : &t.skeleton->env,
                 "%s: %zu of the tracks and poses that the program set no longer fit the file, and "
                 "are left out; the first is of '%s'",
                 t.mesh ? t.mesh->name : t.skeleton->name, t.dropped, t.first_dropped);
    return ok;
}
