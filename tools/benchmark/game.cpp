// The rows for a game's character, and Ossein's side of them.
#include "game.hpp"

#include "race.hpp"

#include <algorithm>
#include <cstdio>

namespace {

const Character SINBAD = {{"Dance", "RunBase", "IdleTop"},
                          "JumpLoop",
                          "Root",
                          "Stomach",
                          "Head",
                          "Handle.R",
                          {2, 3, 9},
                          {{{"Thigh.L", "Calf.L", "Foot.L", {1, -4, 0}},
                            {"Thigh.R", "Calf.R", "Foot.R", {-1, -4, 0.5f}}}}};

const Character WALKER = {{"stride", "run", "wave"},
                          "walk",
                          "root",
                          "spine",
                          "head",
                          "hand.R",
                          {1, 2, 4},
                          {{{"thigh.L", "shin.L", "foot.L", {0.1f, 0.25f, 0}},
                            {"thigh.R", "shin.R", "foot.R", {-0.1f, 0.25f, 0.1f}}}}};

bool fits(const Character &character, const osn_skeleton *skeleton) {
    return osn_skeleton_find_bone(skeleton, character.hand) != OSN_NO_BONE &&
           std::all_of(character.clips.begin(), character.clips.end(), [&](const char *clip) {
               return osn_skeleton_find_animation(skeleton, clip) != nullptr;
           });
}

struct Hero {
    InstancePtr instance{nullptr, osn_instance_destroy};
    std::unique_ptr<osn_controller, void (*)(osn_controller *)> controller{nullptr,
                                                                           osn_controller_destroy};
    std::vector<std::unique_ptr<osn_ik, void (*)(osn_ik *)>> solvers;
    osn_node *sword_node = nullptr;
    osn_vec3 sword = {0, 0, 0};
    osn_transform place = osn_transform_identity();
    size_t events = 0;
};

void count_event(void *hero, const osn_clip_event *event) {
    static_cast<Hero *>(hero)->events += event->kind == OSN_CLIP_EVENT_NAMED;
}

class OsseinCharacter : public Runner {
  public:
    OsseinCharacter(const Work &given, const Rules &wanted)
        : work(given), bones(work.bones()), heroes(work.instances),
          matrices(work.features & TRANSFORMS ? 0 : work.instances * bones),
          transforms(work.features & TRANSFORMS ? work.instances * bones : 0) {
        AnimsetPtr animset = make_animset(work, wanted, clip_bytes);
        for (size_t i = 0; i < heroes.size(); i++)
            set_up(i, animset.get(), wanted);
        instance_bytes = osn_instance_memory(heroes[0].instance.get());
    }

    void frame() override {
        for (size_t i = 0; i < heroes.size(); i++) {
            Hero &hero = heroes[i];
            osn_instance_advance(hero.instance.get(), STEP);
            if (work.features & ROOT_MOTION) {
                osn_transform motion = osn_controller_motion(hero.controller.get());
                hero.place = osn_transform_combine(&hero.place, &motion);
            }
            if (work.features & TRANSFORMS)
                osn_instance_transforms(hero.instance.get(), OSN_SPACE_WORLD,
                                        &transforms[i * bones], bones);
            else
                osn_instance_evaluate(hero.instance.get(), &matrices[i * bones], bones);
            if (hero.sword_node)
                hero.sword = osn_node_derived(hero.sword_node).position;
        }
    }

    std::vector<osn_vec3> result(size_t instance) override {
        const Hero &hero = heroes[instance];
        if (work.features & TRANSFORMS) {
            std::vector<osn_vec3> points(bones);
            for (size_t bone = 0; bone < bones; bone++)
                points[bone] = transforms[instance * bones + bone].position;
            return points;
        }
        return probe_character(work,
                               {[&](size_t bone) { return matrices[instance * bones + bone]; },
                                hero.sword, hero.place.position, hero.events});
    }

  private:
    void set_up(size_t index, osn_animset *animset, const Rules &wanted) {
        osn_error error;
        Hero &hero = heroes[index];
        osn_instance *instance = osn_instance_create_from(animset, nullptr, &error);
        need(instance, error);
        hero.instance.reset(instance);
        osn_instance_set_matrix_inheritance(instance,
                                            work.features & SHEAR || wanted.matrices_and_means);
        if (work.features & LAYERS)
            add_layers(hero);
        for (size_t play = 0; play < work.plays.size(); play++) {
            osn_state *state = osn_instance_find_state(instance, work.plays[play].clip.c_str());
            osn_state_set_enabled(state, true);
            osn_state_set_time(state, work.start_time(index, play));
        }
        if (work.features & SOLVERS)
            add_solvers(hero);
        if (work.features & SWORD) {
            hero.sword_node =
                osn_instance_create_tag_point(instance, work.character->hand, nullptr, &error);
            need(hero.sword_node, error);
        }
    }

    void add_layers(Hero &hero) const {
        osn_error error;
        const Character &names = *work.character;
        osn_controller *controller = osn_controller_create(hero.instance.get(), &error);
        need(controller, error);
        hero.controller.reset(controller);
        osn_state *top = osn_instance_find_state(hero.instance.get(), names.clips[2]);
        osn_state_set_layer(top, 1, false);
        need(osn_state_fill_mask(top, 0, &error) &&
                 osn_state_set_mask_by_name(top, names.upper_body, true, 1, &error) &&
                 osn_controller_add_event(controller, names.clips[1], EVENT_TIME, "step", &error),
             error);
        for (const Play &play : work.plays)
            need(osn_controller_fade(controller, play.clip.c_str(), play.weight, 0, &error), error);
        osn_controller_set_listener(controller, count_event, &hero);
        osn_root_motion_options root = {names.root, OSN_AXIS_X | OSN_AXIS_Z, OSN_AXIS_Y, {}};
        if (work.features & ROOT_MOTION)
            need(osn_controller_set_root_motion(controller, &root, &error), error);
    }

    void add_solvers(Hero &hero) const {
        osn_error error;
        auto add = [&](osn_ik *solver, osn_vec3 target) {
            need(solver, error);
            hero.solvers.emplace_back(solver, osn_ik_destroy);
            osn_ik_set_target(solver, target);
        };
        for (const Leg &leg : work.character->legs)
            add(osn_ik_create_two_bone(hero.instance.get(), leg.upper, leg.middle, leg.end, nullptr,
                                       &error),
                leg.target);
        add(osn_ik_create_aim(hero.instance.get(), work.character->head, nullptr, &error),
            work.character->gaze);
    }

    Work work;
    size_t bones;
    std::vector<Hero> heroes;
    std::vector<osn_matrix> matrices;
    std::vector<osn_transform> transforms;
};

} // namespace

std::vector<osn_vec3> probe_character(const Work &work, const Outcome &outcome) {
    const Character &names = *work.character;
    std::vector<osn_vec3> all = probe(work, outcome.matrix_of), points;
    size_t each = all.size() / work.bones();
    for (int bone = 0; bone < static_cast<int>(work.bones()); bone++) {
        bool solved = work.features & SOLVERS && (work.lies_under(bone, names.head) ||
                                                  work.lies_under(bone, names.legs[0].upper) ||
                                                  work.lies_under(bone, names.legs[1].upper));
        bool end = bone == work.bone(names.legs[0].end) || bone == work.bone(names.legs[1].end);
        const osn_vec3 *own = &all[each * static_cast<size_t>(bone)];
        points.insert(points.end(), own, own + (solved ? end : each));
    }
    std::vector<osn_transform> bindings(work.bones());
    osn_skeleton_model_bindings(work.skeleton.get(), bindings.data());
    auto head = static_cast<size_t>(work.bone(names.head));
    osn_matrix moved = outcome.matrix_of(head);
    osn_vec3 ahead = osn_quat_rotate(bindings[head].orientation, {0, 0, work.model_size() / 5});
    points.insert(points.end(),
                  {osn_matrix_point(&moved, osn_vec3_add(bindings[head].position, ahead)),
                   outcome.sword,
                   outcome.travelled,
                   {static_cast<float>(outcome.events), 0, 0}});
    return points;
}

std::unique_ptr<Runner> make_ossein_character(const Work &work, const Rules &rules) {
    return std::make_unique<OsseinCharacter>(work, rules);
}

void race_game(const Work &crowd, const Pace &pace) {
    Work work = crowd;
    for (const Character *character : {&SINBAD, &WALKER})
        if (fits(*character, work.skeleton.get()))
            work.character = character;
    if (!work.character) {
        std::puts("The game's rows need Sinbad or the walker.");
        return;
    }
    const std::pair<const char *, unsigned> rows[] = {
        {"Plain", 0},
        {"Transforms", TRANSFORMS},
        {"Sword", SWORD},
        {"Shear", SHEAR},
        {"Layers", LAYERS},
        {"Layers, root motion", LAYERS | ROOT_MOTION},
        {"Layers, solvers", LAYERS | SOLVERS},
        {"Game character", LAYERS | ROOT_MOTION | SOLVERS | SWORD}};
    const auto &clips = work.character->clips;
    for (const auto &[title, features] : rows) {
        work.features = features;
        work.plays = {{features & SHEAR ? work.character->shear_clip : clips[0]}};
        if (features & LAYERS)
            work.plays = {{clips[0], 0.6f}, {clips[1], 0.4f}, {clips[2], 0.5f}};
        race_peers(title, work, pace);
    }
}
