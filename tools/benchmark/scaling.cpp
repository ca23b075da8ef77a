// Ossein against itself: other ways to play, more threads, more instances and more bones.
#include "race.hpp"

#include <cstdio>

namespace {

struct Variation {
    std::string title;
    Work work;
};

// Copies of the skeleton's bones and first clip, each hung from the first root, up to `count`
// bones.
SkeletonPtr resized(const Work &work, size_t count, osn_cpu level = OSN_CPU_BEST) {
    osn_error error;
    osn_options options = {};
    options.cpu = level;
    const osn_skeleton *source = work.skeleton.get();
    SkeletonPtr made = own(osn_skeleton_create("resized", &options, &error), error);
    osn_animation *clip = osn_skeleton_add_animation(made.get(), work.plays[0].clip.c_str(),
                                                     osn_animation_length(work.clip(0)), &error);
    need(clip, error);
    std::vector<int> order(work.bones()), copies(work.bones());
    osn_skeleton_bone_order(source, order.data());
    for (size_t i = 0; i < count; i++) {
        int bone = order[i % order.size()], parent = osn_skeleton_bone_parent(source, bone);
        parent = parent != OSN_NO_BONE ? copies[static_cast<size_t>(parent)] : i ? 0 : OSN_NO_BONE;
        osn_transform binding = osn_skeleton_binding(source, bone);
        int copy =
            osn_skeleton_add_bone(made.get(), std::to_string(i).c_str(), parent, &binding, &error);
        need(copy != OSN_NO_BONE, error);
        copies[static_cast<size_t>(bone)] = copy;
        if (const osn_track *from = osn_animation_find_track(work.clip(0), OSN_TRACK_NODE, bone)) {
            osn_track *track = osn_animation_add_track(clip, OSN_TRACK_NODE, copy, &error);
            need(track && osn_track_add_transform_keys(track, osn_track_transform_keys(from),
                                                       osn_track_key_count(from), &error),
                 error);
        }
    }
    return made;
}

void race_set(const std::vector<Variation> &set, bool wall_clock, const Pace &pace) {
    std::vector<std::unique_ptr<Runner>> runners;
    std::vector<Entrant> entrants;
    for (const Variation &each : set) {
        runners.push_back(make_ossein(each.work));
        entrants.push_back({[runner = runners.back().get()] { runner->frame(); }, wall_clock});
    }
    std::vector<double> times = race(entrants, pace);
    for (size_t i = 0; i < set.size(); i++)
        times[i] /= static_cast<double>(set[i].work.instances * set[i].work.bones());
    for (size_t i = 0; i < set.size(); i++)
        std::printf("%-33s %9.2f %8.2f\n", set[i].title.c_str(), times[i], times[0] / times[i]);
    std::fflush(stdout);
}

} // namespace

void race_variations(const Work &work, const Pace &pace) {
    std::printf("\n%-33s %9s %8s\n", "Ossein, one state", "ns a bone", "Speed");
    std::vector<Variation> set = {
        {"Forward", work}, {"Backward", work}, {"Seeking at random", work}, {"Masked", work}};
    set[1].work.motion = Motion::backward;
    set[2].work.motion = Motion::seeking;
    set[3].work.masked = true;
    for (size_t i = 0; i < 3; i++) {
        set.push_back({set[i].title + ", packed", set[i].work});
        set.back().work.packed = true;
    }
    for (size_t instances : {100, 10000, 100000}) {
        set.push_back({std::to_string(instances) + " instances", work});
        set.back().work.instances = instances;
        if (pace.quick)
            break;
    }
    for (size_t bones : {30, 300, 3000}) {
        set.push_back({std::to_string(bones) + " bones", work});
        set.back().work.skeleton = resized(work, bones);
        set.back().work.instances = work.instances * work.bones() / bones + 2;
    }
    race_set(set, false, pace);

    if (osn_cpu_select(OSN_CPU_BEST) == OSN_CPU_AVX512) {
        set = {{"AVX2", work}, {"AVX-512", work}};
        set[0].work.skeleton = resized(work, work.bones(), OSN_CPU_AVX2);
        set[1].work.skeleton = resized(work, work.bones(), OSN_CPU_AVX512);
        race_set(set, false, pace);
    }

    size_t instances = 10 * work.instances;
    set = {{std::to_string(instances) + " instances, one thread", work},
           {std::to_string(instances) + " instances, two threads", work}};
    set[0].work.instances = set[1].work.instances = instances;
    set[1].work.threads = 2;
    race_set(set, true, pace);
}
