/* Instances of skeletons. The runtime knows only their animsets. */
#include "runtime/instance/instance.h"

#include <ossein/instance.h>

osn_instance *osn_instance_create(osn_skeleton *skeleton, osn_error *error) {
    osn_animset *animset = osn_skeleton_animset(skeleton, error);
    return animset ? osn_instance_create_from(animset, NULL, error) : NULL;
}

osn_skeleton *osn_instance_skeleton(const osn_instance *instance) {
    return instance->animset->owner.object;
}
