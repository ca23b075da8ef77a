#include "exchange/assimp/weld.h"

#include "base/buffer.h"
#include "base/report.h"

static void append_item(osn_buffer *key, const void *array, size_t size, size_t index) {
    if (array)
        osn_buffer_append(key, (const char *)array + index * size, size);
}

/* All the bytes that make the vertex what it is. */
static void describe(osn_buffer *key, const struct aiMesh *mesh, const osn_influences *influences,
                     size_t vertex) {
    const size_t vector = sizeof(struct aiVector3D);
    key->size = 0;
    append_item(key, influences, sizeof *influences, vertex);
    append_item(key, mesh->mVertices, vector, vertex);
    append_item(key, mesh->mNormals, vector, vertex);
    append_item(key, mesh->mColors[0], sizeof *mesh->mColors[0], vertex);
    for (size_t i = 0; i < AI_MAX_NUMBER_OF_TEXTURECOORDS; i++)
        append_item(key, mesh->mTextureCoords[i], vector, vertex);
    for (unsigned i = 0; i < mesh->mNumAnimMeshes; i++) {
        const struct aiAnimMesh *shape = mesh->mAnimMeshes[i];
        if (shape->mNumVertices == mesh->mNumVertices) {
            append_item(key, shape->mVertices, vector, vertex);
            append_item(key, shape->mNormals, vector, vertex);
        }
    }
}

static size_t hash(const osn_buffer *key) {
    uint64_t value = 0;
    for (size_t i = 0; i < key->size; i++)
        value = (value ^ key->data[i]) * UINT64_C(0x100000001B3) + 1;
    return (size_t)(value ^ value >> 32);
}

size_t osn_weld(const osn_env *env, const struct aiMesh *mesh, const osn_influences *influences,
                uint32_t *numbers, uint32_t *originals, osn_error *error) {
    size_t capacity = 2 * (size_t)mesh->mNumVertices + 1, count = 0;
    uint32_t *table = osn_alloc_zero(env, capacity, sizeof *table, error); /* new numbers + 1 */
    if (!table)
        return 0;
    osn_buffer key = {.env = env}, other = {.env = env};
    for (uint32_t vertex = 0; vertex < mesh->mNumVertices && !key.failed && !other.failed;
         vertex++) {
        describe(&key, mesh, influences, vertex);
        size_t slot = hash(&key) % capacity;
        for (; table[slot]; slot = (slot + 1) % capacity) {
            describe(&other, mesh, influences, originals[table[slot] - 1]);
            if (key.failed || other.failed || memcmp(key.data, other.data, key.size) == 0)
                break;
        }
        if (!table[slot]) {
            originals[count++] = vertex;
            table[slot] = (uint32_t)count;
        }
        numbers[vertex] = table[slot] - 1;
    }
    bool ok = (!key.failed && !other.failed) || osn_fail(error, OSN_ERROR_MEMORY, "out of memory");
    osn_buffer_free(&key);
    osn_buffer_free(&other);
    osn_free(env, table);
    return ok ? count : 0;
}
