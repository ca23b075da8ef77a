/* Splines, node tracks on plain nodes and numeric tracks, against Ogre's. */
#include "twins.h"

#include <OgreAnimable.h>
#include <OgreAnimation.h>
#include <OgreKeyFrame.h>
#include <OgreRotationalSpline.h>
#include <OgreSimpleSpline.h>
#include <vector>

namespace {

using Ogre::Animation;
using Ogre::Quaternion;
using Ogre::Vector3;

constexpr float LENGTH = 4;

/* After the last key Ogre 1.12 wraps, and Ogre 14 holds. */
constexpr osn_after_last AFTER_LAST =
    OGRE_VERSION_MAJOR == 1 ? OSN_AFTER_LAST_WRAP : OSN_AFTER_LAST_HOLD;

/* Neighbours stay well short of opposite, where a spline's own rounding grows without bound. */
Quaternion next_rotation(Random &random, const Quaternion &last) {
    Vector3 axis = random.vector(-1, 1).normalisedCopy();
    return last * Quaternion(Ogre::Radian(random.between(0, 1.5f)), axis);
}

START_TEST(splines_give_ogres_values) {
    Random random(1);
    for (int round = 0; round < 200; round++) {
        std::vector<osn_vec3> points;
        std::vector<osn_quat> turns;
        Ogre::SimpleSpline through;
        Ogre::RotationalSpline around;
        unsigned count = 1 + random.below(6);
        Quaternion turn = random.turn();
        for (unsigned i = 0; i < count; i++) {
            bool closes = round % 3 == 0 && i > 1 && i == count - 1;
            turn = next_rotation(random, turn);
            through.addPoint(closes ? Vector3(through.getPoint(0)) : random.vector(-5, 5));
            around.addPoint(closes ? Quaternion(around.getPoint(0)) : turn);
            points.push_back(ours(through.getPoint(static_cast<unsigned short>(i))));
            turns.push_back(ours(around.getPoint(static_cast<unsigned short>(i))));
        }
        osn_position_spline position{points.data(), count};
        osn_rotation_spline rotation{turns.data(), count};
        for (int i = 0; i < 20; i++) {
            float u = i < 2 ? static_cast<float>(i) : random.between(0, 1);
            unsigned from = random.below(count);
            bool shortest = random.below(2);
            EXPECT(same(osn_position_spline_sample(&position, u), through.interpolate(u)));
            EXPECT(same(osn_position_spline_segment(&position, from, u),
                        through.interpolate(from, u)));
            EXPECT(same(osn_rotation_spline_sample(&rotation, u, shortest),
                        around.interpolate(u, shortest)));
            EXPECT(same(osn_rotation_spline_segment(&rotation, from, u, shortest),
                        around.interpolate(from, u, shortest)));
        }
    }
}

void add_keys(Random &random, Ogre::NodeAnimationTrack *ogre, osn_track *track, bool flip) {
    Quaternion turn = random.turn();
    float time = random.between(0, 0.5f);
    for (unsigned left = 1 + random.below(6); left--; time += random.between(0.05f, 0.6f)) {
        Ogre::TransformKeyFrame *frame = ogre->createNodeKeyFrame(time);
        turn = next_rotation(random, turn);
        frame->setTranslate(random.vector(-3, 3));
        frame->setRotation(flip && random.below(2) ? -turn : turn);
        frame->setScale(random.vector(0.5f, 2));
        osn_transform_key key{time,
                              ours(frame->getTranslate(), frame->getRotation(), frame->getScale())};
        EXPECT(osn_track_add_transform_keys(track, &key, 1, nullptr));
    }
}

void compare_sample(Animation &ogre, const osn_track *track, float time) {
    const Ogre::NodeAnimationTrack *twin = ogre.getNodeTrack(0);
    Ogre::TransformKeyFrame frame(nullptr, time);
    twin->getInterpolatedKeyFrame(ogre._getTimeIndex(time), &frame);
    osn_transform sample = osn_track_sample_transform(track, time);
    EXPECT(same(sample.position, frame.getTranslate()) && same(sample.scale, frame.getScale()));
    EXPECT(same(sample.orientation, frame.getRotation()));
}

START_TEST(node_tracks_move_plain_nodes_as_ogres_do) {
    Random random(_i + 1);
    bool spline = _i & 1, spherical = _i & 2;
    for (int round = 0; round < 100; round++) {
        PlainNode twin("door");
        Animation ogre("open", LENGTH);
        ogre.setInterpolationMode(spline ? Animation::IM_SPLINE : Animation::IM_LINEAR);
        ogre.setRotationInterpolationMode(spherical ? Animation::RIM_SPHERICAL
                                                    : Animation::RIM_LINEAR);
        osn_node *node = osn_node_create("door", nullptr, nullptr);
        osn_animation *animation = osn_animation_create("open", LENGTH, nullptr, nullptr);
        osn_animation_modes modes{spline ? OSN_INTERPOLATION_SPLINE : OSN_INTERPOLATION_LINEAR,
                                  spherical ? OSN_ROTATION_SPHERICAL : OSN_ROTATION_LINEAR,
                                  AFTER_LAST,
                                  {}};
        osn_track *track = osn_animation_add_track(animation, OSN_TRACK_NODE, 0, nullptr);
        EXPECT(osn_animation_set_modes(animation, &modes) && osn_track_set_node(track, node));
        bool shortest = round % 4;
        ogre.createNodeTrack(0, &twin)->setUseShortestRotationPath(shortest);
        osn_track_set_shortest_arc(track, shortest);
        add_keys(random, ogre.getNodeTrack(0), track, shortest && !spline);
        if (round % 5 == 0) {
            ogre.setUseBaseKeyFrame(true, 1, "");
            EXPECT(osn_animation_set_base(animation, "", 1, nullptr));
        }
        for (int i = 0; i < 30; i++) {
            float time = random.between(0, LENGTH), weight = i % 2 ? random.between(0, 1) : 1;
            float scale = i % 5 ? 1 : random.between(0.5f, 2);
            if (round % 5)
                compare_sample(ogre, track, time);
            if (i % 3 == 0) {
                twin.resetToInitialState();
                osn_node_reset(node);
            }
            ogre.apply(time, weight, scale);
            EXPECT(osn_animation_apply(animation, time, weight, scale));
            if (!same_local(node, &twin))
                ck_abort_msg("round %d, step %d: the nodes differ", round, i);
        }
        osn_animation_destroy(animation);
        osn_node_destroy(node);
    }
}

class Number : public Ogre::AnimableValue {
  public:
    Ogre::Vector4 value = Ogre::Vector4::ZERO;

    explicit Number(ValueType type) : AnimableValue(type) {}
    void setCurrentStateAsBaseValue() override {}
    void applyDeltaValue(Ogre::Real delta) override {
        value.x += delta;
    }
    void applyDeltaValue(const Ogre::Vector2 &delta) override {
        value += Ogre::Vector4(delta.x, delta.y, 0, 0);
    }
    void applyDeltaValue(const Vector3 &delta) override {
        value += Ogre::Vector4(delta.x, delta.y, delta.z, 0);
    }
    void applyDeltaValue(const Ogre::Vector4 &delta) override {
        value += delta;
    }
    void applyDeltaValue(const Ogre::ColourValue &delta) override {
        value += Ogre::Vector4(delta.r, delta.g, delta.b, delta.a);
    }
};

Ogre::AnyNumeric to_ogre(osn_value_type type, const float *n) {
    switch (type) {
    case OSN_VALUE_FLOAT:
        return Ogre::AnyNumeric(n[0]);
    case OSN_VALUE_VEC2:
        return Ogre::AnyNumeric(Ogre::Vector2(n[0], n[1]));
    case OSN_VALUE_VEC3:
        return Ogre::AnyNumeric(Vector3(n[0], n[1], n[2]));
    case OSN_VALUE_VEC4:
        return Ogre::AnyNumeric(Ogre::Vector4(n[0], n[1], n[2], n[3]));
    default:
        return Ogre::AnyNumeric(Ogre::ColourValue(n[0], n[1], n[2], n[3]));
    }
}

const struct {
    osn_value_type type;
    Ogre::AnimableValue::ValueType twin;
    size_t width;
} NUMBERS[] = {{OSN_VALUE_FLOAT, Ogre::AnimableValue::REAL, 1},
               {OSN_VALUE_VEC2, Ogre::AnimableValue::VECTOR2, 2},
               {OSN_VALUE_VEC3, Ogre::AnimableValue::VECTOR3, 3},
               {OSN_VALUE_VEC4, Ogre::AnimableValue::VECTOR4, 4},
               {OSN_VALUE_COLOUR, Ogre::AnimableValue::COLOUR, 4}};

START_TEST(numeric_tracks_add_what_ogres_do) {
    Random random(_i + 1);
    osn_value_type type = NUMBERS[_i].type;
    auto twin = std::make_shared<Number>(NUMBERS[_i].twin);
    Animation ogre("fade", LENGTH);
    Ogre::NumericAnimationTrack *keys = ogre.createNumericTrack(0, Ogre::AnimableValuePtr(twin));
    osn_animable *animable = osn_animable_create(type, {}, nullptr, nullptr, nullptr, nullptr);
    osn_animation *animation = osn_animation_create("fade", LENGTH, nullptr, nullptr);
    osn_animation_modes modes{OSN_INTERPOLATION_LINEAR, OSN_ROTATION_LINEAR, AFTER_LAST, {}};
    EXPECT(osn_animation_set_modes(animation, &modes));
    osn_track *track = osn_animation_add_animable_track(animation, 0, animable, nullptr);
    for (int i = 0; i < 6; i++) {
        osn_numeric_key key{random.between(0, 3), {}};
        for (size_t n = 0; n < NUMBERS[_i].width; n++)
            key.value.numbers[n] = random.between(-1, 1);
        keys->createNumericKeyFrame(key.time)->setValue(to_ogre(type, key.value.numbers));
        EXPECT(osn_track_add_numeric_keys(track, &key, 1, nullptr));
    }
    for (int i = 0; i < 200; i++) {
        float time = random.between(0, LENGTH), weight = random.between(0, 1);
        float scale = random.between(0, 2);
        ogre.apply(time, weight, scale);
        EXPECT(osn_animation_apply(animation, time, weight, scale));
        osn_value value = osn_animable_value(animable);
        for (size_t n = 0; n < NUMBERS[_i].width; n++)
            ck_assert_float_eq_tol(value.numbers[n], twin->value[n], 1e-4f);
    }
    osn_animation_destroy(animation);
    osn_animable_destroy(animable);
}

} // namespace

void add_track_tests(Suite *suite) {
    TCase *tests = tcase_create("tracks");
    tcase_set_timeout(tests, 120);
    tcase_add_test(tests, splines_give_ogres_values);
    tcase_add_loop_test(tests, node_tracks_move_plain_nodes_as_ogres_do, 0, 4);
    tcase_add_loop_test(tests, numeric_tracks_add_what_ogres_do, 0, 5);
    suite_add_tcase(suite, tests);
}
