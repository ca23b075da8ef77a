/* Which submesh of the result each edited face belongs to. In turn it goes by the face's twin, by
 * the twins of the faces that it is joined to, and by the edited submesh's name and material. */
#include "edit/fit/mesh.h"

#include <stdio.h>
#include <string.h>

/* Editors cannot store some normals, such as one that lies along a face. Up to this share of a
 * submesh's corners may differ in nothing else, and it still counts as untouched. */
#define STRAY_NORMALS 0.1

typedef struct assigning {
    osn_mesh_fit *m;
    size_t original_count, edited_count;
    uint32_t *parents;               /* a forest of the edited vertices: a tree for each island */
    uint32_t *island_pieces;         /* by root */
    uint32_t *homes;                 /* by edited submesh: the piece for its other faces */
    uint32_t *votes;                 /* by piece; all zero between uses */
    osn_name_index names, materials; /* of the original's submeshes */
} assigning;

static const osn_submesh *edited_submesh(const assigning *a, size_t index) {
    return osn_mesh_submesh(a->m->edited.mesh, index);
}

static bool has_triangles(const osn_submesh *submesh) {
    unsigned operation = submesh->operation & ~(unsigned)OSN_OPERATION_ADJACENCY;
    return operation >= OSN_OPERATION_TRIANGLE_LIST && operation <= OSN_OPERATION_TRIANGLE_FAN;
}

static uint32_t island_of(const assigning *a, uint32_t vertex) {
    while (a->parents[vertex] != vertex)
        vertex = a->parents[vertex] = a->parents[a->parents[vertex]];
    return vertex;
}

static void find_islands(const assigning *a) {
    const osn_fit_surface *edited = &a->m->edited;
    for (uint32_t i = 0; i < edited->first_vertex[edited->target_count]; i++) {
        a->parents[i] = i;
        a->island_pieces[i] = OSN_FIT_NONE;
    }
    for (uint32_t i = 0; i < edited->first_face[a->edited_count]; i++)
        for (int k = 1; k < 3; k++) {
            uint32_t root = island_of(a, edited->faces[i].corners[0]);
            a->parents[island_of(a, edited->faces[i].corners[k])] = root;
        }
}

static void claim(const assigning *a, size_t submesh, size_t piece) {
    if (!a->m->pieces[piece].edited)
        a->m->pieces[piece].edited = edited_submesh(a, submesh);
    if (!a->m->pieces[piece].model)
        a->m->pieces[piece].model = edited_submesh(a, submesh);
    if (a->homes[submesh] == OSN_FIT_NONE)
        a->homes[submesh] = (uint32_t)piece;
}

static bool suits(const assigning *a, uint32_t piece, size_t submesh) {
    return piece != OSN_FIT_NONE &&
           !strcmp(a->m->pieces[piece].original->material, edited_submesh(a, submesh)->material);
}

static uint32_t piece_of_twin(const assigning *a, const osn_fit_face *face) {
    return face->twin == OSN_FIT_NONE ? OSN_FIT_NONE : a->m->original.faces[face->twin].submesh;
}

static void follow_twins(const assigning *a, size_t submesh) {
    const osn_fit_surface *edited = &a->m->edited;
    for (uint32_t i = edited->first_face[submesh]; i < edited->first_face[submesh + 1]; i++) {
        osn_fit_face *face = &edited->faces[i];
        uint32_t piece = piece_of_twin(a, face);
        if (!suits(a, piece, submesh))
            continue;
        face->piece = a->island_pieces[island_of(a, face->corners[0])] = piece;
        claim(a, submesh, piece);
    }
}

static bool is_free(const assigning *a, size_t piece) {
    return piece < a->original_count && !a->m->pieces[piece].edited &&
           has_triangles(a->m->pieces[piece].original);
}

/* For a submesh that has another material now. */
static size_t find_by_twins(const assigning *a, size_t submesh) {
    const osn_fit_surface *edited = &a->m->edited;
    const osn_fit_face *first = edited->faces + edited->first_face[submesh];
    const osn_fit_face *end = edited->faces + edited->first_face[submesh + 1];
    size_t best = OSN_ABSENT, most = 0;
    for (const osn_fit_face *face = first; face < end; face++) {
        uint32_t piece = piece_of_twin(a, face);
        if (is_free(a, piece) && ++a->votes[piece] > most) {
            best = piece;
            most = a->votes[piece];
        }
    }
    for (const osn_fit_face *face = first; face < end; face++)
        if (face->twin != OSN_FIT_NONE)
            a->votes[piece_of_twin(a, face)] = 0;
    return best;
}

static size_t find_by_name(const assigning *a, size_t submesh) {
    return osn_name_index_find_copy(&a->names, osn_submesh_name(edited_submesh(a, submesh)));
}

static size_t find_by_material(const assigning *a, size_t submesh) {
    size_t piece = osn_names_find(&a->materials.exact, edited_submesh(a, submesh)->material);
    while (piece < a->original_count && !(is_free(a, piece) && suits(a, (uint32_t)piece, submesh)))
        piece++;
    return piece;
}

static bool index_originals(assigning *a) {
    for (size_t i = 0; i < a->original_count; i++) {
        const osn_submesh *submesh = osn_mesh_submesh(a->m->original.mesh, i);
        char unnamed[32];
        snprintf(unnamed, sizeof unnamed, OSN_SUBMESH_LABEL, (unsigned)i);
        const char *name =
            submesh->name ? submesh->name : osn_arena_string(&a->m->arena, unnamed, a->m->error);
        a->m->pieces[i].original = a->m->pieces[i].model = submesh;
        if (!name || !osn_name_index_add(&a->names, name, i, a->m->error) ||
            !osn_name_index_add(&a->materials, submesh->material, i, a->m->error))
            return false;
    }
    return true;
}

static void find_homes(const assigning *a) {
    static size_t (*const finders[])(const assigning *, size_t) = {find_by_twins, find_by_name,
                                                                   find_by_material};
    for (size_t i = 0; i < a->edited_count; i++) {
        a->homes[i] = OSN_FIT_NONE;
        follow_twins(a, i);
    }
    for (size_t rule = 0; rule < OSN_COUNT_OF(finders); rule++)
        for (size_t i = 0; i < a->edited_count; i++) {
            bool homeless = a->homes[i] == OSN_FIT_NONE && has_triangles(edited_submesh(a, i));
            size_t piece = homeless ? finders[rule](a, i) : OSN_ABSENT;
            if (is_free(a, piece))
                claim(a, i, piece);
        }
}

/* Most editors lose points and lines, so an original that has any keeps its own. */
static void add_new_pieces(const assigning *a) {
    bool has_lines = false, ignored = false;
    for (size_t i = 0; i < a->original_count; i++)
        has_lines |= !has_triangles(a->m->pieces[i].original);
    for (size_t i = 0; i < a->edited_count; i++) {
        if (has_lines && !has_triangles(edited_submesh(a, i)))
            ignored = true;
        else if (a->homes[i] == OSN_FIT_NONE)
            claim(a, i, a->m->piece_count++);
    }
    if (ignored)
        osn_warn(a->m->fit->env, "%s: its points and lines are left out for the original's",
                 a->m->fit->name);
}

static bool list_faces(const assigning *a) {
    osn_mesh_fit *m = a->m;
    uint32_t count = m->edited.first_face[a->edited_count];
    for (osn_fit_face *face = m->edited.faces; face < m->edited.faces + count; face++) {
        uint32_t island = a->island_pieces[island_of(a, face->corners[0])];
        uint32_t home = a->homes[face->submesh];
        if (face->piece == OSN_FIT_NONE)
            face->piece = suits(a, home < a->original_count ? island : OSN_FIT_NONE, face->submesh)
                              ? island
                              : home;
        m->pieces[face->piece].face_count++;
    }
    for (osn_fit_piece *piece = m->pieces; piece < m->pieces + m->piece_count; piece++) {
        if (!OSN_FIT_ARRAY(m, piece->faces, piece->face_count))
            return false;
        piece->face_count = 0;
    }
    for (uint32_t i = 0; i < count; i++) {
        osn_fit_piece *piece = &m->pieces[m->edited.faces[i].piece];
        piece->faces[piece->face_count++] = i;
    }
    return true;
}

static size_t count_corners(unsigned bits) {
    return (bits & 1) + (bits >> 1 & 1) + (bits >> 2 & 1);
}

static bool has_edits(const assigning *a, const osn_fit_piece *piece) {
    size_t strays = 0;
    for (size_t i = 0; i < piece->face_count; i++) {
        const osn_fit_face *face = &a->m->edited.faces[piece->faces[i]];
        if (piece_of_twin(a, face) != face->piece ||
            count_corners(face->same | face->same_but_normal) < 3)
            return true;
        strays += count_corners(face->same_but_normal);
    }
    return (double)strays > STRAY_NORMALS * 3 * (double)piece->face_count;
}

static osn_fit_outcome judge(const assigning *a, const osn_fit_piece *piece) {
    const osn_fit_surface *original = &a->m->original;
    if (!piece->original)
        return OSN_FIT_NEW;
    size_t index = piece->original->index, missing = 0, repeats = 0;
    for (uint32_t i = original->first_face[index]; i < original->first_face[index + 1]; i++) {
        const osn_fit_face *face = &original->faces[i];
        if (face->twin != OSN_FIT_NONE)
            missing += a->m->edited.faces[face->twin].piece != index;
        else if (face->leader != OSN_FIT_NONE)
            *(original->faces[face->leader].returned ? &repeats : &missing) += 1;
    }
    if (!missing && !has_edits(a, piece))
        return OSN_FIT_KEPT;
    if (piece->face_count && repeats)
        osn_warn(a->m->fit->env,
                 "%s: submesh %zu lost %zu face(s) that lay on the vertices of another, as back "
                 "faces do; a two-sided material has the same effect",
                 a->m->fit->name, index, repeats);
    return piece->face_count ? OSN_FIT_CHANGED : OSN_FIT_GONE;
}

static void judge_all(const assigning *a) {
    for (osn_fit_piece *piece = a->m->pieces; piece < a->m->pieces + a->m->piece_count; piece++) {
        piece->outcome = judge(a, piece);
        const osn_submesh *named = piece->model;
        bool same_material = !piece->edited || !strcmp(named->material, piece->edited->material);
        osn_mesh_fit_report(a->m, OSN_FIT_SUBMESH, same_material ? piece->outcome : OSN_FIT_CHANGED,
                            named->name ? named->name : named->material);
    }
}

bool osn_fit_pieces(osn_mesh_fit *m) {
    assigning a = {.m = m,
                   .original_count = m->original.target_count - 1,
                   .edited_count = m->edited.target_count - 1,
                   .names.env = m->fit->env,
                   .materials.env = m->fit->env};
    size_t vertices = m->edited.first_vertex[m->edited.target_count];
    m->piece_count = a.original_count;
    bool ok = OSN_FIT_ARRAY(m, m->pieces, a.original_count + a.edited_count) &&
              OSN_FIT_ARRAY(m, a.parents, vertices) &&
              OSN_FIT_ARRAY(m, a.island_pieces, vertices) &&
              OSN_FIT_ARRAY(m, a.homes, a.edited_count) &&
              OSN_FIT_ARRAY(m, a.votes, a.original_count) && index_originals(&a);
    if (ok) {
        find_islands(&a);
        find_homes(&a);
        add_new_pieces(&a);
        ok = list_faces(&a);
    }
    if (ok)
        judge_all(&a);
    osn_name_index_free(&a.names);
    osn_name_index_free(&a.materials);
    return ok;
}
