// marrow's batch path, on clips resampled at their own key rate.
#include "work.hpp"

#include <marrow.h>
extern "C" {
#include <mrw_authoring.h>
}

#include <algorithm>
#include <cmath>
#include <cstring>
#include <stdexcept>

namespace {

using Block = std::unique_ptr<void, void (*)(void *)>;

void check(mrw_result result) {
    if (result != MRW_OK)
        throw std::runtime_error("marrow failed with code " + std::to_string(result));
}

void append(std::vector<float> &floats, const osn_transform &t) {
    osn_quat q = osn_quat_normalise(t.orientation);
    floats.insert(floats.end(), {q.x, q.y, q.z, q.w, t.position.x, t.position.y, t.position.z,
                                 t.scale.x, t.scale.y, t.scale.z});
}

class Marrow : public Runner {
  public:
    explicit Marrow(const Work &given)
        : work(given), clock(work), bones(work.bones()), bone_of(bones), joint_of(bones) {
        rules = {false, true, 5e-2};
        osn_skeleton_bone_order(work.skeleton.get(), bone_of.data());
        for (size_t joint = 0; joint < bones; joint++)
            joint_of[static_cast<size_t>(bone_of[joint])] = static_cast<uint16_t>(joint);
        build();
        check(mrw_dispatch_detect(&dispatch));
        check(mrw_batch_clip_to_palette_requirements(
            static_cast<uint32_t>(bones), count(), MRW_PALETTE_F32, &scratch_size, &palettes_size));
        scratch.reset(mrw_authoring_alloc(scratch_size.size));
        palettes.reset(mrw_authoring_alloc(palettes_size.size));
        weights.assign(work.instances, work.plays.back().weight);
    }

    void frame() override {
        clock.advance();
        auto *out = static_cast<float *>(palettes.get());
        if (clips.size() == 1)
            check(mrw_batch_clip_to_palette(&dispatch, &skeleton, &clips[0], clock.times[0].data(),
                                            count(), out, palettes_size.size, scratch.get(),
                                            scratch_size.size));
        else
            check(mrw_batch_blend_clips_to_palette(
                &dispatch, &skeleton, &clips[0], &clips[1], clock.times[0].data(),
                clock.times[1].data(), weights.data(), nullptr, count(), out, palettes_size.size,
                scratch.get(), scratch_size.size));
    }

    std::vector<osn_vec3> result(size_t instance) override {
        return probe(work, [&](size_t bone) {
            return static_cast<const osn_matrix *>(
                palettes.get())[instance * bones + joint_of[bone]];
        });
    }

  private:
    uint32_t count() const {
        return static_cast<uint32_t>(work.instances);
    }

    // Without scale it takes marrow's smaller, faster codec.
    mrw_clip resample(size_t play, std::vector<float> &samples) const {
        size_t keys = work.most_keys(play);
        float rate = static_cast<float>(keys - 1) / clock.lengths[play];
        bool scaled = false;
        for (int bone : bone_of)
            for (size_t key = 0; key < keys; key++) {
                osn_transform local = local_at(work, play, bone, static_cast<float>(key) / rate);
                if (osn_vec3_length(osn_vec3_sub(local.scale, {1, 1, 1})) < 1e-4f)
                    local.scale = {1, 1, 1};
                else
                    scaled = true;
                append(samples, local);
            }
        return {rate,
                static_cast<uint32_t>(keys),
                MRW_CLIP_LOOPING,
                samples.data(),
                nullptr,
                scaled ? 0u : 1u};
    }

    void build() {
        std::vector<uint16_t> parents;
        std::vector<float> rest;
        std::vector<osn_matrix> chains, inverses(bones);
        std::vector<const char *> names;
        for (int bone : bone_of) {
            int parent = osn_skeleton_bone_parent(work.skeleton.get(), bone);
            osn_transform binding = osn_skeleton_binding(work.skeleton.get(), bone);
            osn_matrix chain = osn_matrix_from_transform(&binding);
            parents.push_back(parent == OSN_NO_BONE ? 0xFFFF
                                                    : joint_of[static_cast<size_t>(parent)]);
            chains.push_back(
                parent == OSN_NO_BONE ? chain : osn_matrix_mul(&chains[parents.back()], &chain));
            osn_matrix_invert(&chains.back(), &inverses[chains.size() - 1]);
            names.push_back(osn_skeleton_bone_name(work.skeleton.get(), bone));
            append(rest, binding);
        }
        mrw_skel source = {static_cast<uint32_t>(bones), parents.data(), rest.data(),
                           &inverses[0].m[0][0], names.data()};
        std::vector<std::vector<float>> samples(work.plays.size());
        std::vector<mrw_clip> sources;
        for (size_t play = 0; play < samples.size(); play++)
            sources.push_back(resample(play, samples[play]));
        uint8_t *bytes = nullptr;
        check(mrw_authoring_build(&source, sources.data(), static_cast<uint32_t>(sources.size()),
                                  nullptr, &bytes, &clip_bytes));
        storage.reset(bytes);
        mrw_blob blob;
        check(mrw_blob_open(bytes, clip_bytes, &blob));
        check(mrw_blob_skeleton(&blob, &skeleton));
        clips.resize(sources.size());
        for (uint32_t i = 0; i < clips.size(); i++)
            check(mrw_clip_view_at(&blob, i + 1, &clips[i]));
    }

    Work work;
    Clock clock;
    size_t bones;
    std::vector<int> bone_of;
    std::vector<uint16_t> joint_of;
    std::vector<float> weights;
    mrw_dispatch dispatch = {};
    mrw_skeleton_view skeleton = {};
    std::vector<mrw_clip_view> clips;
    mrw_mem_req scratch_size = {}, palettes_size = {};
    Block storage{nullptr, mrw_authoring_free}, scratch{nullptr, mrw_authoring_free},
        palettes{nullptr, mrw_authoring_free};
};

} // namespace

// It has no spline and no skinning, and takes only one root.
std::unique_ptr<Runner> make_marrow(const Work &work) {
    int roots = 0;
    for (int bone = 0; bone < static_cast<int>(work.bones()); bone++)
        roots += osn_skeleton_bone_parent(work.skeleton.get(), bone) == OSN_NO_BONE;
    if (work.spline || work.mesh || roots != 1)
        return nullptr;
    return std::make_unique<Marrow>(work);
}
