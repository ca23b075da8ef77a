// The game's character in ozz-animation's own jobs, put together as its samples do it.
#include "game.hpp"
#include "ozz_rig.hpp"

#include <ozz/animation/offline/motion_extractor.h>
#include <ozz/animation/offline/raw_track.h>
#include <ozz/animation/offline/track_builder.h>
#include <ozz/animation/offline/track_optimizer.h>
#include <ozz/animation/runtime/blending_job.h>
#include <ozz/animation/runtime/ik_aim_job.h>
#include <ozz/animation/runtime/ik_two_bone_job.h>
#include <ozz/animation/runtime/motion_blending_job.h>
#include <ozz/animation/runtime/track_sampling_job.h>
#include <ozz/animation/runtime/track_triggering_job.h>
#include <ozz/base/maths/simd_quaternion.h>
#include <ozz/base/maths/transform.h>

#include <stdexcept>

namespace {

namespace math = ozz::math;
using math::SimdFloat4;
using math::Transform;

// The clips that are mixed under the masked one. That one leaves the root alone.
constexpr size_t BASE_CLIPS = 2;

SimdFloat4 load(osn_vec3 v) {
    return math::simd_float4::Load(v.x, v.y, v.z, 0);
}

osn_vec3 position_of(const Float4x4 &model) {
    return {math::GetX(model.cols[3]), math::GetY(model.cols[3]), math::GetZ(model.cols[3])};
}

Transform combine(const Transform &first, const Transform &then) {
    return {first.translation + TransformVector(first.rotation, then.translation),
            first.rotation * then.rotation, first.scale};
}

Transform between(const Transform &from, const Transform &to) {
    math::Quaternion back = Conjugate(from.rotation);
    return {TransformVector(back, to.translation - from.translation), back * to.rotation,
            from.scale};
}

struct MotionTrack {
    ozz::unique_ptr<anim::Float3Track> positions;
    ozz::unique_ptr<anim::QuaternionTrack> rotations;
    Transform start, end;

    Transform at(float ratio) const {
        Transform place = Transform::identity();
        anim::Float3TrackSamplingJob position;
        position.track = positions.get();
        position.ratio = ratio;
        position.result = &place.translation;
        position.Run();
        anim::QuaternionTrackSamplingJob rotation;
        rotation.track = rotations.get();
        rotation.ratio = ratio;
        rotation.result = &place.rotation;
        rotation.Run();
        return place;
    }
};

struct Hero {
    std::array<float, BASE_CLIPS> ratios; // as of the last frame
    std::array<Transform, BASE_CLIPS> roots;
    Transform place = Transform::identity();
    osn_vec3 sword = {0, 0, 0};
    size_t events = 0;
};

struct LegJoints {
    int upper, middle, end;
    SimdFloat4 target;
};

class OzzCharacter : public Runner {
  public:
    explicit OzzCharacter(const Work &given)
        : work(given), clock(work), rig(work), bones(work.bones()), heroes(work.instances),
          outputs(work.instances * bones), head(joint(work.character->head)),
          hand(joint(work.character->hand)) {
        // The libraries take different headings from a root that leans.
        rules = {false, !(work.features & TRANSFORMS), work.features & ROOT_MOTION ? 5e-2 : 2e-2};
        for (size_t play = 0; play < work.plays.size(); play++)
            add_clip(play);
        if (work.features & LAYERS)
            add_layers();
        for (const Leg &leg : work.character->legs)
            legs.push_back({joint(leg.upper), joint(leg.middle), joint(leg.end), load(leg.target)});
    }

    void frame() override {
        clock.advance();
        for (size_t i = 0; i < heroes.size(); i++) {
            for (size_t play = 0; play < work.plays.size(); play++)
                rig.sample(i, play, ratio(i, play));
            std::vector<SoaTransform> &pose = work.features & LAYERS ? blend(i) : rig.locals[0];
            if (work.features & TRANSFORMS) {
                rig.to_model(make_span(pose), {&outputs[i * bones], bones});
                continue;
            }
            rig.to_model(make_span(pose), make_span(rig.models));
            if (work.features & SOLVERS)
                solve(pose);
            rig.to_palette(&outputs[i * bones]);
            if (work.features & SWORD)
                heroes[i].sword = position_of(model(hand));
        }
    }

    std::vector<osn_vec3> result(size_t instance) override {
        const Hero &hero = heroes[instance];
        const Float4x4 *output = &outputs[instance * bones];
        if (work.features & TRANSFORMS) {
            std::vector<osn_vec3> points(bones);
            for (size_t bone = 0; bone < bones; bone++)
                points[bone] = position_of(output[rig.joint_of[bone]]);
            return points;
        }
        math::Float3 at = hero.place.translation;
        return probe_character(work, {[&](size_t bone) { return rig.matrix_of(output, bone); },
                                      hero.sword,
                                      {at.x, at.y, at.z},
                                      hero.events});
    }

  private:
    int joint(const char *name) const {
        return rig.joint_of.at(static_cast<size_t>(work.bone(name)));
    }

    const Float4x4 &model(int index) const {
        return rig.models[static_cast<size_t>(index)];
    }

    float ratio(size_t instance, size_t play) const {
        return clock.times[play][instance] / clock.lengths[play];
    }

    // ozz takes the motion out of a clip offline, into tracks of its own.
    void add_clip(size_t play) {
        anim::offline::RawAnimation raw = rig.raw_clip(work, play), still;
        if (!(work.features & ROOT_MOTION) || play >= BASE_CLIPS) {
            clip_bytes += rig.add_clip(raw);
            return;
        }
        anim::offline::MotionExtractor extractor;
        extractor.root_joint = joint(work.character->root);
        anim::offline::RawFloat3Track positions, fewer_positions;
        anim::offline::RawQuaternionTrack rotations, fewer_rotations;
        anim::offline::TrackOptimizer optimiser;
        if (!extractor(raw, *rig.skeleton, &positions, &rotations, &still) ||
            !optimiser(positions, &fewer_positions) || !optimiser(rotations, &fewer_rotations))
            throw std::runtime_error("ozz cannot extract the root's motion");
        MotionTrack &motion = motions[play];
        motion.positions = anim::offline::TrackBuilder()(fewer_positions);
        motion.rotations = anim::offline::TrackBuilder()(fewer_rotations);
        motion.start = motion.at(0);
        motion.end = motion.at(1);
        clip_bytes += rig.add_clip(still) + motion.positions->size() + motion.rotations->size();
        for (size_t i = 0; i < heroes.size(); i++)
            heroes[i].roots[play] = motion.at(ratio(i, play));
    }

    // One blending job does both layers: under the mask, the lower clips give way to the top one,
    // where that has tracks.
    void add_layers() {
        for (size_t first = 0; first < bones; first += 4) {
            float mask[4] = {0};
            for (size_t lane = 0; lane < 4 && first + lane < bones; lane++) {
                int bone = rig.bone_of[first + lane];
                mask[lane] = work.lies_under(bone, work.character->upper_body) &&
                             osn_animation_find_track(work.clip(BASE_CLIPS), OSN_TRACK_NODE, bone);
            }
            SimdFloat4 top = math::simd_float4::LoadPtrU(mask);
            top_weights.push_back({top});
            base_weights.push_back({math::simd_float4::one() -
                                    top * math::simd_float4::Load1(work.plays.back().weight)});
        }
        constexpr auto STEPS = anim::offline::RawTrackInterpolation::kStep;
        anim::offline::RawFloatTrack pulse;
        pulse.keyframes = {{STEPS, 0, 0}, {STEPS, EVENT_TIME / clock.lengths[1], 1}};
        event = anim::offline::TrackBuilder()(pulse);
        for (size_t i = 0; i < heroes.size(); i++)
            heroes[i].ratios = {ratio(i, 0), ratio(i, 1)};
    }

    void fire_events(Hero &hero, float to) const {
        anim::TrackTriggeringJob job;
        anim::TrackTriggeringJob::Iterator edge;
        job.from = hero.ratios[1];
        job.to = to < job.from ? to + 1 : to;
        job.threshold = 0.5f;
        job.track = event.get();
        job.iterator = &edge;
        job.Run();
        for (const auto end = job.end(); edge != end; ++edge)
            hero.events += edge->rising;
    }

    void move_root(Hero &hero, const std::array<float, BASE_CLIPS> &ratios) const {
        Transform steps[BASE_CLIPS], mixed;
        anim::MotionBlendingJob::Layer layers[BASE_CLIPS];
        for (size_t play = 0; play < BASE_CLIPS; play++) {
            const MotionTrack &motion = motions[play];
            Transform before = hero.roots[play], now = motion.at(ratios[play]);
            steps[play] = ratios[play] >= hero.ratios[play]
                              ? between(before, now)
                              : combine(between(before, motion.end), between(motion.start, now));
            hero.roots[play] = now;
            layers[play] = {work.plays[play].weight, &steps[play]};
        }
        anim::MotionBlendingJob job;
        job.layers = layers;
        job.output = &mixed;
        job.Run();
        hero.place = combine(hero.place, mixed);
    }

    std::vector<SoaTransform> &blend(size_t instance) {
        Hero &hero = heroes[instance];
        std::array<float, BASE_CLIPS> ratios = {ratio(instance, 0), ratio(instance, 1)};
        fire_events(hero, ratios[1]);
        if (work.features & ROOT_MOTION)
            move_root(hero, ratios);
        hero.ratios = ratios;
        anim::BlendingJob::Layer layers[BASE_CLIPS + 1];
        for (size_t play = 0; play <= BASE_CLIPS; play++) {
            const std::vector<Lanes> &weights = play < BASE_CLIPS ? base_weights : top_weights;
            layers[play].weight = work.plays[play].weight;
            layers[play].transform = make_span(rig.locals[play]);
            layers[play].joint_weights = {&weights[0].value, weights.size()};
        }
        anim::BlendingJob job;
        job.layers = layers;
        job.rest_pose = rig.skeleton->joint_rest_poses();
        job.output = make_span(rig.locals.back());
        job.Run();
        return rig.locals.back();
    }

    static void rotate(std::vector<SoaTransform> &pose, int index, math::SimdQuaternion by) {
        math::SoaQuaternion &four = pose[static_cast<size_t>(index) / 4].rotation;
        math::SimdQuaternion each[4];
        math::Transpose4x4(&four.x, &each->xyzw);
        each[index % 4] = each[index % 4] * by;
        math::Transpose4x4(&each->xyzw, &four.x);
    }

    // The knee keeps its side and its plane, and the head its roll, as in Ossein without a pole.
    // Only the subtrees that changed go through the hierarchy again.
    void solve(std::vector<SoaTransform> &pose) {
        for (const LegJoints &leg : legs) {
            math::SimdQuaternion upper, middle;
            anim::IKTwoBoneJob job;
            job.start_joint = &model(leg.upper);
            job.mid_joint = &model(leg.middle);
            job.end_joint = &model(leg.end);
            SimdFloat4 knee = job.mid_joint->cols[3];
            SimdFloat4 thigh = knee - job.start_joint->cols[3],
                       shin = job.end_joint->cols[3] - knee;
            job.target = leg.target;
            job.pole_vector = thigh - shin;
            job.mid_axis = math::NormalizeSafe3(
                TransformVector(Transpose(*job.mid_joint), math::Cross3(shin, thigh)),
                math::simd_float4::x_axis());
            job.start_joint_correction = &upper;
            job.mid_joint_correction = &middle;
            job.Run();
            rotate(pose, leg.upper, upper);
            rotate(pose, leg.middle, middle);
            rig.to_model(make_span(pose), make_span(rig.models), leg.upper);
        }
        math::SimdQuaternion look;
        anim::IKAimJob job;
        job.joint = &model(head);
        job.target = load(work.character->gaze);
        job.forward = math::simd_float4::z_axis();
        job.pole_vector = job.joint->cols[1];
        job.joint_correction = &look;
        job.Run();
        rotate(pose, head, look);
        rig.to_model(make_span(pose), make_span(rig.models), head);
    }

    // A template argument would lose the vector type's attributes.
    struct Lanes {
        SimdFloat4 value;
    };

    Work work;
    Clock clock;
    OzzRig rig;
    size_t bones;
    std::vector<Hero> heroes;
    std::vector<Float4x4> outputs;
    int head, hand;
    std::vector<LegJoints> legs;
    std::vector<Lanes> base_weights, top_weights;
    std::array<MotionTrack, BASE_CLIPS> motions;
    ozz::unique_ptr<anim::FloatTrack> event;
};

} // namespace

std::unique_ptr<Runner> make_ozz_character(const Work &work) {
    return std::make_unique<OzzCharacter>(work);
}
