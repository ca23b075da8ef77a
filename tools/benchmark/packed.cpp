// Packed clips: the size and the error of all of a skeleton's, and the time to pack and to open
// them.
#include "race.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>

namespace {

struct Total {
    std::string name;
    size_t bytes = 0;
    double worst = 0;
};

// The instances' times are spread over the clip, so nearly all fall between its keys.
double worst_bone_error(Runner &runner, const Work &work) {
    std::unique_ptr<Runner> exact = make_ossein(work, runner.rules);
    runner.frame();
    exact->frame();
    double worst = 0;
    for (size_t instance = 0; instance < work.instances; instance++) {
        std::vector<osn_vec3> got = runner.result(instance), want = exact->result(instance);
        for (size_t i = 0; i < want.size(); i += want.size() / work.bones())
            worst = std::max<double>(worst, osn_vec3_length(osn_vec3_sub(got.at(i), want[i])));
    }
    return worst;
}

void print_sizes(Work work) {
    std::vector<Total> totals;
    for (size_t i = 0; i < osn_skeleton_animation_count(work.skeleton.get()); i++) {
        const osn_animation *clip = osn_skeleton_animation(work.skeleton.get(), i);
        if (!(osn_animation_length(clip) > 0 && std::isfinite(osn_animation_length(clip))))
            continue;
        work.plays = {{osn_animation_name(clip)}};
        std::vector<Lane> lanes = line_up(work);
        totals.resize(lanes.size());
        for (size_t at = 0; at < lanes.size(); at++) {
            Runner &runner = *lanes[at].runner;
            totals[at] = {lanes[at].name, totals[at].bytes + runner.clip_bytes,
                          std::max(totals[at].worst, worst_bone_error(runner, work))};
        }
    }
    std::printf("\n%-22s %-13s %11s %12s\n", "All clips", "Runtime", "Clip bytes", "Worst error");
    for (const Total &total : totals)
        if (total.bytes)
            std::printf("%-22s %-13s %11zu %12.2g\n", "", total.name.c_str(), total.bytes,
                        total.worst);
}

void play_once(osn_animset *opened, const osn_error &failure) {
    need(opened, failure);
    AnimsetPtr animset(opened, osn_animset_release);
    osn_error error;
    InstancePtr instance(osn_instance_create_from(opened, nullptr, &error), osn_instance_destroy);
    need(instance != nullptr, error);
}

} // namespace

void race_packed(const Work &work, const Pace &pace) {
    print_sizes(work);
    osn_error error;
    osn_bytes bytes;
    double packing = time_runs(
        {[&] {
            need(osn_skeleton_pack(work.skeleton.get(), work.tolerance, nullptr, &bytes, &error),
                 error);
        }},
        1);
    std::unique_ptr<osn_bytes, void (*)(osn_bytes *)> owner(&bytes, osn_bytes_release);
    std::printf("\nThe .osn file, with its rig, has %zu bytes, and took %.2f s to pack.\n",
                bytes.size, packing / 1e9);
    std::string path = work.folder + "/subject.osn";
    need(osn_file_replace(path.c_str(), bytes.data, bytes.size, &error), error);
    osn_packed_file file = {};
    file.data = bytes.data;
    file.size = bytes.size;
    print_load_heading("Packed file");
    race_load("Open from memory",
              {[&] { play_once(osn_animset_open(&file, nullptr, &error), error); }}, work, pace);
    race_load("Load by path",
              {[&] { play_once(osn_animset_load(path.c_str(), nullptr, &error), error); }}, work,
              pace);
}
