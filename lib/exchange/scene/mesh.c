/* The mesh: a submesh for each instance, with its material, and then each part's vertices. */
#include "exchange/scene/convert.h"

/* Ogre knows a material by its name, so each gets one of its own. Primitives without a material
 * share a plain one. */
static bool name_materials(osn_conversion *job) {
    osn_scene *scene = job->scene;
    osn_scene_material plain = osn_scene_plain_material();
    size_t given = scene->materials.count;
    for (size_t i = 0; i < scene->primitives.count; i++) {
        int *material = &scene->primitives.items[i].material;
        if (*material != OSN_SCENE_NONE)
            continue;
        *material = (int)given;
        if (scene->materials.count == given && !OSN_SCENE_ADD(scene, materials, &plain, job->error))
            return false;
    }
    osn_names taken = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < scene->materials.count; i++) {
        const char **name = &scene->materials.items[i].name;
        ok = (*name = osn_convert_name(job, &taken, *name, "material", i)) != NULL;
    }
    osn_names_free(&taken, job->env);
    return ok;
}

static osn_import_material describe(const osn_scene_material *material) {
    osn_import_material look = {.texture_name = material->base.path,
                                .texture_data = material->base.data,
                                .texture_size = material->base.size};
    memcpy(look.diffuse, material->colour, sizeof look.diffuse);
    return look;
}

/* A mirrored placement reverses the winding, so its triangles are flipped back. */
static bool set_faces(osn_conversion *job, osn_submesh *submesh,
                      const osn_scene_primitive *primitive, const osn_matrix *placement) {
    size_t count = primitive->index_count;
    uint32_t *indices =
        osn_scene_charge(job->scene, count, sizeof *indices, job->error)
            ? osn_alloc_copy(job->env, primitive->indices, count, sizeof *indices, job->error)
            : NULL;
    if (!indices)
        return false;
    bool mirrored = primitive->corners == 3 && osn_matrix_mirrors(placement);
    for (size_t i = 0; mirrored && i < count; i += 3) {
        indices[i + 1] = primitive->indices[i + 2];
        indices[i + 2] = primitive->indices[i + 1];
    }
    if (primitive->corners < 3)
        osn_submesh_set_operation(submesh, primitive->corners == 2 ? OSN_OPERATION_LINE_LIST
                                                                   : OSN_OPERATION_POINT_LIST);
    bool ok = osn_submesh_set_indices(submesh, 0, indices, count, job->error);
    osn_free(job->env, indices);
    return ok;
}

static bool add_submesh(osn_conversion *job, size_t index, osn_names *taken) {
    const osn_scene *scene = job->scene;
    osn_mesh *mesh = job->import->mesh;
    const osn_scene_primitive *primitive =
        &scene->primitives.items[scene->instances.items[index].primitive];
    const osn_scene_material *material = &scene->materials.items[primitive->material];
    const osn_convert_part *part = &job->parts[job->instance_parts[index]];
    job->import->materials[index] = describe(material);
    if (!part->target && !osn_mesh_geometry(mesh, 0) &&
        !osn_mesh_add_shared_geometry(mesh, part->vertices->count, job->error))
        return false;
    const char *name = osn_convert_name(job, taken, primitive->name, "submesh", index);
    size_t count = part->target ? part->vertices->count : OSN_SHARED_VERTICES;
    osn_submesh *submesh =
        name ? osn_mesh_add_submesh(mesh, material->name, count, job->error) : NULL;
    return submesh && osn_submesh_set_name(submesh, name, job->error) &&
           set_faces(job, submesh, primitive, &part->placement);
}

static bool add_submeshes(osn_conversion *job) {
    osn_names taken = {0};
    bool ok = OSN_SCENE_ARRAY(job->scene, job->import->materials, job->scene->instances.count,
                              job->error);
    for (size_t i = 0; ok && i < job->scene->instances.count; i++)
        ok = add_submesh(job, i, &taken);
    osn_names_free(&taken, job->env);
    return ok;
}

bool osn_convert_mesh(osn_conversion *job) {
    if (!job->part_count)
        return true;
    for (size_t i = 0; i < job->part_count; i++)
        if (!job->parts[i].skin)
            job->parts[i].placement = job->nodes[job->parts[i].instance->node].binding;
    osn_mesh *mesh = job->import->mesh = osn_mesh_create(job->file, job->env, job->error);
    if (!mesh || !osn_mesh_set_skeleton(mesh, NULL, job->import->skeleton, job->error) ||
        !name_materials(job) || !add_submeshes(job))
        return false;
    for (osn_convert_part *part = job->parts; part && part < job->parts + job->part_count; part++) {
        if (osn_convert_geometry(job, part) && osn_convert_poses(job, part))
            continue;
        osn_error_prefix(job->error, "mesh \"%s\"",
                         job->scene->primitives.items[part->instance->primitive].name);
        return false;
    }
    osn_bounds bounds = osn_mesh_bounds(mesh);
    job->size = osn_box_size(&bounds.box);
    return true;
}
