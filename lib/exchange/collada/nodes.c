/* Assimp's node tree as the scene's. */
#include "exchange/collada/collada.h"

osn_matrix osn_collada_matrix(const struct aiMatrix4x4 *m) {
    return (osn_matrix){
        {{m->a1, m->a2, m->a3, m->a4}, {m->b1, m->b2, m->b3, m->b4}, {m->c1, m->c2, m->c3, m->c4}}};
}

int osn_collada_find_node(osn_collada *file, const char *name) {
    if (osn_names_find(&file->shared_names, name) != OSN_ABSENT) {
        file->scene->warnings[OSN_WARN_SHARED_NAMES]++;
        osn_names_remove(&file->shared_names, name);
    }
    size_t index = osn_names_find(&file->node_names, name);
    return index == OSN_ABSENT ? OSN_NO_NODE : (int)index;
}

/* Of two nodes with one name, the one without a mesh is more likely the joint. */
static bool list_name(osn_collada *file, size_t index) {
    const struct aiNode *node = file->nodes.items[index];
    size_t other = osn_names_find(&file->node_names, node->mName.data);
    if (other != OSN_ABSENT) {
        if (!osn_names_put(&file->shared_names, file->env, node->mName.data, 0, file->error))
            return false;
        if (node->mNumMeshes || !file->nodes.items[other]->mNumMeshes)
            return true;
    }
    return osn_names_put(&file->node_names, file->env, node->mName.data, index, file->error);
}

static bool add_node(osn_collada *file, const struct aiNode *from, int parent) {
    size_t index = file->nodes.count;
    osn_scene_node node = {.name = osn_assimp_text(&file->assimp, &from->mName),
                           .parent = parent,
                           .number = index,
                           .rest = osn_collada_matrix(&from->mTransformation),
                           .implicit = parent == OSN_NO_NODE,
                           .attachment = from->mNumMeshes > 0};
    node.parts = osn_matrix_decompose(&node.rest);
    if (!node.name || !OSN_SCENE_ADD(file->scene, nodes, &node, file->error) ||
        !osn_reserve(file->env, (void *)&file->nodes.items, &file->nodes.capacity, index + 1,
                     sizeof(void *), file->error))
        return false;
    file->nodes.items[file->nodes.count++] = from;
    return list_name(file, index);
}

/* Only a node's first morph is taken. */
static bool add_use(osn_collada *file, osn_collada_morph *morph, int node) {
    if (file->uses.count && file->uses.items[file->uses.count - 1].node == node)
        return true;
    if (!OSN_RESERVE(file->env, file->uses.items, file->uses.capacity, file->uses.count + 1,
                     file->error))
        return false;
    file->uses.items[file->uses.count++] = (osn_collada_use){node, morph->last_use};
    morph->last_use = file->uses.count;
    return true;
}

/* It recurses no deeper than Assimp did to build the tree. */
static bool take_branch(osn_collada *file, const struct aiNode *from, int parent) {
    size_t morph = osn_assimp_marked(from->mName.data, OSN_MORPH_MARK, file->morphs.count);
    size_t target = osn_assimp_marked(from->mName.data, OSN_TARGET_MARK, file->targets.count);
    if (morph != OSN_ABSENT && parent != OSN_NO_NODE)
        return add_use(file, &file->morphs.items[morph], parent);
    if (target != OSN_ABSENT && parent != OSN_NO_NODE) {
        file->targets.items[target].node = from;
        return true;
    }
    int index = (int)file->nodes.count;
    bool ok = add_node(file, from, parent);
    for (unsigned i = 0; ok && i < from->mNumChildren; i++)
        ok = take_branch(file, from->mChildren[i], index);
    return ok;
}

static void mark_attachment(osn_collada *file, const struct aiString *name) {
    size_t index = osn_names_find(&file->node_names, name->data);
    if (index != OSN_ABSENT)
        file->scene->nodes.items[index].attachment = true;
}

bool osn_collada_take_nodes(osn_collada *file) {
    if (!take_branch(file, file->assimp.ai->mRootNode, OSN_NO_NODE))
        return false;
    for (unsigned i = 0; i < file->assimp.ai->mNumCameras; i++)
        mark_attachment(file, &file->assimp.ai->mCameras[i]->mName);
    for (unsigned i = 0; i < file->assimp.ai->mNumLights; i++)
        mark_attachment(file, &file->assimp.ai->mLights[i]->mName);
    return true;
}
