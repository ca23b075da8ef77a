/* The call into Assimp. It sees only bytes that it is handed, never the file system, and a made-up
 * name whose ending picks the importer. */
#include "exchange/assimp/source.h"

#include "base/os/thread.h"

#include <assimp/cfileio.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>

static const char *const stand_ins[] = {
    [OSN_FOREIGN_GLTF] = "(input).gltf",   [OSN_FOREIGN_GLB] = "(input).glb",
    [OSN_FOREIGN_COLLADA] = "(input).dae", [OSN_FOREIGN_ZAE] = "(input).zae",
    [OSN_FOREIGN_FBX] = "(input).fbx",     [OSN_FOREIGN_BVH] = "(input).bvh",
};

typedef struct open_file {
    struct aiFile file;
    const unsigned char *data;
    size_t size, at;
} open_file;

typedef struct file_system {
    struct aiFileIO io;
    osn_foreign *source;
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
    const file_system *system = (file_system *)io;
    osn_foreign *source = system->source;
    open_file open = {{.ReadProc = file_read,
                       .TellProc = file_tell,
                       .FileSizeProc = file_size,
                       .SeekProc = file_seek},
                      system->data,
                      system->size,
                      0};
    if (mode[0] != 'r')
        return NULL;
    if (strcmp(name, stand_ins[source->format]) != 0) {
        const osn_bytes *side = osn_foreign_side_file(source, name);
        if (!side)
            return NULL;
        open.data = side->data;
        open.size = side->size;
    }
    return osn_alloc_copy(source->env, &open, 1, sizeof open, &source->side_error);
}

static void file_close(struct aiFileIO *io, struct aiFile *file) {
    osn_free(((file_system *)io)->source->env, file);
}

/* No step may join vertices, which in Assimp 5.2 ignores their weights, nor validate, which refuses
 * keys past an animation's length. */
bool osn_foreign_run_assimp(osn_foreign *source, const unsigned char *data, size_t size,
                            osn_error *error) {
    /* Assimp keeps its last error in one global. */
    static osn_mutex turn = OSN_MUTEX_INITIALISER;
    file_system system = {{file_open, file_close, NULL}, source, data, size};
    osn_mutex_lock(&turn);
    struct aiPropertyStore *settings = aiCreatePropertyStore();
    aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_NO_SKELETON_MESHES, 1);
    aiSetImportPropertyInteger(settings, AI_CONFIG_IMPORT_REMOVE_EMPTY_BONES, 0);
    source->scene = aiImportFileExWithProperties(
        stand_ins[source->format], aiProcess_Triangulate | aiProcess_FlipUVs, &system.io, settings);
    aiReleasePropertyStore(settings);
    bool ok = source->scene && source->scene->mRootNode;
    if (!ok)
        osn_error_set(error, OSN_ERROR_FORMAT, "Assimp rejects it: %s",
                      source->scene ? "it has no scene" : aiGetErrorString());
    osn_mutex_unlock(&turn);
    osn_status side = source->side_error.code;
    if (side == OSN_ERROR_MEMORY || (!ok && side != OSN_OK))
        return osn_fail(error, side, "%s", source->side_error.message);
    source->side_error.code = OSN_OK;
    return ok;
}
