/* The whole core library. core.h states the rules that hold everywhere. */
#ifndef OSSEIN_OSSEIN_H
#define OSSEIN_OSSEIN_H

#include <ossein/animable.h>
#include <ossein/animation.h>
#include <ossein/animset.h>
#include <ossein/armature.h>
#include <ossein/bone_map.h>
#include <ossein/controller.h>
#include <ossein/core.h>
#include <ossein/crowd.h>
#include <ossein/diff.h>
#include <ossein/entity.h>
#include <ossein/file.h>
#include <ossein/file_set.h>
#include <ossein/geometry.h>
#include <ossein/gpu.h>
#include <ossein/ik.h>
#include <ossein/instance.h>
#include <ossein/loader.h>
#include <ossein/location.h>
#include <ossein/manager.h>
#include <ossein/marks.h>
#include <ossein/material.h>
#include <ossein/math.h>
#include <ossein/merge.h>
#include <ossein/mesh.h>
#include <ossein/nearest.h>
#include <ossein/node.h>
#include <ossein/optimise.h>
#include <ossein/pose.h>
#include <ossein/posture.h>
#include <ossein/reduce.h>
#include <ossein/resource.h>
#include <ossein/retarget.h>
#include <ossein/rig.h>
#include <ossein/skeleton.h>
#include <ossein/skinning.h>
#include <ossein/snapshot.h>
#include <ossein/spline.h>
#include <ossein/state.h>
#include <ossein/submesh.h>
#include <ossein/track.h>
#include <ossein/transform.h>
#include <ossein/trim.h>

#endif
