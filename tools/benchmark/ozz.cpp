// ozz-animation: clips through its optimiser, and vertices grouped by influence count.
#include "work.hpp"

#include <ozz/animation/offline/animation_builder.h>
#include <ozz/animation/offline/animation_optimizer.h>
#include <ozz/animation/offline/raw_animation.h>
#include <ozz/animation/offline/raw_skeleton.h>
#include <ozz/animation/offline/skeleton_builder.h>
#include <ozz/animation/runtime/animation.h>
#include <ozz/animation/runtime/blending_job.h>
#include <ozz/animation/runtime/local_to_model_job.h>
#include <ozz/animation/runtime/sampling_job.h>
#include <ozz/animation/runtime/skeleton.h>
#include <ozz/base/maths/simd_math.h>
#include <ozz/base/maths/soa_transform.h>
#include <ozz/geometry/runtime/skinning_job.h>

#include <algorithm>
#include <array>
#include <set>
#include <stdexcept>

namespace {

namespace anim = ozz::animation;
using ozz::make_span;
using ozz::math::Float4x4;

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

// The vertices that have one count of influences.
struct Part {
    std::vector<size_t> places;
    std::vector<float> positions, normals, weights;
    std::vector<uint16_t> joints;
};

class Ozz : public Runner {
  public:
    explicit Ozz(const Work &given)
        : work(given), clock(work), bones(work.bones()), joint_of(bones) {
        rules = {false, true, 2e-2};
        build_skeleton();
        for (size_t play = 0; play < work.plays.size(); play++)
            build_clip(play);
        for (size_t i = 0; i < work.instances * clips.size(); i++)
            contexts.push_back(
                std::make_unique<anim::SamplingJob::Context>(skeleton->num_joints()));
        locals.assign(clips.size() + 1,
                      std::vector<ozz::math::SoaTransform>(skeleton->num_soa_joints()));
        models.resize(bones);
        palettes.resize(work.instances * bones);
        for (size_t target = 0; work.mesh && target <= osn_mesh_submesh_count(work.mesh.get());
             target++)
            if (const osn_geometry *geometry =
                    osn_mesh_geometry(work.mesh.get(), static_cast<int>(target)))
                add_vertices(geometry);
        skinned.assign(work.instances, std::vector<float>(6 * vertex_count));
    }

    void frame() override {
        clock.advance();
        for (size_t i = 0; i < work.instances; i++) {
            pose(i);
            if (work.mesh)
                skin(i);
        }
    }

    std::vector<osn_vec3> result(size_t instance) override {
        if (!work.mesh)
            return probe(work, [&](size_t bone) { return matrix_of(instance, bone); });
        std::vector<osn_vec3> points(vertex_count);
        const float *next = skinned[instance].data();
        for (const Part &part : parts)
            for (size_t place : part.places) {
                points[place] = {next[0], next[1], next[2]};
                next += 3;
            }
        return points;
    }

  private:
    void build_skeleton() {
        anim::offline::RawSkeleton raw;
        add_joints(work, OSN_NO_BONE, raw.roots);
        skeleton = anim::offline::SkeletonBuilder()(raw);
        for (const char *name : skeleton->joint_names()) {
            joint_of[std::stoul(name)] = static_cast<uint16_t>(bone_of.size());
            bone_of.push_back(std::stoi(name));
        }
        inverse_bindings.resize(bones);
        to_model(skeleton->joint_rest_poses(), inverse_bindings);
        for (Float4x4 &matrix : inverse_bindings)
            matrix = Invert(matrix);
    }

    void build_clip(size_t play) {
        anim::offline::RawAnimation raw, reduced;
        raw.duration = clock.lengths[play];
        for (int bone : bone_of) {
            const osn_track *source =
                osn_animation_find_track(work.clip(play), OSN_TRACK_NODE, bone);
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
        if (anim::offline::AnimationOptimizer()(raw, *skeleton, &reduced))
            clips.push_back(anim::offline::AnimationBuilder()(reduced));
        if (clips.size() <= play || !clips[play])
            throw std::runtime_error("ozz cannot build the clip");
        clip_bytes += clips[play]->size();
    }

    void add_vertices(const osn_geometry *geometry) {
        size_t count = osn_geometry_vertex_count(geometry);
        std::vector<float> positions(3 * count), normals(3 * count);
        osn_geometry_get(geometry, OSN_SEMANTIC_POSITION, 0, positions.data(), 3);
        osn_geometry_get(geometry, OSN_SEMANTIC_NORMAL, 0, normals.data(), 3);
        std::vector<std::vector<std::pair<float, int>>> weights(count);
        const osn_bone_assignment *all = osn_geometry_assignments(geometry);
        for (const auto *at = all; at < all + osn_geometry_assignment_count(geometry); at++)
            if (at->weight > 0)
                weights[at->vertex].emplace_back(at->weight, at->bone);
        for (size_t vertex = 0; vertex < count; vertex++) {
            auto &kept = weights[vertex];
            if (kept.empty())
                throw std::runtime_error("ozz cannot skin a vertex without weights");
            std::sort(kept.rbegin(), kept.rend());
            kept.resize(std::min(kept.size(), parts.size()));
            float sum = 0;
            for (const auto &each : kept)
                sum += each.first;
            Part &part = parts[kept.size() - 1];
            part.places.push_back(vertex_count++);
            part.positions.insert(part.positions.end(), &positions[3 * vertex],
                                  &positions[3 * vertex] + 3);
            part.normals.insert(part.normals.end(), &normals[3 * vertex], &normals[3 * vertex] + 3);
            for (const auto &each : kept) {
                part.joints.push_back(joint_of.at(static_cast<size_t>(each.second)));
                if (&each != &kept.back())
                    part.weights.push_back(each.first / sum);
            }
        }
    }

    void to_model(ozz::span<const ozz::math::SoaTransform> input, std::vector<Float4x4> &output) {
        anim::LocalToModelJob job;
        job.skeleton = skeleton.get();
        job.input = input;
        job.output = make_span(output);
        job.Run();
    }

    void pose(size_t instance) {
        anim::BlendingJob::Layer layers[2];
        for (size_t play = 0; play < clips.size(); play++) {
            anim::SamplingJob job;
            job.animation = clips[play].get();
            job.context = contexts[instance * clips.size() + play].get();
            job.ratio = clock.times[play][instance] / clock.lengths[play];
            job.output = make_span(locals[play]);
            job.Run();
            layers[play].weight = work.plays[play].weight;
            layers[play].transform = make_span(locals[play]);
        }
        if (clips.size() > 1) {
            anim::BlendingJob job;
            job.layers = layers;
            job.rest_pose = skeleton->joint_rest_poses();
            job.output = make_span(locals.back());
            job.Run();
        }
        to_model(make_span(clips.size() > 1 ? locals.back() : locals[0]), models);
        Float4x4 *palette = &palettes[instance * bones];
        for (size_t joint = 0; joint < bones; joint++)
            palette[joint] = models[joint] * inverse_bindings[joint];
    }

    void skin(size_t instance) {
        float *next = skinned[instance].data();
        for (size_t influences = 1; influences <= parts.size(); influences++) {
            const Part &part = parts[influences - 1];
            ozz::geometry::SkinningJob job;
            job.vertex_count = static_cast<int>(part.places.size());
            job.influences_count = static_cast<int>(influences);
            job.joint_matrices = {&palettes[instance * bones], bones};
            job.joint_indices = make_span(part.joints);
            job.joint_indices_stride = sizeof(uint16_t) * influences;
            job.joint_weights = make_span(part.weights);
            job.joint_weights_stride = sizeof(float) * (influences - 1);
            job.in_positions = make_span(part.positions);
            job.in_normals = make_span(part.normals);
            job.out_positions = {next, part.positions.size()};
            job.out_normals = {next + 3 * vertex_count, part.normals.size()};
            job.in_positions_stride = job.in_normals_stride = sizeof(osn_vec3);
            job.out_positions_stride = job.out_normals_stride = sizeof(osn_vec3);
            job.Run();
            next += part.positions.size();
        }
    }

    osn_matrix matrix_of(size_t instance, size_t bone) const {
        Float4x4 rows = Transpose(palettes[instance * bones + joint_of[bone]]);
        osn_matrix matrix;
        for (int row = 0; row < 3; row++)
            ozz::math::StorePtrU(rows.cols[row], matrix.m[row]);
        return matrix;
    }

    Work work;
    Clock clock;
    size_t bones, vertex_count = 0;
    std::vector<uint16_t> joint_of;
    std::vector<int> bone_of;
    ozz::unique_ptr<anim::Skeleton> skeleton;
    std::vector<ozz::unique_ptr<anim::Animation>> clips;
    std::vector<std::unique_ptr<anim::SamplingJob::Context>> contexts;
    std::vector<std::vector<ozz::math::SoaTransform>> locals;
    std::vector<Float4x4> inverse_bindings, models, palettes;
    std::array<Part, 4> parts;
    std::vector<std::vector<float>> skinned;
};

} // namespace

std::unique_ptr<Runner> make_ozz(const Work &work) {
    if (work.spline || work.bones() > anim::Skeleton::kMaxJoints)
        return nullptr;
    return std::make_unique<Ozz>(work);
}
