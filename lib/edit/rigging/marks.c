#include "edit/rigging/marks.h"

#include "edit/rigging/armature.h"
#include "model/skeleton/skeleton.h"

#include <stdarg.h>
#include <stdio.h>

osn_marks *osn_marks_create(const char *name, const osn_options *options, osn_error *error) {
    osn_marks empty = {.env = osn_env_make(options)};
    empty.name = osn_string_copy(&empty.env, name ? name : "marks", error);
    osn_marks *marks =
        empty.name ? osn_alloc_copy(&empty.env, &empty, 1, sizeof empty, error) : NULL;
    if (!marks)
        osn_free(&empty.env, empty.name);
    return marks;
}

void osn_marks_destroy(osn_marks *marks) {
    if (!marks)
        return;
    const osn_env *env = &marks->env;
    for (size_t i = 0; i < marks->count; i++)
        osn_free(env, marks->points[i].point.name);
    osn_free(env, marks->points);
    osn_free(env, marks->links);
    osn_names_free(&marks->names, env);
    osn_free(env, marks->name);
    osn_free(env, marks);
}

const char *osn_mark_word(osn_mark mark) {
    static const char *const words[] = {"", "joint", "neck", "limb", "tail"};
    return (unsigned)mark < OSN_COUNT_OF(words) ? words[mark] : NULL;
}

static bool check_point(const osn_marks *marks, const osn_marks_point *point, osn_error *error) {
    const char *name = point->name;
    if (!osn_check_name(&marks->env, "point", name, error) ||
        !osn_check_sphere("point", name, point->position, point->radius, error))
        return false;
    if (!osn_mark_word(point->mark))
        return osn_fail(error, OSN_ERROR_ARGUMENT, "point '%s' has an unknown mark", name);
    return osn_names_find(&marks->names, name) == OSN_ABSENT ||
           osn_fail(error, OSN_ERROR_EXISTS, "there is a point '%s' already", name);
}

bool osn_marks_put_point(osn_marks *marks, osn_point_record record, osn_error *error) {
    const osn_env *env = &marks->env;
    if (!check_point(marks, &record.point, error) ||
        !OSN_RESERVE(env, marks->points, marks->capacity, marks->count + 1, error) ||
        !osn_names_reserve(&marks->names, env, marks->count + 1, error))
        return false;
    record.point.name = osn_string_copy(env, record.point.name, error);
    if (!record.point.name)
        return false;
    osn_names_put(&marks->names, env, record.point.name, marks->count, NULL);
    marks->points[marks->count++] = record;
    return true;
}

bool osn_marks_add_point(osn_marks *marks, const osn_marks_point *point, osn_error *error) {
    return osn_marks_put_point(marks, (osn_point_record){*point, 0}, error);
}

bool osn_marks_put_link(osn_marks *marks, const char *a, const char *b, size_t line,
                        osn_error *error) {
    osn_point_link link = {osn_names_find(&marks->names, a), osn_names_find(&marks->names, b),
                           line};
    if (link.a == OSN_ABSENT || link.b == OSN_ABSENT)
        return osn_fail(error, OSN_ERROR_NOT_FOUND, "there is no point '%s'",
                        link.a == OSN_ABSENT ? a : b);
    if (link.a == link.b)
        return osn_fail(error, OSN_ERROR_ARGUMENT, "point '%s' is linked to itself", a);
    if (!OSN_RESERVE(&marks->env, marks->links, marks->link_capacity, marks->link_count + 1, error))
        return false;
    marks->links[marks->link_count++] = link;
    return true;
}

bool osn_marks_add_link(osn_marks *marks, const char *a, const char *b, osn_error *error) {
    return osn_marks_put_link(marks, a, b, 0, error);
}

size_t osn_marks_point_count(const osn_marks *marks) {
    return marks->count;
}

const osn_marks_point *osn_marks_get_point(const osn_marks *marks, size_t index) {
    return index < marks->count ? &marks->points[index].point : NULL;
}

void osn_marks_locate(const osn_marks *marks, size_t line, osn_error *error) {
    if (line)
        osn_error_prefix(error, "%s:%zu", marks->name, line);
    else
        osn_error_prefix(error, "%s", marks->name);
}

void osn_marks_blame(const osn_marks *marks, size_t point, osn_error *error, const char *format,
                     ...) {
    char rest[sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(rest, sizeof rest, format, arguments);
    va_end(arguments);
    osn_error_set(error, OSN_ERROR_FORMAT, "point '%s' %s", marks->points[point].point.name, rest);
    osn_marks_locate(marks, marks->points[point].line, error);
}
