/* Fitting an edited mesh onto the original one. The steps run in the order in which they are
 * declared.
 *
 * Editors reorder and split vertices, and join submeshes that have one material, so only triangles
 * can be found again. A corner that is as it was takes the original's vertex, bit for bit. */
#ifndef OSN_EDIT_FIT_MESH_H
#define OSN_EDIT_FIT_MESH_H

#include "edit/fit/fit.h"
#include "model/mesh/influences.h"
#include "model/mesh/parts.h"

#define OSN_FIT_NONE UINT32_MAX

/* Vertices are numbered through a whole mesh, target after target. */
typedef struct osn_fit_vertex {
    osn_vec3 position;
    int target;
    osn_influence weights[OSN_DEFAULT_INFLUENCES]; /* largest first; the rest are zero */
    uint32_t twin;   /* a vertex of the other mesh at the same corner, or OSN_FIT_NONE */
    bool same;       /* the twin is alike in every way */
    uint32_t number; /* in the fitted set of vertices that is being made, or OSN_FIT_NONE */
} osn_fit_vertex;

typedef struct osn_fit_face {
    uint32_t corners[3]; /* in the order of the twin's */
    uint32_t submesh;
    uint32_t twin; /* the other mesh's face at this place, or OSN_FIT_NONE */

    /* For an original face. Editors drop a face without area, and all but one of the faces on the
     * same three vertices. This is the first of those, or OSN_FIT_NONE without area. */
    uint32_t leader;
    bool returned; /* a face that it leads has a twin */

    /* For an edited face. */
    uint8_t same, same_but_normal; /* a bit for each corner */
    uint32_t piece;
} osn_fit_face;

/* One of the two meshes in flat arrays. Each `first_` array has one more entry, for the end. */
typedef struct osn_fit_surface {
    const osn_mesh *mesh;
    size_t target_count;
    osn_fit_vertex *vertices;
    uint32_t *first_vertex; /* by target */
    osn_fit_face *faces;
    uint32_t *first_face; /* by submesh */
    uint32_t *poses;      /* sorted by target */
    uint32_t *first_pose; /* by target */
    uint32_t *pose_slots; /* each pose's place among its target's */
} osn_fit_surface;

/* A submesh of the result. The original's come first, and then the new ones. */
typedef struct osn_fit_piece {
    const osn_submesh *original; /* or NULL */
    const osn_submesh *edited;   /* the first that it takes faces of, or NULL */
    const osn_submesh *model;    /* the original, or else the edited one */
    osn_fit_outcome outcome;
    uint32_t *faces; /* edited ones */
    size_t face_count;
    osn_submesh *made;
} osn_fit_piece;

/* Where a fitted vertex comes from. Either may be OSN_FIT_NONE. */
typedef struct osn_fit_source {
    uint32_t original, edited;
    bool same;
} osn_fit_source;

/* A pose, or one key of a morph track: editors have both as morph targets. */
typedef struct osn_fit_shape {
    const char *label;      /* what an editor calls it */
    int pose;               /* the original's, or OSN_NO_POSE */
    const osn_track *track; /* the original's morph track, or NULL */
    size_t key;
    uint32_t last_edit; /* the head of its list in `edits`, or OSN_FIT_NONE */
    osn_fit_outcome outcome;
    osn_pose data; /* on the fitted vertices. A morph key has them all, and positions for offsets */
    int index;     /* among the fitted poses */
} osn_fit_shape;

/* An edited target that some of a set's vertices come from. */
typedef struct osn_fit_feed {
    int target;
    uint32_t *shapes; /* for each of its poses */
} osn_fit_feed;

/* A set of vertices of the result. */
typedef struct osn_fit_set {
    int original_target; /* or -1 */
    int target;
    osn_geometry *made; /* NULL if nothing draws it any more */
    osn_fit_source *sources;
    size_t count;
    osn_fit_feed *feeds;
    size_t feed_count;
    osn_fit_shape *shapes; /* the original's poses, its morph keys, and then the new poses */
    size_t shape_count;
    bool morphs;
} osn_fit_set;

typedef struct osn_mesh_fit {
    osn_fit *fit;
    osn_error *error;
    osn_arena arena;
    float tolerance; /* how far a vertex may lie from its twin */
    osn_fit_surface original, edited;
    osn_mesh *made;
    bool changed; /* something is not the original's */

    osn_fit_piece *pieces;
    size_t piece_count;
    osn_fit_set *sets; /* the shared vertices, and then one for each piece */
    uint32_t *edits;   /* for each edited pose: the one before it with the same shape */
} osn_mesh_fit;

/* A zeroed array that lasts as long as the fit. */
void *osn_mesh_fit_take(osn_mesh_fit *m, size_t count, size_t size);
#define OSN_FIT_ARRAY(m, array, count) \
    (((array) = osn_mesh_fit_take(m, count, sizeof *(array))) != NULL)

/* Reports a part, and records any change. */
void osn_mesh_fit_report(osn_mesh_fit *m, osn_fit_part part, osn_fit_outcome outcome,
                         const char *name);

/* surface.c */
bool osn_fit_surface_init(osn_mesh_fit *m, osn_fit_surface *surface, const osn_mesh *mesh);

static inline size_t osn_fit_local(const osn_fit_surface *surface, uint32_t vertex) {
    return vertex - surface->first_vertex[surface->vertices[vertex].target];
}

static inline osn_geometry *osn_fit_geometry(const osn_fit_surface *surface, uint32_t vertex) {
    return osn_mesh_geometry(surface->mesh, surface->vertices[vertex].target);
}

/* The attribute of `other` that stands for this one of `own`, or NULL. Other formats number their
 * sets of texture coordinates without gaps, and carry no attribute that can be derived. */
const osn_vertex_element *osn_fit_counterpart(const osn_geometry *own,
                                              const osn_vertex_element *element,
                                              const osn_geometry *other);

/* Whether editors work on this kind of attribute. */
bool osn_fit_is_editable(const osn_vertex_element *element);

/* faces.c: finds the twins. */
bool osn_fit_faces(osn_mesh_fit *m);

/* submeshes.c: gives each edited face to a piece, and each piece its outcome. */
bool osn_fit_pieces(osn_mesh_fit *m);

/* geometry.c: makes the submeshes and their vertices. */
bool osn_fit_sets(osn_mesh_fit *m);

/* attributes.c: fills in the vertices of a set whose submeshes have their indices. */
bool osn_fit_attributes(osn_mesh_fit *m, const osn_fit_set *set);

/* shapes.c: makes the poses, and the keys of the morph tracks. */
bool osn_fit_shapes(osn_mesh_fit *m);

/* shape_clips.c: makes the mesh's animations. */
bool osn_fit_shape_clips(osn_mesh_fit *m);

#endif
