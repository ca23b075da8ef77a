#include "work.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

void need(bool done, const osn_error &error) {
    if (!done)
        throw std::runtime_error(error.message);
}

SkeletonPtr own(osn_skeleton *skeleton, const osn_error &error) {
    need(skeleton, error);
    return {skeleton, osn_skeleton_release};
}

size_t Work::bones() const {
    return static_cast<size_t>(osn_skeleton_bone_count(skeleton.get()));
}

size_t Work::vertices() const {
    size_t count = 0;
    for (size_t target = 0; target <= osn_mesh_submesh_count(mesh.get()); target++)
        if (const osn_geometry *geometry = osn_mesh_geometry(mesh.get(), static_cast<int>(target)))
            count += osn_geometry_vertex_count(geometry);
    return count;
}

float Work::model_size() const {
    std::vector<osn_transform> bindings(bones());
    osn_skeleton_model_bindings(skeleton.get(), bindings.data());
    osn_box box = osn_box_empty();
    for (const osn_transform &binding : bindings)
        osn_box_add_point(&box, binding.position);
    float size = osn_vec3_length(osn_vec3_sub(box.max, box.min));
    return size > 0 ? size : 1;
}

int Work::bone(const char *name) const {
    int handle = osn_skeleton_find_bone(skeleton.get(), name);
    if (handle == OSN_NO_BONE)
        throw std::runtime_error(std::string("no bone '") + name + "'");
    return handle;
}

bool Work::lies_under(int handle, const char *name) const {
    for (int top = bone(name); handle != OSN_NO_BONE && handle != top;)
        handle = osn_skeleton_bone_parent(skeleton.get(), handle);
    return handle != OSN_NO_BONE;
}

size_t Work::most_keys(size_t play) const {
    size_t keys = 2;
    for (size_t i = 0; i < osn_animation_track_count(clip(play)); i++)
        keys = std::max(keys, osn_track_key_count(osn_animation_track(clip(play), i)));
    return keys;
}

const osn_animation *Work::clip(size_t play) const {
    const osn_animation *found =
        osn_skeleton_find_animation(skeleton.get(), plays[play].clip.c_str());
    float length = found ? osn_animation_length(found) : 0;
    if (!(length > 0 && std::isfinite(length)))
        throw std::runtime_error("no animation '" + plays[play].clip +
                                 "' with a finite length above 0");
    return found;
}

float Work::start_time(size_t instance, size_t play) const {
    return static_cast<float>(std::fmod(static_cast<double>(instance) * 0.618034, 1.0) *
                              osn_animation_length(clip(play)));
}

std::vector<osn_vec3> probe(const Work &work, const std::function<osn_matrix(size_t)> &matrix_of) {
    std::vector<osn_transform> bindings(work.bones());
    osn_skeleton_model_bindings(work.skeleton.get(), bindings.data());
    float reach = 0.01f;
    for (const osn_transform &binding : bindings)
        reach = std::max(reach, osn_vec3_length(binding.position) / 10);
    std::vector<osn_vec3> points;
    for (size_t bone = 0; bone < bindings.size(); bone++) {
        osn_matrix matrix = matrix_of(bone);
        for (osn_vec3 offset : {osn_vec3{0, 0, 0}, {reach, 0, 0}, {0, reach, 0}, {0, 0, reach}})
            points.push_back(
                osn_matrix_point(&matrix, osn_vec3_add(bindings[bone].position, offset)));
    }
    return points;
}

osn_transform local_at(const Work &work, size_t play, int bone, float time) {
    osn_transform local = osn_skeleton_binding(work.skeleton.get(), bone);
    const osn_track *track = osn_animation_find_track(work.clip(play), OSN_TRACK_NODE, bone);
    osn_transform offset =
        track ? osn_track_sample_transform(track, time) : osn_transform_identity();
    return {osn_vec3_add(local.position, offset.position),
            osn_quat_normalise(osn_quat_mul(local.orientation, offset.orientation)),
            osn_vec3_mul(local.scale, offset.scale)};
}

Clock::Clock(const Work &work) : times(work.plays.size()) {
    for (size_t play = 0; play < times.size(); play++) {
        lengths.push_back(osn_animation_length(work.clip(play)));
        for (size_t instance = 0; instance < work.instances; instance++)
            times[play].push_back(work.start_time(instance, play));
    }
}

void Clock::advance() {
    for (size_t play = 0; play < times.size(); play++)
        for (float &time : times[play]) {
            time += STEP;
            while (time >= lengths[play])
                time -= lengths[play];
        }
}
