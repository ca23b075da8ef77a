/* An FBX file as a tree of records, from either its binary or its text form. A record has a name,
 * values and children. Values stay in the file until they are asked for. */
#ifndef OSN_EXCHANGE_FBX_RECORDS_H
#define OSN_EXCHANGE_FBX_RECORDS_H

#include "base/buffer.h"
#include "base/report.h"
#include "exchange/source.h"

enum { OSN_FBX_DEPTH = 32 }; /* of records; real files have about six levels */

typedef struct osn_fbx_text {
    const char *data;
    size_t size;
} osn_fbx_text;

/* Places are offsets into the file. */
typedef struct osn_fbx_record {
    osn_fbx_text name;
    size_t start, values_start, values_end, end;
    struct osn_fbx_record *child, *next;
} osn_fbx_record;

/* Zero for a value that is absent. */
typedef struct osn_fbx_value {
    size_t start, end;
    osn_fbx_text text;
    double number;
    int64_t integer;
} osn_fbx_value;

typedef struct osn_fbx_array {
    const double *items;
    size_t count;
} osn_fbx_array;

typedef struct osn_fbx_records {
    osn_scene *scene; /* whose limit on memory holds here too */
    osn_error *error;
    const unsigned char *data;
    size_t size;
    bool binary;
    int64_t version; /* such as 7400 */
    osn_fbx_record root;
    osn_arena arena, arrays;
} osn_fbx_records;

/* records.c. The caller closes the file even after a failure. A record may be NULL, and then has
 * nothing. */
bool osn_fbx_parse(osn_fbx_records *file, const osn_import_source *source, osn_scene *scene,
                   osn_error *error);
void osn_fbx_close_records(osn_fbx_records *file);
bool osn_fbx_is(osn_fbx_text text, const char *word);
const osn_fbx_record *osn_fbx_child(const osn_fbx_record *record, const char *name);
osn_fbx_value osn_fbx_value_at(const osn_fbx_records *file, const osn_fbx_record *record,
                               size_t index);

/* The numbers of the child of this name, in `file->arrays`; none if there is no such child. With
 * `bits`, a binary file's floats give their bits as an integer. */
bool osn_fbx_read_array(osn_fbx_records *file, const osn_fbx_record *record, const char *name,
                        bool bits, osn_fbx_array *array);

/* Fails, naming the line or the byte. */
bool osn_fbx_fault(const osn_fbx_records *file, size_t place, const char *cause);

/* Zeroed memory from one of the file's arenas. */
void *osn_fbx_take(osn_fbx_records *file, osn_arena *arena, size_t count, size_t size);

/* binary.c and text.c: the two forms. A value is read at `*at`, which then moves past it. */
bool osn_fbx_parse_binary(osn_fbx_records *file);
bool osn_fbx_parse_text(osn_fbx_records *file);
bool osn_fbx_binary_value(const osn_fbx_records *file, size_t *at, size_t end,
                          osn_fbx_value *value);
bool osn_fbx_text_value(const osn_fbx_records *file, size_t *at, size_t end, osn_fbx_value *value);
bool osn_fbx_binary_array(osn_fbx_records *file, const osn_fbx_record *record, bool bits,
                          osn_fbx_array *array);
bool osn_fbx_text_array(osn_fbx_records *file, const osn_fbx_record *record, osn_fbx_array *array);

/* The bytes of each of the three numbers that start a binary record. */
static inline size_t osn_fbx_word_bytes(const osn_fbx_records *file) {
    return file->version >= 7500 ? 8 : 4;
}

#endif
