// The third-person graph against the same clips on a controller, and against its own snapshots.
#include "race.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <stdexcept>

namespace {

using GraphPtr = std::shared_ptr<osn_graph>;

// A run at an angle while aiming up and to the left: three clips in phase, and three aiming poses.
// `sway`, from -1 to 1, moves every parameter a little.
struct Input {
    float forward, left, yaw, pitch;
    explicit Input(float sway)
        : forward(1.5f + 0.2f * sway), left(0.3f + 0.1f * sway), yaw(45 + 5 * sway),
          pitch(10 + 5 * sway) {}
};

const char *const PARAMETERS[] = {"forward", "left", "yaw", "pitch"};
const char *const GAITS[] = {"walk", "run", "run-left"};
const char *const AIMS[] = {"ahead", "left", "up-left"};
constexpr float AIM_TIMES[] = {0, 0.1f, 0.5f};
constexpr size_t PUNCH_FRAMES = 48, SNAPSHOT_BYTES = 2048;

class Characters {
  public:
    Characters(osn_skeleton *skeleton, size_t count, bool steering)
        : steers(steering), bones(static_cast<size_t>(osn_skeleton_bone_count(skeleton))),
          matrices(count * bones) {
        osn_error error;
        for (size_t i = 0; i < count; i++) {
            instances.emplace_back(osn_instance_create(skeleton, &error), osn_instance_destroy);
            need(instances.back().get(), error);
        }
    }
    virtual ~Characters() = default;

    // Each punches in its own frame, and the punch is over before the next.
    void frame() {
        Input input(steers ? std::sin(0.1f * static_cast<float>(frames)) : 0);
        for (size_t i = 0; i < instances.size(); i++) {
            if (steers)
                steer(i, input);
            if ((frames + i) % PUNCH_FRAMES == 0)
                punch(i);
            osn_instance_advance(instances[i].get(), STEP);
            osn_instance_evaluate(instances[i].get(), &matrices[i * bones], bones);
        }
        frames++;
    }

    virtual void steer(size_t index, const Input &input) = 0;
    virtual void punch(size_t index) = 0;

    bool steers;
    size_t bones, frames = 0;
    std::vector<osn_matrix> matrices;
    std::vector<InstancePtr> instances;
};

void ignore(void * /*user*/, const osn_clip_event * /*event*/) {}

class OnGraph final : public Characters {
  public:
    OnGraph(osn_skeleton *skeleton, osn_graph *graph, size_t count, bool steering)
        : Characters(skeleton, count, steering) {
        osn_error error;
        for (size_t i = 0; i < 4; i++)
            ids[i] = osn_graph_id_of(PARAMETERS[i]);
        for (size_t i = 0; i < count; i++) {
            osn_graph_player *player = osn_graph_player_create(instances[i].get(), graph, &error);
            need(player, error);
            players.emplace_back(player, osn_graph_player_destroy);
            osn_graph_player_set_listener(player, ignore, nullptr);
            steer(i, Input(0));
            osn_graph_player_restart(player);
        }
    }

    void steer(size_t index, const Input &input) override {
        const float values[] = {input.forward, input.left, input.yaw, input.pitch};
        for (size_t i = 0; i < 4; i++)
            osn_graph_player_set(players[index].get(), ids[i], values[i]);
    }

    void punch(size_t index) override {
        osn_graph_player_set(players[index].get(), punch_id, 1);
    }

  private:
    osn_graph_id ids[4]{}, punch_id = osn_graph_id_of("punch");
    std::vector<std::unique_ptr<osn_graph_player, void (*)(osn_graph_player *)>> players;
};

// It is handed its weights, with no smoothing and no search for a triangle.
class OnController final : public Characters {
  public:
    OnController(osn_skeleton *skeleton, size_t count, bool steering)
        : Characters(skeleton, count, steering) {
        osn_error error;
        const osn_rig *rig = osn_instance_rig(instances[0].get());
        std::shared_ptr<osn_mask> upper(osn_mask_create(rig, 0, &error), osn_mask_release);
        need(upper && osn_mask_set(upper.get(), "spine", true, 1, &error), error);
        for (size_t i = 0; i < count; i++) {
            add(instances[i].get(), upper.get());
            steer(i, Input(0));
        }
    }

    void steer(size_t index, const Input &input) override {
        float aside = input.left / 1.1f, run = (input.forward - 1 + aside) / 1.75f;
        float yaw = input.yaw / 70, pitch = input.pitch / 40;
        const float weights[] = {1 - aside - run, run, aside, 1 - yaw, yaw - pitch, pitch};
        for (size_t i = 0; i < 6; i++)
            osn_state_set_weight(states[6 * index + i], weights[i]);
    }

    void punch(size_t index) override {
        const osn_play_options once = {0.15f, 1, OSN_ENDING_RETURN, {}};
        osn_controller_play(controllers[index].get(), "punch", &once, nullptr);
    }

  private:
    void add(osn_instance *instance, osn_mask *upper) {
        osn_error error;
        osn_controller *controller = osn_controller_create(instance, &error);
        need(controller, error);
        controllers.emplace_back(controller, osn_controller_destroy);
        osn_controller_set_listener(controller, ignore, nullptr);
        for (const char *clip : GAITS) {
            states.push_back(osn_instance_find_state(instance, clip));
            need(osn_controller_set_sync(controller, clip, 1, 0, &error) &&
                     osn_controller_fade(controller, clip, 1, 0, &error),
                 error);
        }
        for (size_t i = 0; i < 3; i++) {
            osn_state *state = states.emplace_back(osn_instance_find_state(instance, AIMS[i]));
            osn_state_set_layer(state, 2, true);
            osn_state_set_speed(state, 0);
            osn_state_set_time(state, AIM_TIMES[i]);
            osn_state_set_enabled(state, true);
        }
        osn_state *punch = osn_instance_find_state(instance, "punch");
        osn_state_set_layer(punch, 1, false);
        need(osn_state_use_mask(punch, upper, &error), error);
    }

    std::vector<osn_state *> states;
    std::vector<std::unique_ptr<osn_controller, void (*)(osn_controller *)>> controllers;
};

// A controller plays a clip once, so each aiming pose gets a copy. It gets the graph's events too.
void prepare_for_controller(osn_skeleton *skeleton) {
    osn_error error;
    const osn_animation *look = osn_skeleton_find_animation(skeleton, "look");
    for (const char *name : AIMS)
        need(osn_skeleton_copy_animation(skeleton, look, name, &error), error);
    need(osn_skeleton_commit(skeleton, &error), error);
    osn_animset *animset = osn_skeleton_animset(skeleton, &error);
    need(animset && osn_animset_add_event(animset, "punch", 0.25f, "hit", &error), error);
    for (const char *name : GAITS)
        for (float share : {0.0f, 0.5f}) {
            float time = share * osn_clip_length(osn_animset_find_clip(animset, name));
            need(osn_animset_add_event(animset, name, time, "footstep", &error), error);
        }
}

// Additive clips are applied in turn and a graph's are averaged, so the two differ a little. The
// second character has not punched yet.
void check_agreement(Characters &graph, Characters &controller) {
    for (int i = 0; i < 10; i++) {
        graph.frame();
        controller.frame();
    }
    for (size_t i = graph.bones; i < 2 * graph.bones; i++) {
        osn_vec3 point = osn_instance_binding(graph.instances[1].get(), 1).position;
        osn_vec3 gap = osn_vec3_sub(osn_matrix_point(&graph.matrices[i], point),
                                    osn_matrix_point(&controller.matrices[i], point));
        if (!(osn_vec3_length(gap) < 0.05f))
            throw std::runtime_error("the graph and the controller give different poses");
    }
}

} // namespace

void race_graph(const Pace &pace) {
    osn_error error;
    std::shared_ptr<osn_manager> manager(osn_manager_create(nullptr, &error), osn_manager_destroy);
    need(manager && osn_manager_add_location(manager.get(), DATA_DIR, nullptr, &error), error);
    SkeletonPtr moves =
        own(osn_manager_load_skeleton(manager.get(), "moves.skeleton.xml", &error), error);
    SkeletonPtr copy = own(osn_skeleton_clone(moves.get(), nullptr, &error), error);
    prepare_for_controller(copy.get());
    GraphPtr graph(osn_manager_load_graph(manager.get(), "walker.graph", &error),
                   osn_graph_release);
    need(graph.get(), error);

    size_t count = pace.quick ? 20 : 1000;
    OnGraph steady(moves.get(), graph.get(), count, false);
    OnGraph steering(moves.get(), graph.get(), count, true);
    OnGraph saved(moves.get(), graph.get(), count, false);
    OnController steady_clips(copy.get(), count, false), steering_clips(copy.get(), count, true);
    check_agreement(steady, steady_clips);

    for (size_t i = 0; i < PUNCH_FRAMES; i++)
        saved.frame();
    std::vector<unsigned char> bytes(count * SNAPSHOT_BYTES);
    size_t largest = 0;
    auto save = [&] {
        for (size_t i = 0; i < count; i++)
            largest =
                std::max(largest, osn_instance_save(saved.instances[i].get(),
                                                    &bytes[i * SNAPSHOT_BYTES], SNAPSHOT_BYTES));
    };
    auto restore = [&] {
        for (size_t i = 0; i < count; i++)
            need(osn_instance_restore(saved.instances[i].get(), &bytes[i * SNAPSHOT_BYTES],
                                      SNAPSHOT_BYTES, &error),
                 error);
    };
    save();
    std::vector<double> times = race({{[&] { steady.frame(); }},
                                      {[&] { steady_clips.frame(); }},
                                      {[&] { steering.frame(); }},
                                      {[&] { steering_clips.frame(); }},
                                      {save},
                                      {restore}},
                                     pace);
    auto row = [&](const char *title, size_t own, const char *against, size_t other) {
        std::printf("%-33s %9.0f %8.2f x %s\n", title, times[own] / static_cast<double>(count),
                    times[own] / times[other], against);
    };
    std::printf("\n%-33s %9s %8s\n", "walker.graph", "ns each", "Cost");
    row("A frame, parameters steady", 0, "the controller's", 1);
    row("A frame, parameters changing", 2, "the controller's", 3);
    row("Saving", 4, "a steady frame", 0);
    row("Restoring", 5, "a steady frame", 0);
    std::printf("A character takes %zu bytes, and its snapshot up to %zu.\n",
                osn_instance_memory(saved.instances[0].get()), largest);
}
