/* The inside of an armature. */
#ifndef OSN_EDIT_RIGGING_ARMATURE_H
#define OSN_EDIT_RIGGING_ARMATURE_H

#include "base/names.h"

#include <ossein/armature.h>

typedef struct osn_armature_record {
    osn_armature_bone bone;
    osn_armature_attribute *attributes;
    size_t attribute_count, attribute_capacity;
} osn_armature_record;

struct osn_armature {
    osn_env env;
    char *name;
    osn_armature_record *records;
    size_t count, capacity;
    osn_names names;
};

/* Fails, naming the bone or point, unless the sphere is finite and its radius is 0 or more. */
bool osn_check_sphere(const char *what, const char *name, osn_vec3 centre, float radius,
                      osn_error *error);

#endif
