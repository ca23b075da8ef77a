// ACL, which only decompresses. Its own maths library, RTM, takes the pose on to skinning matrices.
#include "work.hpp"

#include <acl/compression/compress.h>
#include <acl/compression/track_array.h>
#include <acl/compression/transform_error_metrics.h>
#include <acl/core/ansi_allocator.h>
#include <acl/decompression/decompress.h>
#include <rtm/matrix3x4f.h>

#include <stdexcept>

namespace {

rtm::qvvf convert(const osn_transform &t) {
    osn_quat q = osn_quat_normalise(t.orientation);
    return rtm::qvv_set(rtm::quat_set(q.x, q.y, q.z, q.w),
                        rtm::vector_set(t.position.x, t.position.y, t.position.z),
                        rtm::vector_set(t.scale.x, t.scale.y, t.scale.z));
}

// What a game would choose: one version, and no checks in a frame.
struct Settings : acl::default_transform_decompression_settings {
    static constexpr acl::compressed_tracks_version16 version_supported() {
        return acl::compressed_tracks_version16::latest;
    }
    static constexpr bool skip_initialize_safety_checks() {
        return true;
    }
};

// ACL leaves out the tracks that stay in the bind pose, and asks for them here.
struct PoseWriter : acl::track_writer {
    const rtm::qvvf *bindings = nullptr;
    rtm::qvvf *pose = nullptr;

    static constexpr acl::default_sub_track_mode get_default_rotation_mode() {
        return acl::default_sub_track_mode::variable;
    }
    static constexpr acl::default_sub_track_mode get_default_translation_mode() {
        return acl::default_sub_track_mode::variable;
    }
    static constexpr acl::default_sub_track_mode get_default_scale_mode() {
        return acl::default_sub_track_mode::variable;
    }
    rtm::quatf get_variable_default_rotation(uint32_t joint) const {
        return bindings[joint].rotation;
    }
    rtm::vector4f get_variable_default_translation(uint32_t joint) const {
        return bindings[joint].translation;
    }
    rtm::vector4f get_variable_default_scale(uint32_t joint) const {
        return bindings[joint].scale;
    }
    void write_rotation(uint32_t joint, rtm::quatf rotation) const {
        pose[joint].rotation = rotation;
    }
    void write_translation(uint32_t joint, rtm::vector4f translation) const {
        pose[joint].translation = translation;
    }
    void write_scale(uint32_t joint, rtm::vector4f scale) const {
        pose[joint].scale = scale;
    }
};

class Acl : public Runner {
  public:
    explicit Acl(const Work &given)
        : work(given), clock(work), bones(work.bones()), bone_of(bones), joint_of(bones),
          pose(bones), models(bones), palettes(work.instances * bones), contexts(work.instances) {
        rules = {false, true, 5e-2};
        osn_skeleton_bone_order(work.skeleton.get(), bone_of.data());
        for (size_t joint = 0; joint < bones; joint++) {
            int bone = bone_of[joint], parent = osn_skeleton_bone_parent(work.skeleton.get(), bone);
            joint_of[static_cast<size_t>(bone)] = static_cast<uint32_t>(joint);
            parents.push_back(parent == OSN_NO_BONE ? acl::k_invalid_track_index
                                                    : joint_of[static_cast<size_t>(parent)]);
            bindings.push_back(convert(osn_skeleton_binding(work.skeleton.get(), bone)));
        }
        to_model(bindings);
        for (const rtm::matrix3x4f &model : models)
            inverse_bindings.push_back(rtm::matrix_inverse(model));
        compress();
        for (auto &context : contexts)
            context.initialize(*clip);
    }

    ~Acl() override {
        allocator.deallocate(clip, clip_bytes);
    }

    void frame() override {
        clock.advance();
        PoseWriter writer;
        writer.bindings = bindings.data();
        writer.pose = pose.data();
        for (size_t i = 0; i < work.instances; i++) {
            contexts[i].seek(clock.times[0][i], acl::sample_rounding_policy::none);
            contexts[i].decompress_tracks(writer);
            to_model(pose);
            for (size_t joint = 0; joint < bones; joint++)
                palettes[i * bones + joint] =
                    rtm::matrix_mul(inverse_bindings[joint], models[joint]);
        }
    }

    std::vector<osn_vec3> result(size_t instance) override {
        return probe(work, [&](size_t bone) {
            const rtm::matrix3x4f &m = palettes[instance * bones + joint_of[bone]];
            const rtm::vector4f columns[] = {m.x_axis, m.y_axis, m.z_axis, m.w_axis};
            osn_matrix matrix;
            for (size_t column = 0; column < 4; column++) {
                matrix.m[0][column] = rtm::vector_get_x(columns[column]);
                matrix.m[1][column] = rtm::vector_get_y(columns[column]);
                matrix.m[2][column] = rtm::vector_get_z(columns[column]);
            }
            return matrix;
        });
    }

  private:
    void to_model(const std::vector<rtm::qvvf> &locals) {
        for (size_t joint = 0; joint < bones; joint++) {
            rtm::matrix3x4f local = rtm::matrix_from_qvv(locals[joint]);
            models[joint] = parents[joint] == acl::k_invalid_track_index
                                ? local
                                : rtm::matrix_mul(local, models[parents[joint]]);
        }
    }

    // At the clip's own key rate, with the tolerance and the skin's distance that Ossein packs
    // with.
    void compress() {
        auto samples = static_cast<uint32_t>(work.most_keys(0));
        float rate = static_cast<float>(samples - 1) / clock.lengths[0];
        acl::track_array_qvvf tracks(allocator, static_cast<uint32_t>(bones));
        acl::track_desc_transformf desc;
        desc.precision = work.tolerance;
        desc.shell_distance = work.model_size() / 20;
        for (uint32_t joint = 0; joint < bones; joint++) {
            desc.output_index = joint;
            desc.parent_index = parents[joint];
            desc.default_value = bindings[joint];
            tracks[joint] = acl::track_qvvf::make_reserve(desc, allocator, samples, rate);
            for (uint32_t i = 0; i < samples; i++)
                tracks[joint][i] =
                    convert(local_at(work, 0, bone_of[joint], static_cast<float>(i) / rate));
        }
        acl::qvvf_transform_error_metric metric;
        acl::compression_settings settings = acl::get_default_compression_settings();
        settings.error_metric = &metric;
        acl::output_stats stats;
        acl::error_result result =
            acl::compress_track_list(allocator, tracks, settings, clip, stats);
        if (result.any())
            throw std::runtime_error(std::string("ACL cannot compress the clip: ") +
                                     result.c_str());
        clip_bytes = clip->get_size();
    }

    Work work;
    Clock clock;
    size_t bones;
    std::vector<int> bone_of;
    std::vector<uint32_t> joint_of, parents;
    std::vector<rtm::qvvf> bindings, pose;
    std::vector<rtm::matrix3x4f> inverse_bindings, models, palettes;
    acl::ansi_allocator allocator;
    acl::compressed_tracks *clip = nullptr;
    std::vector<acl::decompression_context<Settings>> contexts;
};

} // namespace

// ACL does not blend or skin.
std::unique_ptr<Runner> make_acl(const Work &work) {
    if (work.spline || work.mesh || work.plays.size() > 1)
        return nullptr;
    return std::make_unique<Acl>(work);
}
