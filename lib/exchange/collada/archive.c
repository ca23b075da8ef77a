/* A .zae file: a zip with a COLLADA document and its textures. It is unpacked here and not by
 * Assimp, so that the document is measured and rewritten like any other. */
#include "exchange/collada/document.h"

#include "formats/xml/libxml2.h"

#include <ossein/location.h>

#include <libxml/uri.h>

#include <limits.h>

/* Takes the path of the document from the manifest's <dae_root>, which holds a URI. */
static bool read_manifest(const osn_bytes *bytes, osn_buffer *path, osn_error *error) {
    osn_libxml2_scope scope = osn_libxml2_begin(NULL, NULL);
    xmlDoc *manifest = bytes->size > INT_MAX
                           ? NULL
                           : xmlReadMemory((const char *)bytes->data, (int)bytes->size, NULL, NULL,
                                           XML_PARSE_NONET);
    const xmlNode *root = manifest ? xmlDocGetRootElement(manifest) : NULL;
    const char *uri = root && osn_dom_is(root, "dae_root") ? osn_dom_text(root->children) : "";
    uri += strspn(uri, OSN_DOM_BLANKS);
    size_t length = strcspn(uri, "#\t\r\n");
    while (length && uri[length - 1] == ' ')
        length--;
    char *plain = length ? xmlURIUnescapeString(uri, (int)length, NULL) : NULL;
    if (plain)
        osn_buffer_append_text(path, plain);
    xmlFree(plain);
    xmlFreeDoc(manifest);
    osn_libxml2_end(scope);
    return length || osn_fail(error, OSN_ERROR_FORMAT, "manifest.xml has no <dae_root>");
}

static bool take_first_document(void *path, const char *name) {
    if (!osn_path_has_ending(name, ".dae"))
        return true;
    osn_buffer_append_text(path, name);
    return false;
}

/* Leaves `bytes` zeroed if there is no such entry, which is no failure. */
static bool read_optional(osn_manager *archive, const char *name, osn_bytes *bytes,
                          osn_error *error) {
    osn_error failure = {0};
    return osn_manager_read_file(archive, name, bytes, &failure) ||
           failure.code == OSN_ERROR_NOT_FOUND ||
           osn_fail(error, failure.code, "%s", failure.message);
}

/* The one that the manifest names, or without a manifest the first .dae file. */
static bool find_document(osn_manager *archive, osn_buffer *path, osn_error *error) {
    osn_bytes manifest;
    if (!read_optional(archive, "manifest.xml", &manifest, error))
        return false;
    bool ok = manifest.data
                  ? read_manifest(&manifest, path, error)
                  : osn_manager_list_files(archive, NULL, NULL, take_first_document, path, error);
    osn_bytes_release(&manifest);
    return ok && (osn_buffer_text(path) || osn_fail(error, OSN_ERROR_MEMORY, "out of memory")) &&
           (path->size || osn_fail(error, OSN_ERROR_FORMAT, "the archive has no .dae file"));
}

/* A texture that the archive lacks keeps its path, as that of a plain document does. */
static bool embed_texture(osn_manager *archive, const char *document, osn_scene *scene,
                          osn_scene_texture *texture, osn_error *error) {
    if (!texture->path || texture->data)
        return true;
    const char *slash = strrchr(document, '/');
    osn_buffer path = {.env = scene->env};
    osn_buffer_append(&path, document, slash ? (size_t)(slash + 1 - document) : 0);
    osn_buffer_append_text(&path, texture->path);
    const char *name = osn_buffer_text(&path);
    osn_bytes image = {0};
    bool ok = name ? read_optional(archive, name, &image, error)
                   : osn_fail(error, OSN_ERROR_MEMORY, "out of memory");
    if (ok && image.data) {
        texture->size = image.size;
        texture->data = osn_scene_text(scene, (const char *)image.data, image.size, error);
        ok = texture->data != NULL;
    }
    osn_bytes_release(&image);
    osn_buffer_free(&path);
    return ok;
}

static bool read_document(osn_manager *archive, const char *name, osn_scene *scene,
                          osn_error *error) {
    osn_bytes bytes;
    if (!osn_manager_read_file(archive, name, &bytes, error))
        return false;
    osn_scene_credit(scene, bytes.size);
    bool ok = osn_collada_read_document(bytes.data, bytes.size, scene, error);
    osn_bytes_release(&bytes);
    if (!ok)
        osn_error_prefix(error, "%s", name);
    for (size_t i = 0; ok && i < scene->materials.count; i++)
        ok = embed_texture(archive, name, scene, &scene->materials.items[i].base, error) &&
             embed_texture(archive, name, scene, &scene->materials.items[i].normal, error);
    return ok;
}

bool osn_collada_read_archive(const osn_import_source *source, osn_scene *scene, osn_error *error) {
    osn_manager *archive = osn_manager_create(source->env, error);
    osn_buffer path = {.env = source->env};
    bool ok =
        archive &&
        osn_manager_add_archive(archive, "archive", source->data, source->size, NULL, error) &&
        find_document(archive, &path, error) &&
        read_document(archive, osn_buffer_text(&path), scene, error);
    osn_buffer_free(&path);
    osn_manager_destroy(archive);
    return ok;
}
