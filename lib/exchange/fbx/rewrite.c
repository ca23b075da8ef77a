/* Assimp tells things apart by names, which FBX may repeat, and aborts on some animation. So it is
 * given the file without the animation, and with objects named by their index. */
#include "exchange/fbx/fbx.h"

#include <stdio.h>

typedef struct rewriting {
    const osn_fbx *file;
    osn_buffer *out;
    size_t copied; /* the bytes of the file that have been dealt with */
} rewriting;

static void copy_to(rewriting *job, size_t place) {
    osn_buffer_append(job->out, job->file->records.data + job->copied, place - job->copied);
    job->copied = place;
}

static void set_number(osn_buffer *out, size_t place, size_t bytes, uint64_t number) {
    for (size_t i = 0; !out->failed && i < bytes; i++)
        out->data[place + i] = (unsigned char)(number >> 8 * i);
}

static void rename_object(rewriting *job, const osn_fbx_object *object) {
    const osn_fbx_records *records = &job->file->records;
    osn_fbx_value old = osn_fbx_value_at(records, object->record, 1);
    if (!old.end)
        return;
    const char *class = object->kind == OSN_FBX_MODEL           ? "Model"
                        : object->kind == OSN_FBX_SHAPE_CHANNEL ? "SubDeformer"
                                                                : "Geometry";
    size_t index = (size_t)(object - job->file->objects);
    char name[64];
    int size = records->binary
                   ? snprintf(name, sizeof name, "Ssize" OSN_FBX_MARK "%zu%c\1%s", index, 0, class)
                   : snprintf(name, sizeof name, "\"%s::" OSN_FBX_MARK "%zu\"", class, index);
    copy_to(job, old.start);
    size_t start = job->out->size;
    osn_buffer_append(job->out, name, (size_t)size);
    if (records->binary)
        set_number(job->out, start + 1, 4, (uint64_t)size - 5);
    job->copied = old.end;
}

/* A binary record states its end and the bytes of its values, and both may have moved. */
static void copy_record(rewriting *job, const osn_fbx_record *record,
                        const osn_fbx_object *object) {
    const osn_fbx *file = job->file;
    copy_to(job, record->start);
    if (object && object->kind >= OSN_FBX_TAKE) {
        job->copied = record->end;
        return;
    }
    size_t start = job->out->size;
    if (object && (object->kind == OSN_FBX_MODEL || object->kind == OSN_FBX_GEOMETRY ||
                   object->kind == OSN_FBX_SHAPE_CHANNEL || object->kind == OSN_FBX_SHAPE))
        rename_object(job, object);
    copy_to(job, record->values_end);
    size_t value_bytes = job->out->size - start - (record->values_start - record->start);
    bool objects = file->object_count && record->child == file->objects[0].record;
    size_t index = 0;
    for (const osn_fbx_record *child = record->child; child; child = child->next)
        copy_record(job, child, objects ? &file->objects[index++] : NULL);
    copy_to(job, record->end);
    if (file->records.binary) {
        size_t word = osn_fbx_word_bytes(&file->records);
        set_number(job->out, start, word, job->out->size);
        set_number(job->out, start + 2 * word, word, value_bytes);
    }
}

bool osn_fbx_rewrite(const osn_fbx *file, osn_buffer *out) {
    rewriting job = {file, out, 0};
    for (const osn_fbx_record *record = file->records.root.child; record; record = record->next)
        copy_record(&job, record, NULL);
    copy_to(&job, file->records.size);
    return !out->failed || osn_fail(file->error, OSN_ERROR_MEMORY, "out of memory");
}
