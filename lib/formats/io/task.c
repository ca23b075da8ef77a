#include "formats/io/task.h"

#include "base/text/number.h"
#include "formats/io/chunk.h"
#include "formats/io/encoding.h"
#include "formats/io/gzip.h"

#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>

enum { LONGEST_MESSAGE = 16384 };

void osn_task_begin(osn_task *task, const char *name, const osn_options *options,
                    osn_error *error) {
    *task = (osn_task){.env = osn_env_make(options), .name = name ? name : "", .error = error};
}

bool osn_task_end(osn_task *task) {
    const char *colon = *task->name ? ": " : "";
    for (size_t i = 0; i < task->warning_count; i++) {
        const osn_task_warning *warning = &task->warnings[i];
        if (warning->count == 1)
            osn_warn(&task->env, "%s%s%s", task->name, colon, warning->text);
        else
            osn_warn(&task->env, "%s%s%s (%zu times in all)", task->name, colon, warning->text,
                     warning->count);
    }
    task->warning_count = 0;
    osn_converter_close(task->converter);
    task->converter = NULL;
    osn_bytes_release(&task->inflated);
    return !task->failed;
}

/* The place and the message, without the file's name. */
static void compose(const osn_task *task, char text[LONGEST_MESSAGE], const char *format,
                    va_list arguments) {
    int used =
        task->unit ? snprintf(text, LONGEST_MESSAGE, "%s %zu: ", task->unit, task->place) : 0;
    vsnprintf(text + used, LONGEST_MESSAGE - (size_t)used, format, arguments);
}

void osn_task_set_error(osn_task *task, osn_status code, const char *format, ...) {
    if (task->failed)
        return;
    task->failed = true;
    char text[LONGEST_MESSAGE];
    va_list arguments;
    va_start(arguments, format);
    compose(task, text, format, arguments);
    va_end(arguments);
    osn_error_set(task->error, code, "%s%s%s", task->name, *task->name ? ": " : "", text);
}

void osn_task_adopt_cause(osn_task *task) {
    osn_status code = task->cause.code;
    bool the_file = code == OSN_ERROR_ARGUMENT || code == OSN_ERROR_EXISTS ||
                    code == OSN_ERROR_NOT_FOUND || code == OSN_OK;
    osn_task_set_error(task, the_file ? OSN_ERROR_FORMAT : code, "%s", task->cause.message);
}

static void add_warning(osn_task *task, const void *kind, const char *format, va_list arguments) {
    if (!task->env.warn || task->failed)
        return;
    /* The last warning stands for all the kinds that found no room. */
    for (size_t i = 0; i < task->warning_count; i++) {
        if (task->warnings[i].kind == kind || i == OSN_MOST_WARNINGS - 1) {
            task->warnings[i].count++;
            return;
        }
    }
    char text[LONGEST_MESSAGE];
    compose(task, text, format, arguments);
    osn_task_warning *warning = &task->warnings[task->warning_count++];
    *warning = (osn_task_warning){.kind = kind, .count = 1};
    osn_shorten(warning->text, sizeof warning->text,
                task->warning_count < OSN_MOST_WARNINGS ? text : "there are further warnings");
}

void osn_task_warn(osn_task *task, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_warning(task, format, format, arguments);
    va_end(arguments);
}

void osn_task_warn_as(osn_task *task, const void *kind, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_warning(task, kind, format, arguments);
    va_end(arguments);
}

void osn_task_warn_of_length(osn_task *task, float length) {
    if (length < 0)
        osn_task_warn(task, "an animation has the negative length %s", osn_float_text(length).text);
    else if (isinf(length))
        osn_task_warn(task, "an animation has the length inf, so it never loops or ends");
}

bool osn_task_check_name(osn_task *task, size_t length) {
    if (length > task->env.limits.name_bytes)
        return osn_task_fail(task, OSN_ERROR_LIMIT, "a name is longer than the limit of %u bytes",
                             (unsigned)task->env.limits.name_bytes);
    return !task->failed;
}

static bool refuse_other_kind(osn_task *task, osn_file_kind wanted) {
    if (!task->size)
        return osn_task_broken(task, "the file is empty");
    if (osn_starts_with(task->data, task->size, "version https://git-lfs"))
        return osn_task_broken(task,
                               "this is a Git LFS pointer; run \"git lfs pull\" for the file");
    if (task->format.kind)
        return osn_task_broken(task, "this is a %s, not a %s",
                               osn_file_kind_name(task->format.kind), osn_file_kind_name(wanted));
    return osn_task_broken(task,
                           "byte 0: not an Ogre %s: it has neither Ogre's binary header nor XML",
                           osn_file_kind_name(wanted));
}

bool osn_task_open(osn_task *task, const void *data, size_t size) {
    if (size > task->env.limits.file_bytes)
        return osn_task_fail(task, OSN_ERROR_LIMIT,
                             "the file is larger than the limit of %" PRIu64 " bytes",
                             task->env.limits.file_bytes);
    if (!osn_task_check(task, osn_unpack(&task->env, data, size, &task->inflated, &task->cause)))
        return false;
    task->data = task->inflated.data ? task->inflated.data : data;
    task->size = task->inflated.data ? task->inflated.size : size;
    task->format = osn_identify_unpacked(task->data, task->size);
    return true;
}

bool osn_task_expect(osn_task *task, osn_file_kind kind) {
    if (task->failed)
        return false;
    if (!task->format.form || (task->format.kind && task->format.kind != kind))
        return refuse_other_kind(task, kind);
    const char *encoding = task->env.names_encoding;
    if (*encoding && !(task->converter = osn_converter_open(encoding, &task->cause)))
        return osn_task_fail(task, task->cause.code, "%s", task->cause.message);
    return true;
}

bool osn_task_read_text(osn_task *task, const char *encoding, osn_bytes *text) {
    *text = (osn_bytes){0};
    if (!task->failed &&
        !osn_text_decode(&task->env, task->data, task->size, encoding, text, &task->cause))
        osn_task_set_error(task, task->cause.code, "%s", task->cause.message);
    return osn_task_end(task);
}

bool osn_text_read(const osn_env *env, const char *name, const void *data, size_t size,
                   const char *encoding, osn_bytes *text, osn_error *error) {
    osn_task task;
    osn_task_begin(&task, name, env, error);
    osn_task_open(&task, data, size);
    return osn_task_read_text(&task, encoding, text);
}

osn_origin osn_origin_of(const osn_file_format *format) {
    osn_origin origin = {.binary = format->form == OSN_FORM_BINARY,
                         .xml = format->form == OSN_FORM_XML,
                         .big_endian = format->byte_order == OSN_BYTE_ORDER_BIG};
    memcpy(origin.version, format->version, sizeof origin.version - 1);
    return origin;
}

osn_file_format osn_format_of(const osn_origin *origin, osn_file_kind kind) {
    if (!origin->binary)
        return origin->xml ? (osn_file_format){.kind = kind, .form = OSN_FORM_XML}
                           : (osn_file_format){0};
    osn_file_format format = {.kind = kind,
                              .form = OSN_FORM_BINARY,
                              .byte_order =
                                  origin->big_endian ? OSN_BYTE_ORDER_BIG : OSN_BYTE_ORDER_LITTLE};
    memcpy(format.version, origin->version, sizeof origin->version);
    return format;
}

osn_write_options osn_task_plan(osn_task *task, const osn_write_options *options,
                                const osn_origin *origin) {
    osn_write_options plan = options ? *options : (osn_write_options){0};
    if ((unsigned)plan.form > OSN_FORM_XML || (unsigned)plan.byte_order > OSN_BYTE_ORDER_NATIVE)
        osn_task_fail(task, OSN_ERROR_ARGUMENT, "no such form or byte order");
    if (plan.form != OSN_FORM_XML)
        plan.form = OSN_FORM_BINARY;
    bool big = plan.byte_order == OSN_BYTE_ORDER_BIG ||
               (plan.byte_order == OSN_BYTE_ORDER_DEFAULT && origin->big_endian) ||
               (plan.byte_order == OSN_BYTE_ORDER_NATIVE && osn_host_is_big_endian());
    plan.byte_order = big ? OSN_BYTE_ORDER_BIG : OSN_BYTE_ORDER_LITTLE;
    if (plan.version && !*plan.version)
        plan.version = NULL;
    return plan;
}

bool osn_task_deliver(osn_task *task, osn_buffer *buffer, osn_bytes *bytes) {
    *bytes = (osn_bytes){0};
    if (!task->failed)
        osn_task_check(task, osn_buffer_finish(buffer, bytes, &task->cause));
    if (buffer->data)
        osn_buffer_free(buffer);
    return osn_task_end(task);
}
