/* Finds each edited triangle among the original's, and compares their corners. */
#include "edit/fit/mesh.h"

#include "base/sort.h"

#include <math.h>
#include <string.h>

/* What a trip through an editor may do to a vertex that nobody touched. Blender keeps a colour in
 * 8 bits and a normal in 32. */
#define WEIGHT_TOLERANCE 2e-3f
#define COORDINATE_TOLERANCE 1e-4
#define COLOUR_TOLERANCE 1e-2
#define NORMAL_COSINE 0.995

/* The grid's cells, in tolerances; and how many faces of one cell are tried. */
enum { CELL_WIDTH = 8, MOST_CANDIDATES = 256 };

typedef enum likeness { DIFFERENT, SAME_BUT_NORMAL, SAME } likeness;

/* The original faces that have no twin yet, by the cell that their centre lies in. */
typedef struct face_grid {
    uint32_t *heads, *next;
    uint32_t mask;
} face_grid;

static bool same_weights(const osn_influence *a, const osn_influence *b) {
    for (int i = 0; i < 2 * OSN_DEFAULT_INFLUENCES; i++) {
        uint32_t bone = (i % 2 ? a : b)[i / 2].bone;
        float gap = 0;
        for (int k = 0; k < OSN_DEFAULT_INFLUENCES; k++)
            gap += (a[k].bone == bone ? a[k].weight : 0) - (b[k].bone == bone ? b[k].weight : 0);
        if (fabsf(gap) > WEIGHT_TOLERANCE)
            return false;
    }
    return true;
}

/* What an editor fills in where one of the objects that it joins lacks an attribute. */
static bool is_filler(osn_semantic semantic, const double *value) {
    if (semantic == OSN_SEMANTIC_TEXCOORD)
        return value[0] == 0 && (value[1] == 0 || value[1] == 1);
    return semantic != OSN_SEMANTIC_DIFFUSE || (value[0] == 1 && value[1] == 1 && value[2] == 1);
}

/* An export replaces a value that is not finite, so the comparisons let NaN pass. */
static likeness compare_values(osn_semantic semantic, const double *old, const double *value) {
    if (semantic == OSN_SEMANTIC_NORMAL) {
        double along = old[0] * value[0] + old[1] * value[1] + old[2] * value[2];
        double length = sqrt(old[0] * old[0] + old[1] * old[1] + old[2] * old[2]);
        return along < NORMAL_COSINE * length ? SAME_BUT_NORMAL : SAME;
    }
    for (int i = 0; semantic == OSN_SEMANTIC_TEXCOORD && i < 2; i++)
        if (fabs(old[i] - value[i]) > COORDINATE_TOLERANCE * fmax(fabs(old[i]), 1))
            return DIFFERENT;
    for (int i = 0; semantic == OSN_SEMANTIC_DIFFUSE && i < 4; i++)
        if (fabs(old[i] - value[i]) > COLOUR_TOLERANCE)
            return DIFFERENT;
    return SAME;
}

/* An attribute that the edited mesh lacks was left out by the editor, and is no edit. */
static likeness compare_vertices(const osn_mesh_fit *m, uint32_t edited, uint32_t original) {
    const osn_geometry *own = osn_fit_geometry(&m->edited, edited);
    const osn_geometry *other = osn_fit_geometry(&m->original, original);
    if (!same_weights(m->edited.vertices[edited].weights, m->original.vertices[original].weights))
        return DIFFERENT;
    likeness least = SAME;
    for (size_t i = 0; i < own->element_count; i++) {
        const osn_vertex_element *element = &own->elements[i];
        const osn_vertex_element *twin = osn_fit_counterpart(own, element, other);
        double value[4], old[4];
        osn_vertex_decode(element->type,
                          osn_element_bytes(own, element, osn_fit_local(&m->edited, edited)),
                          value);
        if (!twin) {
            least = is_filler(element->semantic, value) ? least : DIFFERENT;
            continue;
        }
        osn_vertex_decode(
            twin->type, osn_element_bytes(other, twin, osn_fit_local(&m->original, original)), old);
        likeness found = compare_values(element->semantic, old, value);
        least = found < least ? found : least;
    }
    return least;
}

static osn_vec3 corner_of(const osn_fit_surface *surface, const osn_fit_face *face, int corner) {
    return surface->vertices[face->corners[corner % 3]].position;
}

static float distance(osn_vec3 a, osn_vec3 b) {
    return osn_vec3_length(osn_vec3_sub(a, b));
}

/* The cell of the face's centre, moved by a tolerance one way or the other along each axis as the
 * bits of `side` say; or with a negative `side` not at all. */
static uint32_t cell_of(const osn_mesh_fit *m, const osn_fit_surface *surface,
                        const osn_fit_face *face, int side) {
    osn_vec3 a = corner_of(surface, face, 0), b = corner_of(surface, face, 1);
    osn_vec3 c = corner_of(surface, face, 2);
    const double sums[] = {(double)a.x + b.x + c.x, (double)a.y + b.y + c.y,
                           (double)a.z + b.z + c.z};
    uint64_t hash = 0;
    for (int axis = 0; axis < 3; axis++) {
        double at = sums[axis] / 3 / m->tolerance + (side < 0 ? 0 : side >> axis & 1 ? 1 : -1);
        hash = (hash + (uint64_t)(int64_t)floor(fmax(fmin(at, 1e15), -1e15) / CELL_WIDTH)) *
               UINT64_C(0x9E3779B97F4A7C15);
    }
    return (uint32_t)(hash >> 32);
}

static bool make_grid(osn_mesh_fit *m, face_grid *grid) {
    uint32_t count = m->original.first_face[m->original.target_count - 1];
    for (grid->mask = 1; grid->mask < count;)
        grid->mask = 2 * grid->mask + 1;
    if (!OSN_FIT_ARRAY(m, grid->heads, (size_t)grid->mask + 1) ||
        !OSN_FIT_ARRAY(m, grid->next, count))
        return false;
    memset(grid->heads, 0xFF, ((size_t)grid->mask + 1) * sizeof *grid->heads);
    for (uint32_t i = count; i-- > 0;) {
        uint32_t *head =
            &grid->heads[cell_of(m, &m->original, &m->original.faces[i], -1) & grid->mask];
        grid->next[i] = *head;
        *head = i;
    }
    return true;
}

typedef struct candidate {
    uint32_t *link; /* what leads to it in the grid */
    osn_fit_face face;
    int score;
} candidate;

static void try_face(const osn_mesh_fit *m, const osn_fit_face *edited, uint32_t *link,
                     candidate *best) {
    const osn_fit_face *original = &m->original.faces[*link];
    for (int first = 0; first < 3; first++) {
        bool coincides = true;
        for (int i = 0; coincides && i < 3; i++)
            coincides = distance(corner_of(&m->edited, edited, first + i),
                                 corner_of(&m->original, original, i)) <= m->tolerance;
        candidate found = {link, *edited, 1 + (original->leader == *link)};
        for (int i = 0; coincides && i < 3; i++) {
            found.face.corners[i] = edited->corners[(first + i) % 3];
            likeness like = compare_vertices(m, found.face.corners[i], original->corners[i]);
            found.face.same |= (uint8_t)((like == SAME) << i);
            found.face.same_but_normal |= (uint8_t)((like == SAME_BUT_NORMAL) << i);
            found.score += 2 * (int)like;
        }
        if (coincides && found.score > best->score)
            *best = found;
    }
}

static void link_vertex(osn_fit_vertex *vertex, uint32_t twin, bool same) {
    if (vertex->twin == OSN_FIT_NONE || (same && !vertex->same)) {
        vertex->twin = twin;
        vertex->same = same;
    }
}

static void pair_faces(osn_mesh_fit *m, face_grid *grid, uint32_t index, const candidate *best) {
    osn_fit_face *edited = &m->edited.faces[index], *original = &m->original.faces[*best->link];
    *edited = best->face;
    edited->twin = *best->link;
    original->twin = index;
    if (original->leader != OSN_FIT_NONE)
        m->original.faces[original->leader].returned = true;
    *best->link = grid->next[edited->twin];
    for (int i = 0; i < 3; i++) {
        bool same = edited->same >> i & 1;
        link_vertex(&m->edited.vertices[edited->corners[i]], original->corners[i], same);
        link_vertex(&m->original.vertices[original->corners[i]], edited->corners[i], same);
    }
}

static const char *material_of(const osn_fit_surface *surface, const osn_fit_face *face) {
    return osn_mesh_submesh(surface->mesh, face->submesh)->material;
}

static void find_twin(osn_mesh_fit *m, face_grid *grid, uint32_t index, bool any_material) {
    const osn_fit_face *face = &m->edited.faces[index];
    const char *material = material_of(&m->edited, face);
    candidate best = {0};
    uint32_t cells[8];
    for (int side = 0; side < 8; side++) {
        cells[side] = cell_of(m, &m->edited, face, side) & grid->mask;
        int first = 0;
        while (cells[first] != cells[side])
            first++;
        uint32_t *link = &grid->heads[cells[side]];
        for (int tries = 0; first == side && *link != OSN_FIT_NONE && tries < MOST_CANDIDATES;
             tries++, link = &grid->next[*link])
            if (any_material ||
                !strcmp(material, material_of(&m->original, &m->original.faces[*link])))
                try_face(m, face, link, &best);
    }
    if (best.link)
        pair_faces(m, grid, index, &best);
}

typedef struct face_key {
    uint32_t corners[3], face;
} face_key;

static bool key_before(const void *a, const void *b) {
    return memcmp(a, b, offsetof(face_key, face)) < 0;
}

static face_key key_of(const osn_fit_face *face, uint32_t index) {
    const uint32_t *c = face->corners;
    uint32_t low = c[0] < c[1] ? c[0] : c[1], high = c[0] < c[1] ? c[1] : c[0];
    low = c[2] < low ? c[2] : low;
    high = c[2] > high ? c[2] : high;
    return (face_key){{low, c[0] ^ c[1] ^ c[2] ^ low ^ high, high}, index};
}

static bool has_area(const osn_fit_surface *surface, const osn_fit_face *face) {
    for (int i = 0; i < 3; i++)
        if (distance(corner_of(surface, face, i), corner_of(surface, face, i + 1)) == 0)
            return false;
    return true;
}

static bool find_leaders(osn_mesh_fit *m) {
    osn_fit_face *faces = m->original.faces;
    uint32_t count = m->original.first_face[m->original.target_count - 1], leader = 0;
    face_key *keys;
    if (!OSN_FIT_ARRAY(m, keys, count))
        return false;
    for (uint32_t i = 0; i < count; i++)
        keys[i] = key_of(&faces[i], i);
    if (!osn_sort(m->fit->env, keys, count, sizeof *keys, key_before, m->error))
        return false;
    for (uint32_t i = 0; i < count; i++) {
        leader = i && !key_before(&keys[i - 1], &keys[i]) ? leader : keys[i].face;
        faces[keys[i].face].leader = has_area(&m->original, &faces[leader]) ? leader : OSN_FIT_NONE;
    }
    return true;
}

/* The same number of faces, and none in its old place, is seldom an edit. */
static void warn_if_displaced(const osn_mesh_fit *m) {
    uint32_t count = m->edited.first_face[m->edited.target_count - 1];
    for (uint32_t i = 0; i < count; i++)
        if (m->edited.faces[i].twin != OSN_FIT_NONE)
            return;
    if (count && count == m->original.first_face[m->original.target_count - 1])
        osn_warn(m->fit->env,
                 "%s: the whole mesh has moved; if that was not meant, clear or apply the objects' "
                 "transforms and the pose in the editor",
                 m->fit->name);
}

/* Armour often starts as a copy of the skin, so faces with their own material choose first. */
bool osn_fit_faces(osn_mesh_fit *m) {
    face_grid grid;
    if (!find_leaders(m) || !make_grid(m, &grid))
        return false;
    for (int any_material = 0; any_material < 2; any_material++)
        for (uint32_t i = 0; i < m->edited.first_face[m->edited.target_count - 1]; i++)
            if (m->edited.faces[i].twin == OSN_FIT_NONE)
                find_twin(m, &grid, i, any_material);
    warn_if_displaced(m);
    return true;
}
