/* Marks: a body as linked points with radii, some of them marked, from which an armature is found.
 * docs/editing.md has the rules, the bones' names and the text format. */
#ifndef OSSEIN_MARKS_H
#define OSSEIN_MARKS_H

#include <ossein/armature.h>

OSN_BEGIN_DECLS

typedef struct osn_marks osn_marks;

typedef enum osn_mark {
    OSN_MARK_NONE,
    OSN_MARK_JOINT, /* divides a chain into bones */
    OSN_MARK_NECK,  /* these three each start a branch; what remains is the spine */
    OSN_MARK_LIMB,
    OSN_MARK_TAIL
} osn_mark;

typedef struct osn_marks_point {
    const char *name;
    osn_vec3 position;
    float radius;
    osn_mark mark;
    uint32_t reserved[3];
} osn_marks_point;

/* `name` starts each message, and may be NULL. */
OSN_API osn_marks *osn_marks_create(const char *name, const osn_options *options, osn_error *error);
OSN_API osn_marks *osn_marks_read(const void *data, size_t size, const char *name,
                                  const osn_options *options, osn_error *error);
OSN_API osn_marks *osn_marks_load(const char *path, const osn_options *options, osn_error *error);
OSN_API void osn_marks_destroy(osn_marks *marks);

/* The name must be new, the numbers finite and the radius 0 or more. */
OSN_API bool osn_marks_add_point(osn_marks *marks, const osn_marks_point *point, osn_error *error);

/* Links two different points, by name. Direction and repeats do not matter. */
OSN_API bool osn_marks_add_link(osn_marks *marks, const char *a, const char *b, osn_error *error);

OSN_API size_t osn_marks_point_count(const osn_marks *marks);
OSN_API const osn_marks_point *osn_marks_get_point(const osn_marks *marks, size_t index);

/* A new armature, which is the caller's: an animal's, or a free-form one if the only marks are
 * joints. Points that make no body, such as a mark at a fork or a limb without a partner, fail with
 * OSN_ERROR_FORMAT and a message that names the point. */
OSN_API osn_armature *osn_marks_create_armature(const osn_marks *marks, osn_error *error);

OSN_END_DECLS
#endif
