// ozz-animation: clips through its optimiser, and vertices grouped by influence count.
#include "ozz_rig.hpp"

#include <ozz/animation/runtime/blending_job.h>
#include <ozz/geometry/runtime/skinning_job.h>

#include <algorithm>
#include <array>
#include <stdexcept>

namespace {

// The vertices that have one count of influences.
struct Part {
    std::vector<size_t> places;
    std::vector<float> positions, normals, weights;
    std::vector<uint16_t> joints;
};

class Ozz : public Runner {
  public:
    explicit Ozz(const Work &given) : work(given), clock(work), rig(work), bones(work.bones()) {
        rules = {false, true, 2e-2};
        for (size_t play = 0; play < work.plays.size(); play++)
            clip_bytes += rig.add_clip(rig.raw_clip(work, play));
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
            return probe(work, [&](size_t bone) {
                return rig.matrix_of(&palettes[instance * bones], bone);
            });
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
                part.joints.push_back(rig.joint_of.at(static_cast<size_t>(each.second)));
                if (&each != &kept.back())
                    part.weights.push_back(each.first / sum);
            }
        }
    }

    void pose(size_t instance) {
        anim::BlendingJob::Layer layers[2];
        size_t plays = work.plays.size();
        for (size_t play = 0; play < plays; play++) {
            rig.sample(instance, play, clock.times[play][instance] / clock.lengths[play]);
            layers[play].weight = work.plays[play].weight;
            layers[play].transform = make_span(rig.locals[play]);
        }
        if (plays > 1) {
            anim::BlendingJob job;
            job.layers = layers;
            job.rest_pose = rig.skeleton->joint_rest_poses();
            job.output = make_span(rig.locals.back());
            job.Run();
        }
        rig.to_model(make_span(plays > 1 ? rig.locals.back() : rig.locals[0]),
                     make_span(rig.models));
        rig.to_palette(&palettes[instance * bones]);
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

    Work work;
    Clock clock;
    OzzRig rig;
    size_t bones, vertex_count = 0;
    std::vector<Float4x4> palettes;
    std::array<Part, 4> parts;
    std::vector<std::vector<float>> skinned;
};

} // namespace

std::unique_ptr<Runner> make_ozz(const Work &work) {
    if (work.spline || work.bones() > anim::Skeleton::kMaxJoints)
        return nullptr;
    return std::make_unique<Ozz>(work);
}
