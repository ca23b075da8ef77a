// A large crowd with four in five at a low detail level, against the same crowd at full detail.
#include "race.hpp"

#include <algorithm>
#include <cstdio>
#include <numeric>

namespace {

using DetailPtr = std::unique_ptr<osn_detail, void (*)(osn_detail *)>;
using MaskPtr = std::unique_ptr<osn_mask, void (*)(osn_mask *)>;

// The third of the bones that carry the most length of bone, which leaves out fingers and the face.
MaskPtr large_bones(const Work &work, const osn_rig *rig) {
    std::vector<float> carried(work.bones());
    std::vector<int> bones(work.bones());
    std::iota(bones.begin(), bones.end(), 0);
    for (int bone : bones)
        for (int above = bone; above != OSN_NO_BONE; above = osn_rig_bone_parent(rig, above))
            carried[static_cast<size_t>(above)] +=
                osn_vec3_length(osn_rig_binding(rig, bone).position);
    std::stable_sort(bones.begin(), bones.end(), [&](int a, int b) {
        return carried[static_cast<size_t>(a)] > carried[static_cast<size_t>(b)];
    });
    osn_error error;
    MaskPtr mask(osn_mask_create(rig, 0, &error), osn_mask_release);
    need(mask != nullptr, error);
    for (size_t i = 0; i < (bones.size() + 2) / 3; i++)
        need(osn_mask_set(mask.get(), osn_rig_bone_name(rig, bones[i]), false, 1, &error), error);
    return mask;
}

// Characters whose controllers blend the work's clips and take root motion.
class Crowd {
  public:
    Crowd(const Work &work, const osn_detail *low) : matrices(work.instances * work.bones()) {
        std::vector<int> order(work.bones());
        osn_skeleton_bone_order(work.skeleton.get(), order.data());
        osn_root_motion_options root = {};
        root.bone = osn_skeleton_bone_name(work.skeleton.get(), order[0]);
        root.travel = OSN_AXIS_X | OSN_AXIS_Z;
        root.turn = OSN_AXIS_Y;
        for (size_t i = 0; i < work.instances; i++) {
            osn_instance *instance = add_character(work, i, root);
            osn_error error;
            need(osn_instance_set_detail(instance, i % 5 ? low : nullptr, i, &error), error);
            members.push_back({instance, &matrices[i * work.bones()], work.bones()});
        }
    }

    void frame() {
        osn_crowd_options options = {};
        options.seconds = STEP;
        osn_crowd_evaluate(members.data(), members.size(), &options);
    }

  private:
    osn_instance *add_character(const Work &work, size_t index,
                                const osn_root_motion_options &root) {
        osn_error error;
        osn_instance *instance = osn_instance_create(work.skeleton.get(), &error);
        need(instance, error);
        instances.emplace_back(instance, osn_instance_destroy);
        osn_controller *controller = osn_controller_create(instance, &error);
        need(controller, error);
        controllers.emplace_back(controller, osn_controller_destroy);
        need(osn_controller_set_root_motion(controller, &root, &error), error);
        for (size_t play = 0; play < work.plays.size(); play++) {
            const char *clip = work.plays[play].clip.c_str();
            need(osn_controller_fade(controller, clip, work.plays[play].weight, 0, &error), error);
            osn_state_set_time(osn_instance_find_state(instance, clip),
                               work.start_time(index, play));
        }
        return instance;
    }

    std::vector<osn_matrix> matrices;
    std::vector<InstancePtr> instances; // before their controllers, which must end first
    std::vector<std::unique_ptr<osn_controller, void (*)(osn_controller *)>> controllers;
    std::vector<osn_crowd_member> members;
};

struct Level {
    const char *title;
    bool fewer_bones;
    unsigned interval;
    bool unseen;
};

const Level LEVELS[] = {{"Full detail", false, 0, false},
                        {"A third of the bones", true, 0, false},
                        {"Those, every fourth frame", true, 4, false},
                        {"Unseen", false, 0, true}};

// An interval's cost is spread over its frames.
constexpr int FRAMES = 4;

} // namespace

void race_detail(const Work &work, const Pace &pace) {
    osn_error error;
    const osn_animset *animset = osn_skeleton_animset(work.skeleton.get(), &error);
    need(animset, error);
    const osn_rig *rig = osn_animset_rig(animset);
    MaskPtr mask = large_bones(work, rig);
    std::vector<Entrant> entrants;
    for (const Level &level : LEVELS) {
        osn_detail_options options = {};
        options.bones = level.fewer_bones ? mask.get() : nullptr;
        options.interval = level.interval;
        options.unseen = level.unseen;
        DetailPtr low(osn_detail_create(rig, &options, &error), osn_detail_release);
        need(low != nullptr, error);
        auto crowd = std::make_shared<Crowd>(work, &level == LEVELS ? nullptr : low.get());
        entrants.push_back({[crowd] {
            for (int frame = 0; frame < FRAMES; frame++)
                crowd->frame();
        }});
    }
    std::vector<double> times = race(entrants, pace);
    std::string heading = "Four in five of " + std::to_string(work.instances) + " at";
    std::printf("\n%-33s %9s %8s\n", heading.c_str(), "ms a frame", "Time");
    for (size_t i = 0; i < times.size(); i++)
        std::printf("%-33s %10.2f %7.0f%%\n", LEVELS[i].title, times[i] / FRAMES / 1e6,
                    100 * times[i] / times[0]);
    std::fflush(stdout);
}
