/* What libossein-runtime holds: it opens .osn files, and plays, blends, solves and skins, with only
 * the C library. The few calls in these headers that take or give a skeleton, an animation, a node
 * or a pool are libossein's alone. libossein holds the whole runtime too, so link one of the two.
 */
#ifndef OSSEIN_RUNTIME_H
#define OSSEIN_RUNTIME_H

#include <ossein/animset.h>
#include <ossein/controller.h>
#include <ossein/core.h>
#include <ossein/crowd.h>
#include <ossein/detail.h>
#include <ossein/feet.h>
#include <ossein/graph.h>
#include <ossein/graph_builder.h>
#include <ossein/ik.h>
#include <ossein/instance.h>
#include <ossein/math.h>
#include <ossein/nearest.h>
#include <ossein/packed.h>
#include <ossein/pose.h>
#include <ossein/posture.h>
#include <ossein/ragdoll.h>
#include <ossein/rig.h>
#include <ossein/skinner.h>
#include <ossein/snapshot.h>
#include <ossein/spline.h>
#include <ossein/spring.h>
#include <ossein/state.h>

#endif
