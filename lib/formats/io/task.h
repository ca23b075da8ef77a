/* One reading or writing of one file: where its error and its warnings go.
 *
 * The first failure sticks. Readers and writers built on a task then do nothing and return zeros,
 * so their callers check once for each loop and not for each value. */
#ifndef OSN_FORMATS_IO_TASK_H
#define OSN_FORMATS_IO_TASK_H

#include "base/buffer.h"
#include "base/report.h"
#include "model/origin.h"

#include <ossein/mesh.h>

enum { OSN_MOST_WARNINGS = 32 };

typedef struct osn_task_warning {
    const void *kind;
    size_t count;
    char text[320];
} osn_task_warning;

typedef struct osn_task {
    osn_env env;
    const char *name;
    bool failed;
    osn_error *error; /* the caller's, or NULL */
    osn_error cause;  /* pass this to the model's calls, then see osn_task_check */

    /* Messages start with this place: a "line" or a "byte", and which. NULL for none. */
    const char *unit;
    size_t place;

    /* When reading: the bytes, decompressed, and what they are. */
    const unsigned char *data;
    size_t size;
    osn_file_format format;

    osn_bytes inflated;
    void *converter;
    osn_task_warning warnings[OSN_MOST_WARNINGS];
    size_t warning_count;
} osn_task;

/* `name` is borrowed, and may be NULL. The task must stay where it is until it ends. */
OSN_INTERNAL void osn_task_begin(osn_task *task, const char *name, const osn_options *options,
                                 osn_error *error);

/* Sends the warnings, frees what the task holds, and returns whether nothing failed. */
OSN_INTERNAL bool osn_task_end(osn_task *task);

/* Fails with "name: line 3: message", unless the task has failed already. */
OSN_INTERNAL void osn_task_set_error(osn_task *task, osn_status code, const char *format, ...)
    OSN_PRINTF(3, 4);
#define osn_task_fail(...) (osn_task_set_error(__VA_ARGS__), osn_false())

/* The same for a broken file. */
#define osn_task_broken(task, ...) osn_task_fail(task, OSN_ERROR_FORMAT, __VA_ARGS__)

/* Unless `ok`, fails with `cause`; a wrong argument to the model counts as a broken file. */
OSN_INTERNAL void osn_task_adopt_cause(osn_task *task);
static inline bool osn_task_check(osn_task *task, bool ok) {
    if (!ok)
        osn_task_adopt_cause(task);
    return ok && !task->failed;
}

/* Adds a warning. Each format string is one kind, of which the first is reported with
 * its place and the number of the others. */
OSN_INTERNAL void osn_task_warn(osn_task *task, const char *format, ...) OSN_PRINTF(2, 3);

/* The same, with a kind of the caller's choosing. */
OSN_INTERNAL void osn_task_warn_as(osn_task *task, const void *kind, const char *format, ...)
    OSN_PRINTF(3, 4);

/* Warns of an animation's length that is infinite or negative. */
OSN_INTERNAL void osn_task_warn_of_length(osn_task *task, float length);

/* Fails if a name of this many bytes is past the limit. */
OSN_INTERNAL bool osn_task_check_name(osn_task *task, size_t length);

/* The door that every file comes in by. It checks the limit on a file, and then unpacks and
 * identifies the bytes, filling in `data`, `size` and `format`. */
OSN_INTERNAL bool osn_task_open(osn_task *task, const void *data, size_t size);

/* Then fails for anything but `kind`. XML with an unknown root is left for the XML reader to name.
 */
OSN_INTERNAL bool osn_task_expect(osn_task *task, osn_file_kind kind);

/* Each reads a task that was opened, or failed to, and ends it. */
osn_skeleton *osn_task_read_skeleton(osn_task *task);
osn_mesh *osn_task_read_mesh(osn_task *task);
bool osn_task_read_text(osn_task *task, const char *encoding, osn_bytes *text);

/* A whole task that gives a file's text, as osn_text_decode does. */
bool osn_text_read(const osn_env *env, const char *name, const void *data, size_t size,
                   const char *encoding, osn_bytes *text, osn_error *error);

/* For osn_task_open. Unlike osn_file_identify, it gives every kind. */
osn_file_format osn_identify_unpacked(const unsigned char *data, size_t size);

/* What to keep in the model after reading, and the way back. */
OSN_INTERNAL osn_origin osn_origin_of(const osn_file_format *format);
OSN_INTERNAL osn_file_format osn_format_of(const osn_origin *origin, osn_file_kind kind);

/* Starts writing: checks the options, which may be NULL, and returns them with the form set, the
 * byte order little or big, and the version NULL unless one was asked for. */
OSN_INTERNAL osn_write_options osn_task_plan(osn_task *task, const osn_write_options *options,
                                             const osn_origin *origin);

/* Ends writing, and the task: hands over the buffer's bytes, or frees them and zeroes `bytes`. */
OSN_INTERNAL bool osn_task_deliver(osn_task *task, osn_buffer *buffer, osn_bytes *bytes);

#endif
