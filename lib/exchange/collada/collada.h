/* COLLADA through Assimp. The document is first checked and rewritten, since Assimp has no limits,
 * ignores clips, and reads morph controllers differently in each version. */
#ifndef OSN_EXCHANGE_COLLADA_COLLADA_H
#define OSN_EXCHANGE_COLLADA_COLLADA_H

#include "base/buffer.h"
#include "base/names.h"
#include "base/report.h"
#include "exchange/assimp/assimp.h"

/* The ids of the nodes that stand for morphs. A number follows each. Assimp takes a round bracket
 * anywhere in a channel's target for a matrix element. */
#define OSN_MORPH_MARK "[morphed]" /* a child of each node that uses that morph */
#define OSN_TARGET_MARK "[target]" /* holds that target's geometry, and has its weight as x */

/* In seconds. An end that is not after the start means the last key. */
typedef struct osn_collada_clip {
    const char *name;
    float start, end;
} osn_collada_clip;

typedef struct osn_collada_morph {
    const char *geometry;
    bool relative;
    size_t first_target, target_count;
    size_t last_use; /* its index in `uses` plus 1, or 0 */
} osn_collada_morph;

typedef struct osn_collada_target {
    const char *name;
    size_t morph;
    float weight;
    const struct aiNode *node;
} osn_collada_target;

typedef struct osn_collada_use {
    int node;
    size_t earlier; /* as `last_use` */
} osn_collada_use;

typedef struct osn_collada {
    const osn_env *env;
    osn_scene *scene;
    osn_error *error;

    /* From the document. */
    size_t source_size;
    osn_collada_clip *clips;
    size_t clip_count, clip_capacity;
    bool ungrouped;   /* its clips could not be read */
    osn_names shapes; /* by geometry: where its skin puts it for binding */
    osn_matrix *shape_matrices;
    size_t shape_capacity;
    OSN_SCENE_LIST(osn_collada_morph) morphs;
    OSN_SCENE_LIST(osn_collada_target) targets;

    /* From Assimp. */
    osn_assimp assimp;
    OSN_SCENE_LIST(const struct aiNode *) nodes; /* in the scene's order */
    OSN_SCENE_LIST(osn_collada_use) uses;
    osn_names node_names, shared_names;
} osn_collada;

/* collada.c reads a .dae file, and archive.c a .zae file. */
bool osn_collada_read_document(const void *data, size_t size, osn_scene *scene, osn_error *error);
bool osn_collada_read_archive(const osn_import_source *source, osn_scene *scene, osn_error *error);

/* document.c: what Assimp should be given in place of these bytes. */
bool osn_collada_rewrite(osn_collada *file, const void *data, size_t size, osn_buffer *text);

/* clips.c: the clip behind one of Assimp's animations, or NULL. False for an animation to pass
 * over. */
bool osn_collada_find_clip(const osn_collada *file, const char *name,
                           const osn_collada_clip **clip);

/* nodes.c */
bool osn_collada_take_nodes(osn_collada *file);
osn_matrix osn_collada_matrix(const struct aiMatrix4x4 *matrix);

/* The node of a joint or a channel, or OSN_NO_NODE. */
int osn_collada_find_node(osn_collada *file, const char *name);

/* meshes.c and animations.c */
bool osn_collada_take_meshes(osn_collada *file);
bool osn_collada_take_animations(osn_collada *file);

#endif
