/* The inside of a set of marks. Lines are 0 for what was added in code. */
#ifndef OSN_EDIT_RIGGING_MARKS_H
#define OSN_EDIT_RIGGING_MARKS_H

#include "base/names.h"
#include "base/report.h"

#include <ossein/marks.h>

typedef struct osn_point_record {
    osn_marks_point point;
    size_t line;
} osn_point_record;

typedef struct osn_point_link {
    size_t a, b, line;
} osn_point_link;

struct osn_marks {
    osn_env env;
    char *name;
    osn_point_record *points;
    size_t count, capacity;
    osn_point_link *links;
    size_t link_count, link_capacity;
    osn_names names;
};

/* The word for it in the text format; "" for none, and NULL past the last. */
const char *osn_mark_word(osn_mark mark);

bool osn_marks_put_point(osn_marks *marks, osn_point_record record, osn_error *error);
bool osn_marks_put_link(osn_marks *marks, const char *a, const char *b, size_t line,
                        osn_error *error);

/* Puts "name:line: " before the message. */
void osn_marks_locate(const osn_marks *marks, size_t line, osn_error *error);

/* Fails with "name:line: point 'x' " and the rest of the sentence. */
void osn_marks_blame(const osn_marks *marks, size_t point, osn_error *error, const char *format,
                     ...) OSN_PRINTF(4, 5);
#define osn_point_fail(...) (osn_marks_blame(__VA_ARGS__), osn_false())

#endif
