/* The submeshes of the result, with their indices. A set of vertices has those of the original's
 * that are still drawn, in their old order, and then the edited ones. */
#include "edit/fit/mesh.h"

/* In a list of corners, this marks a vertex of the edited mesh. */
#define EDITED (UINT32_C(1) << 31)

typedef struct corner_list {
    uint32_t *items;
    size_t count;
} corner_list;

static bool is_shared(const osn_fit_piece *piece) {
    return piece->original && !piece->original->geometry;
}

static osn_fit_set *set_of(const osn_mesh_fit *m, const osn_fit_piece *piece) {
    return &m->sets[is_shared(piece) ? 0 : piece - m->pieces + 1];
}

/* One level of a submesh as it is. Without indices it draws its vertices in order. */
static bool list_indices(osn_mesh_fit *m, const osn_fit_surface *surface,
                         const osn_submesh *submesh, size_t level, corner_list *list) {
    uint32_t first = surface->first_vertex[osn_submesh_target(submesh)];
    const uint32_t *indices = osn_submesh_indices(submesh, level);
    size_t given = osn_submesh_index_count(submesh, level);
    list->count = given || level ? given : osn_submesh_vertex_count(submesh);
    if (!OSN_FIT_ARRAY(m, list->items, list->count))
        return false;
    for (uint32_t i = 0; i < list->count; i++)
        list->items[i] = (first + (given ? indices[i] : i)) | (surface == &m->edited ? EDITED : 0);
    return true;
}

static uint32_t choose_vertex(const osn_mesh_fit *m, int target, const osn_fit_face *face, int at) {
    const osn_fit_vertex *vertex = &m->edited.vertices[face->corners[at]];
    if (face->same >> at & 1) {
        uint32_t twin = m->original.faces[face->twin].corners[at];
        if (m->original.vertices[twin].target == target)
            return twin;
    }
    return vertex->same && m->original.vertices[vertex->twin].target == target
               ? vertex->twin
               : face->corners[at] | EDITED;
}

static bool list_corners(osn_mesh_fit *m, const osn_fit_piece *piece, size_t level,
                         corner_list *list) {
    if (piece->outcome == OSN_FIT_KEPT)
        return list_indices(m, &m->original, piece->original, level, list);
    if (piece->outcome == OSN_FIT_NEW && !piece->face_count)
        return list_indices(m, &m->edited, piece->edited, 0, list);
    list->count = 3 * piece->face_count;
    if (!OSN_FIT_ARRAY(m, list->items, list->count))
        return false;
    for (size_t i = 0; i < list->count; i++)
        list->items[i] = choose_vertex(m, set_of(m, piece)->original_target,
                                       &m->edited.faces[piece->faces[i / 3]], (int)(i % 3));
    return true;
}

static osn_fit_vertex *vertex_at(const osn_mesh_fit *m, uint32_t corner) {
    return corner & EDITED ? &m->edited.vertices[corner & ~EDITED] : &m->original.vertices[corner];
}

/* The pieces that draw one set, and their corners at each level of detail. */
typedef struct drawing {
    osn_fit_set *set;
    osn_fit_piece **pieces;
    size_t piece_count, levels;
    corner_list *lists; /* piece after piece */
    bool untouched;
} drawing;

/* A piece that was edited has no lower levels, and draws its full detail at each. */
static bool list_drawing(osn_mesh_fit *m, drawing *d) {
    d->levels = osn_mesh_lod_count(m->original.mesh);
    d->untouched = true;
    if (!OSN_FIT_ARRAY(m, d->lists, d->piece_count * d->levels))
        return false;
    for (size_t i = 0; i < d->piece_count * d->levels; i++) {
        const osn_fit_piece *piece = d->pieces[i / d->levels];
        size_t level = i % d->levels;
        d->untouched &= piece->outcome == OSN_FIT_KEPT;
        if (level && piece->outcome != OSN_FIT_KEPT)
            d->lists[i] = d->lists[i - level];
        else if (!list_corners(m, piece, level, &d->lists[i]))
            return false;
    }
    return true;
}

static void add_source(osn_fit_set *set, osn_fit_vertex *vertex, osn_fit_source source) {
    vertex->number = (uint32_t)set->count;
    set->sources[set->count++] = source;
}

static bool number_vertices(osn_mesh_fit *m, const drawing *d) {
    osn_fit_set *set = d->set;
    int target = set->original_target;
    const corner_list *end = d->lists + d->piece_count * d->levels;
    uint32_t first = target < 0 ? 0 : m->original.first_vertex[target];
    uint32_t last = target < 0 ? 0 : m->original.first_vertex[target + 1];
    size_t most = last - first;
    for (const corner_list *list = d->lists; list < end; list++)
        for (size_t i = 0; i < list->count; i++) {
            osn_fit_vertex *vertex = vertex_at(m, list->items[i]);
            most += list->items[i] & EDITED && vertex->number != OSN_FIT_NONE - 1;
            vertex->number = OSN_FIT_NONE - 1; /* it is drawn, and has no number yet */
        }
    if (!OSN_FIT_ARRAY(m, set->sources, most))
        return false;
    for (uint32_t i = first; i < last; i++) {
        osn_fit_vertex *vertex = &m->original.vertices[i];
        if (d->untouched || vertex->number != OSN_FIT_NONE)
            add_source(set, vertex, (osn_fit_source){i, vertex->twin, true});
    }
    for (const corner_list *list = d->lists; list < end; list += d->levels)
        for (size_t i = 0; i < list->count; i++) {
            osn_fit_vertex *vertex = vertex_at(m, list->items[i]);
            if (vertex->number != OSN_FIT_NONE - 1)
                continue;
            bool related =
                vertex->twin != OSN_FIT_NONE && m->original.vertices[vertex->twin].target == target;
            add_source(set, vertex,
                       (osn_fit_source){related ? vertex->twin : OSN_FIT_NONE,
                                        list->items[i] & ~EDITED, false});
        }
    return true;
}

/* Turns the corners into indices, and frees the edited vertices for the next set. */
static void resolve_corners(osn_mesh_fit *m, const drawing *d) {
    for (size_t i = 0; i < d->piece_count * d->levels; i++)
        if (i % d->levels == 0 || d->pieces[i / d->levels]->outcome == OSN_FIT_KEPT)
            for (size_t k = 0; k < d->lists[i].count; k++)
                d->lists[i].items[k] = vertex_at(m, d->lists[i].items[k])->number;
    for (size_t i = 0; i < d->set->count; i++)
        if (!d->set->sources[i].same)
            m->edited.vertices[d->set->sources[i].edited].number = OSN_FIT_NONE;
}

static bool plan_set(osn_mesh_fit *m, drawing *d) {
    if (!list_drawing(m, d) || !number_vertices(m, d))
        return false;
    resolve_corners(m, d);
    return true;
}

static bool copy_extras(osn_submesh *made, const osn_submesh *from, bool kept, osn_error *error) {
    for (size_t i = 0; i < from->alias_count; i++)
        if (!osn_submesh_add_alias(made, from->aliases[i].alias, from->aliases[i].texture, error))
            return false;
    made->indices.wide = from->indices.wide;
    return osn_submesh_set_name(made, osn_submesh_name(from), error) &&
           (!kept || osn_submesh_set_extremes(made, from->extremes, from->extreme_count, error));
}

/* `lists` has the piece's levels. */
static bool add_submesh(osn_mesh_fit *m, osn_fit_piece *piece, const drawing *d,
                        const corner_list *lists) {
    const osn_submesh *from = piece->model;
    bool kept = piece->outcome == OSN_FIT_KEPT;
    osn_submesh *made = piece->made =
        osn_mesh_add_submesh(m->made, (piece->edited ? piece->edited : from)->material,
                             is_shared(piece) ? OSN_SHARED_VERTICES : d->set->count, m->error);
    if (!made || !copy_extras(made, from, kept, m->error))
        return false;
    d->set->made = osn_submesh_geometry(made);
    d->set->target = osn_submesh_target(made);
    if (kept || !piece->face_count)
        made->operation = from->operation;
    for (size_t level = d->untouched && !from->indices.count; level < d->levels; level++)
        if (!osn_mesh_lod(m->made, level).mesh_name &&
            !osn_submesh_set_indices(made, level, lists[level].items, lists[level].count, m->error))
            return false;
    return true;
}

static bool add_levels(osn_mesh_fit *m) {
    const osn_mesh *original = m->original.mesh;
    bool ok = osn_mesh_set_lod_strategy(m->made, original->contents.lod_strategy, m->error);
    for (size_t level = 1; ok && level < osn_mesh_lod_count(original); level++) {
        osn_lod lod = osn_mesh_lod(original, level);
        ok = osn_mesh_add_lod(m->made, lod.value, lod.mesh_name, m->error);
    }
    size_t edited = 0;
    for (size_t i = 0; i < m->piece_count; i++)
        edited += m->pieces[i].outcome == OSN_FIT_NEW || m->pieces[i].outcome == OSN_FIT_CHANGED;
    if (ok && edited && osn_mesh_lod_count(original) > 1)
        osn_warn(m->fit->env,
                 "%s: the levels of detail were not made again for %zu edited submesh(es); run "
                 "OgreMeshUpgrader on the result",
                 m->fit->name, edited);
    return ok;
}

static bool plan_shared(osn_mesh_fit *m, drawing *shared) {
    size_t drawn = 0;
    shared->set = &m->sets[0];
    if (!(shared->pieces = osn_mesh_fit_take(m, m->piece_count, sizeof(osn_fit_piece *))))
        return false;
    for (osn_fit_piece *piece = m->pieces; piece < m->pieces + m->piece_count; piece++)
        if (is_shared(piece)) {
            shared->pieces[shared->piece_count++] = piece;
            drawn += piece->outcome != OSN_FIT_GONE;
        }
    return !drawn || (plan_set(m, shared) &&
                      osn_mesh_add_shared_geometry(m->made, m->sets[0].count, m->error));
}

bool osn_fit_sets(osn_mesh_fit *m) {
    drawing shared = {0};
    if (!OSN_FIT_ARRAY(m, m->sets, m->piece_count + 1) || !add_levels(m) ||
        !plan_shared(m, &shared))
        return false;
    for (size_t i = 0, sharers = 0; i < m->piece_count; i++) {
        osn_fit_piece *piece = &m->pieces[i];
        drawing own = {.set = &m->sets[i + 1], .pieces = &piece, .piece_count = 1};
        own.set->original_target = piece->original ? (int)i + 1 : -1;
        sharers += is_shared(piece);
        if (piece->outcome == OSN_FIT_GONE)
            continue;
        bool ok = is_shared(piece)
                      ? add_submesh(m, piece, &shared, shared.lists + (sharers - 1) * shared.levels)
                      : plan_set(m, &own) && add_submesh(m, piece, &own, own.lists);
        if (!ok)
            return false;
    }
    for (size_t i = 0; i <= m->piece_count; i++)
        if (m->sets[i].made && !osn_fit_attributes(m, &m->sets[i]))
            return false;
    return true;
}
