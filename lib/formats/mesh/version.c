/* The versions of the binary .mesh format, and what each can hold. */
#include "formats/mesh/binary/binary.h"

static const char *const version_texts[] = {"1.10", "1.20", "1.30", "1.40", "1.41", "1.8", "1.100"};

const char *osn_mesh_version_text(osn_mesh_version version) {
    return version_texts[version];
}

bool osn_mesh_version_find(const char *text, osn_mesh_version *version) {
    for (size_t i = 0; i < OSN_COUNT_OF(version_texts); i++)
        if (strcmp(text, version_texts[i]) == 0) {
            *version = (osn_mesh_version)i;
            return true;
        }
    return false;
}

const char *osn_mesh_old_strategy(const char *strategy) {
    if (strcmp(strategy, "distance_sphere") == 0 || strcmp(strategy, "distance_box") == 0)
        return "Distance";
    if (strcmp(strategy, "pixel_count") == 0)
        return "PixelCount";
    return strcmp(strategy, "screen_ratio_pixel_count") == 0 ? NULL : strategy;
}

static bool has_type(const osn_mesh *mesh, osn_vertex_type type, osn_mesh_version version) {
    return type <= OSN_VERTEX_COLOUR_ABGR || version == OSN_MESH_1_100 ||
           strcmp(mesh->contents.origin.version, version_texts[version]) == 0;
}

osn_vertex_type osn_mesh_type_in_version(const osn_mesh *mesh, osn_vertex_type type,
                                         osn_mesh_version version) {
    if (has_type(mesh, type, version))
        return type;
    return type == OSN_VERTEX_UBYTE4_NORM ? OSN_VERTEX_COLOUR_ABGR
                                          : osn_float_type(osn_vertex_type_components(type));
}

/* Each of these names what the version cannot hold, or returns NULL. */

static const char *vertex_obstacle(const osn_mesh *mesh, osn_mesh_version version) {
    for (int target = 0; (size_t)target <= mesh->contents.submesh_count; target++) {
        const osn_geometry *geometry = osn_mesh_geometry(mesh, target);
        for (size_t i = 0; geometry && i < geometry->element_count; i++) {
            osn_vertex_type type = geometry->elements[i].type;
            if (!has_type(mesh, type, version) && osn_vertex_type_exceeds_float(type))
                return "vertex attributes stored as doubles or 32-bit integers";
        }
    }
    return NULL;
}

static const char *lod_obstacle(const osn_mesh *mesh) {
    const osn_mesh_contents *contents = &mesh->contents;
    for (size_t i = 1; i < contents->lod_count; i++)
        if (!contents->lods[i].mesh_name != !contents->lods[0].mesh_name)
            return "a mix of manual and generated levels of detail";
    if (contents->lod_count && !osn_mesh_old_strategy(osn_mesh_lod_strategy(mesh)))
        return "levels of detail by screen ratio";
    return NULL;
}

static const char *animation_obstacle(const osn_mesh *mesh) {
    for (size_t i = 0; i < mesh->contents.pose_count; i++)
        if (mesh->contents.poses[i].normals)
            return "normals in poses";
    for (size_t i = 0; i < mesh->animations.count; i++) {
        const osn_animation *animation = mesh->animations.items[i];
        if (animation->base_name)
            return "base key frames";
        for (size_t t = 0; t < animation->track_count; t++)
            if (osn_track_morphs_normals(animation->tracks[t]))
                return "normals in morph keys";
    }
    return NULL;
}

static const char *obstacle(const osn_mesh *mesh, osn_mesh_version version) {
    if (version == OSN_MESH_1_100)
        return NULL;
    const char *found = vertex_obstacle(mesh, version);
    if (!found)
        found = lod_obstacle(mesh);
    return found || version == OSN_MESH_1_8 ? found : animation_obstacle(mesh);
}

/* Old games refuse newer files, so a mesh from a binary file stays as old as it can. */
static osn_mesh_version default_version(osn_task *task, const osn_mesh *mesh) {
    osn_mesh_version source;
    if (!osn_mesh_version_find(mesh->contents.origin.version, &source))
        return OSN_MESH_1_100;
    osn_mesh_version version = source < OSN_MESH_1_41 ? OSN_MESH_1_41 : source;
    const char *cause = NULL;
    for (const char *lost; (lost = obstacle(mesh, version)); version++)
        cause = lost;
    if (version != source)
        osn_task_warn(task,
                      "mesh version %s cannot %s%s, so this is version %s, which a game as old as "
                      "the source may refuse",
                      version_texts[source], cause ? "hold " : "be written", cause ? cause : "",
                      version_texts[version]);
    return version;
}

osn_mesh_version osn_mesh_choose_version(osn_task *task, const osn_mesh *mesh, const char *asked) {
    if (!asked)
        return default_version(task, mesh);
    osn_mesh_version version = OSN_MESH_1_100;
    if (!osn_mesh_version_find(asked, &version) || version < OSN_MESH_1_41)
        osn_task_set_error(task, OSN_ERROR_UNSUPPORTED,
                           "cannot write mesh version '%s': choose 1.41, 1.8 or 1.100", asked);
    else if (obstacle(mesh, version))
        osn_task_set_error(task, OSN_ERROR_UNSUPPORTED, "mesh version %s cannot hold %s", asked,
                           obstacle(mesh, version));
    return version;
}
