/* The call into Assimp. It sees only bytes that it is handed, never the file system, and a made-up
 * name whose ending picks the importer. */
#include "exchange/assimp/assimp.h"

#include "base/os/thread.h"

#include <assimp/cfileio.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>

#include <stdlib.h>

typedef struct open_file {
    struct aiFile file;
    const unsigned char *data;
    size_t size, at;
} open_file;

typedef struct file_system {
    struct aiFileIO io;
    const osn_env *env;
    const char *name;
    bool out_of_memory;
    const unsigned char *data;
    size_t size;
} file_system;

static size_t file_read(struct aiFile *file, char *into, size_t size, size_t count) {
    open_file *open = (open_file *)file;
    size_t left = size ? (open->size - open->at) / size : 0;
    count = count < left ? count : left;
    if (count)
        memcpy(into, open->data + open->at, count * size);
    open->at += count * size;
    return count;
}

static size_t file_tell(struct aiFile *file) {
    return ((open_file *)file)->at;
}

static size_t file_size(struct aiFile *file) {
    return ((open_file *)file)->size;
}

/* A step back comes as a very large offset, and wraps round. */
static enum aiReturn file_seek(struct aiFile *file, size_t offset, enum aiOrigin origin) {
    open_file *open = (open_file *)file;
    offset += origin == aiOrigin_CUR ? open->at : origin == aiOrigin_END ? open->size : 0;
    if (offset > open->size)
        return aiReturn_FAILURE;
    open->at = offset;
    return aiReturn_SUCCESS;
}

static struct aiFile *file_open(struct aiFileIO *io, const char *name, const char *mode) {
    file_system *system = (file_system *)io;
    open_file open = {{.ReadProc = file_read,
                       .TellProc = file_tell,
                       .FileSizeProc = file_size,
                       .SeekProc = file_seek},
                      system->data,
                      system->size,
                      0};
    if (mode[0] != 'r' || strcmp(name, system->name) != 0)
        return NULL;
    struct aiFile *file = osn_alloc_copy(system->env, &open, 1, sizeof open, NULL);
    system->out_of_memory |= !file;
    return file;
}

static void file_close(struct aiFileIO *io, struct aiFile *file) {
    osn_free(((file_system *)io)->env, file);
}

/* No step may join vertices, which in Assimp 5.2 ignores their weights, nor validate, which refuses
 * keys past an animation's length. */
bool osn_assimp_run(osn_assimp *file, const char *name, const unsigned char *data, size_t size) {
    /* Assimp keeps its last error in one global. */
    static osn_mutex lock = OSN_MUTEX_INITIALISER;
    file_system system = {{file_open, file_close, NULL}, file->scene->env, name, false, data, size};
    osn_mutex_lock(&lock);
    struct aiPropertyStore *settings = aiCreatePropertyStore();
    aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_NO_SKELETON_MESHES, 1);
    aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_REMOVE_EMPTY_BONES, 0);
    aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, 0);
    file->ai = aiImportFileExWithProperties(name, aiProcess_Triangulate | aiProcess_FlipUVs,
                                            &system.io, settings);
    aiReleasePropertyStore(settings);
    bool ok = file->ai && file->ai->mRootNode;
    if (!ok)
        osn_error_set(file->error, OSN_ERROR_FORMAT, "Assimp rejects it as %s: %s",
                      osn_path_has_ending(name, ".fbx") ? "FBX" : "COLLADA",
                      file->ai ? "it has no scene" : aiGetErrorString());
    osn_mutex_unlock(&lock);
    return system.out_of_memory ? osn_fail(file->error, OSN_ERROR_MEMORY, "out of memory") : ok;
}

const char *osn_assimp_text(osn_assimp *file, const struct aiString *text) {
    return osn_scene_text(file->scene, text->data, strlen(text->data), file->error);
}

size_t osn_assimp_marked(const char *name, const char *mark, size_t count) {
    if (strncmp(name, mark, strlen(mark)) != 0)
        return OSN_ABSENT;
    size_t number = (size_t)strtoul(name + strlen(mark), NULL, 10);
    return number < count ? number : OSN_ABSENT;
}
