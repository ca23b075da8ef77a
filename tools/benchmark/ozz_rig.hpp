// A skeleton and its clips as ozz-animation has them.
#pragma once

#include "work.hpp"

#include <ozz/animation/offline/raw_animation.h>
#include <ozz/animation/runtime/animation.h>
#include <ozz/animation/runtime/sampling_job.h>
#include <ozz/animation/runtime/skeleton.h>
#include <ozz/base/maths/simd_math.h>
#include <ozz/base/maths/soa_transform.h>
#include <ozz/base/memory/unique_ptr.h>

namespace anim = ozz::animation;
using ozz::make_span;
using ozz::math::Float4x4;
using ozz::math::SoaTransform;

// Holds each play's clip, and a sampling context for each play of each instance.
class OzzRig {
  public:
    explicit OzzRig(const Work &work);

    // With the keys of the work's clip.
    anim::offline::RawAnimation raw_clip(const Work &work, size_t play) const;
    // Through ozz's optimiser, at its default tolerance. Returns its bytes.
    size_t add_clip(const anim::offline::RawAnimation &raw);

    // Into `locals[play]`.
    void sample(size_t instance, size_t play, float ratio);
    // For one joint's subtree, or for all.
    void to_model(ozz::span<const SoaTransform> input, ozz::span<Float4x4> output,
                  int from = anim::Skeleton::kNoParent) const;
    // From `models`.
    void to_palette(Float4x4 *palette) const;
    osn_matrix matrix_of(const Float4x4 *palette, size_t bone) const;

    ozz::unique_ptr<anim::Skeleton> skeleton;
    std::vector<uint16_t> joint_of;
    std::vector<int> bone_of;
    std::vector<std::vector<SoaTransform>> locals; // for each play, and then their blend
    std::vector<Float4x4> models;

  private:
    size_t plays;
    std::vector<ozz::unique_ptr<anim::Animation>> clips;
    std::vector<std::unique_ptr<anim::SamplingJob::Context>> contexts;
    std::vector<Float4x4> inverse_bindings;
};
