#include "ozz_rig.hpp"

#include <ozz/animation/offline/animation_builder.h>
#include <ozz/animation/offline/animation_optimizer.h>
#include <ozz/animation/offline/raw_skeleton.h>
#include <ozz/animation/offline/skeleton_builder.h>
#include <ozz/animation/runtime/local_to_model_job.h>

#include <algorithm>
#include <set>
#include <stdexcept>

namespace {

ozz::math::Transform convert(const osn_transform &t) {
    osn_quat q = osn_quat_normalise(t.orientation);
    return {{t.position.x, t.position.y, t.position.z},
            {q.x, q.y, q.z, q.w},
            {t.scale.x, t.scale.y, t.scale.z}};
}

void add_joints(const Work &work, int parent, anim::offline::RawSkeleton::Joint::Children &joints) {
    for (int bone = 0; bone < static_cast<int>(work.bones()); bone++) {
        if (osn_skeleton_bone_parent(work.skeleton.get(), bone) != parent)
            continue;
        auto &joint = joints.emplace_back();
        joint.name = std::to_string(bone).c_str();
        joint.transform = convert(osn_skeleton_binding(work.skeleton.get(), bone));
        add_joints(work, bone, joint.children);
    }
}

} // namespace

OzzRig::OzzRig(const Work &work)
    : joint_of(work.bones()), models(work.bones()), plays(work.plays.size()) {
    anim::offline::RawSkeleton raw;
    add_joints(work, OSN_NO_BONE, raw.roots);
    skeleton = anim::offline::SkeletonBuilder()(raw);
    for (const char *name : skeleton->joint_names()) {
        joint_of[std::stoul(name)] = static_cast<uint16_t>(bone_of.size());
        bone_of.push_back(std::stoi(name));
    }
    to_model(skeleton->joint_rest_poses(), make_span(models));
    for (const Float4x4 &model : models)
        inverse_bindings.push_back(Invert(model));
    for (size_t i = 0; i < work.instances * plays; i++)
        contexts.push_back(std::make_unique<anim::SamplingJob::Context>(skeleton->num_joints()));
    locals.assign(plays + 1, std::vector<SoaTransform>(skeleton->num_soa_joints()));
}

anim::offline::RawAnimation OzzRig::raw_clip(const Work &work, size_t play) const {
    anim::offline::RawAnimation raw;
    raw.duration = osn_animation_length(work.clip(play));
    for (int bone : bone_of) {
        const osn_track *source = osn_animation_find_track(work.clip(play), OSN_TRACK_NODE, bone);
        std::set<float> times = {0};
        for (size_t key = 0; source && key < osn_track_key_count(source); key++)
            times.insert(std::clamp(osn_track_key_time(source, key), 0.0f, raw.duration));
        auto &track = raw.tracks.emplace_back();
        for (float time : times) {
            ozz::math::Transform local = convert(local_at(work, play, bone, time));
            track.translations.push_back({time, local.translation});
            track.rotations.push_back({time, local.rotation});
            track.scales.push_back({time, local.scale});
        }
    }
    return raw;
}

size_t OzzRig::add_clip(const anim::offline::RawAnimation &raw) {
    anim::offline::RawAnimation reduced;
    bool optimised = anim::offline::AnimationOptimizer()(raw, *skeleton, &reduced);
    clips.push_back(optimised ? anim::offline::AnimationBuilder()(reduced) : nullptr);
    if (!clips.back())
        throw std::runtime_error("ozz cannot build the clip");
    return clips.back()->size();
}

void OzzRig::sample(size_t instance, size_t play, float ratio) {
    anim::SamplingJob job;
    job.animation = clips[play].get();
    job.context = contexts[instance * plays + play].get();
    job.ratio = ratio;
    job.output = make_span(locals[play]);
    job.Run();
}

void OzzRig::to_model(ozz::span<const SoaTransform> input, ozz::span<Float4x4> output,
                      int from) const {
    anim::LocalToModelJob job;
    job.skeleton = skeleton.get();
    job.input = input;
    job.output = output;
    job.from = from;
    job.Run();
}

void OzzRig::to_palette(Float4x4 *palette) const {
    const Float4x4 *inverse = inverse_bindings.data();
    for (const Float4x4 &model : models)
        *palette++ = model * *inverse++;
}

osn_matrix OzzRig::matrix_of(const Float4x4 *palette, size_t bone) const {
    Float4x4 rows = Transpose(palette[joint_of[bone]]);
    osn_matrix matrix;
    for (int row = 0; row < 3; row++)
        ozz::math::StorePtrU(rows.cols[row], matrix.m[row]);
    return matrix;
}
