// A large crowd with four in five at a low detail level, against the same crowd at full detail.
#include "race.hpp"

#include <algorithm>
#include <array>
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

using Limb = std::array<const char *, 3>;

// Up to three chains that end in a last large bone, to stand for two legs and a head.
std::vector<Limb> find_limbs(const osn_rig *rig, const osn_mask *large) {
    std::vector<Limb> found;
    std::vector<bool> carries(static_cast<size_t>(osn_rig_bone_count(rig)));
    for (int bone = 0; bone < osn_rig_bone_count(rig); bone++)
        if (osn_mask_weight(large, bone) > 0 && osn_rig_bone_parent(rig, bone) != OSN_NO_BONE)
            carries[static_cast<size_t>(osn_rig_bone_parent(rig, bone))] = true;
    for (int end = osn_rig_bone_count(rig); end-- && found.size() < 3;) {
        int middle = osn_rig_bone_parent(rig, end), top = osn_rig_bone_parent(rig, middle);
        if (osn_mask_weight(large, end) > 0 && !carries[static_cast<size_t>(end)] &&
            top != OSN_NO_BONE)
            found.push_back({osn_rig_bone_name(rig, top), osn_rig_bone_name(rig, middle),
                             osn_rig_bone_name(rig, end)});
    }
    return found;
}

// Characters whose controllers blend the work's clips and take root motion, with two limbs that
// reach and a bone that aims.
class Crowd {
  public:
    Crowd(const Work &work, const std::vector<Limb> &limbs, const osn_detail *low)
        : matrices(work.instances * work.bones()) {
        std::vector<int> order(work.bones());
        osn_skeleton_bone_order(work.skeleton.get(), order.data());
        osn_root_motion_options root = {};
        root.bone = osn_skeleton_bone_name(work.skeleton.get(), order[0]);
        root.travel = OSN_AXIS_X | OSN_AXIS_Z;
        root.turn = OSN_AXIS_Y;
        for (size_t i = 0; i < work.instances; i++) {
            osn_instance *instance = add_character(work, i, root);
            add_solvers(instance, limbs);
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

    void add_solvers(osn_instance *instance, const std::vector<Limb> &limbs) {
        for (size_t i = 0; i < limbs.size(); i++) {
            osn_error error;
            const Limb &limb = limbs[i];
            osn_ik *ik =
                i < 2 ? osn_ik_create_two_bone(instance, limb[0], limb[1], limb[2], nullptr, &error)
                      : osn_ik_create_aim(instance, limb[2], nullptr, &error);
            need(ik, error);
            solvers.emplace_back(ik, osn_ik_destroy);
            osn_ik_set_target(ik, {1, -1, 2});
        }
    }

    std::vector<osn_matrix> matrices;
    std::vector<InstancePtr> instances; // before what must end first
    std::vector<std::unique_ptr<osn_controller, void (*)(osn_controller *)>> controllers;
    std::vector<std::unique_ptr<osn_ik, void (*)(osn_ik *)>> solvers;
    std::vector<osn_crowd_member> members;
};

struct Level {
    const char *title;
    bool fewer_bones;
    unsigned interval;
    bool hold, unseen;
};

const Level LEVELS[] = {{"Full detail", false, 0, false, false},
                        {"A third of the bones, no solvers", true, 0, false, false},
                        {"That, every 4th frame, blended", true, 4, false, false},
                        {"That, every 4th frame, held", true, 4, true, false},
                        {"That, every 8th frame, held", true, 8, true, false},
                        {"Unseen", false, 0, false, true}};

// An interval's cost is spread over its frames.
constexpr int FRAMES = 8;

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
        options.skip_modifiers = level.fewer_bones;
        options.interval = level.interval;
        options.hold = level.hold;
        options.unseen = level.unseen;
        DetailPtr low(osn_detail_create(rig, &options, &error), osn_detail_release);
        need(low != nullptr, error);
        auto crowd = std::make_shared<Crowd>(work, find_limbs(rig, mask.get()),
                                             &level == LEVELS ? nullptr : low.get());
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
