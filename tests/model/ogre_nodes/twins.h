/* The same values and nodes on both sides, Ogre's and ours. */
#ifndef TEST_OGRE_TWINS_H
#define TEST_OGRE_TWINS_H

#include <ossein/ossein.h>

#include <OgreNode.h>
#include <check.h>
#include <cmath>
#include <random>

void add_track_tests(Suite *suite);

/* Ogre's Node is abstract only in how it makes children. */
class PlainNode : public Ogre::Node {
  public:
    explicit PlainNode(const Ogre::String &name) : Node(name) {}

  protected:
    Node *createChildImpl() override {
        return new PlainNode("");
    }
    Node *createChildImpl(const Ogre::String &name) override {
        return new PlainNode(name);
    }
};

/* The standard fixes this generator's numbers, but not its distributions'. */
class Random {
    std::mt19937 engine;

  public:
    explicit Random(int seed) : engine(static_cast<unsigned>(seed)) {}
    unsigned below(size_t limit) {
        return static_cast<unsigned>(engine() % limit);
    }
    float between(float low, float high) {
        return low + (high - low) * static_cast<float>(below(1 << 20)) / (1 << 20);
    }
    Ogre::Vector3 vector(float low, float high) {
        return Ogre::Vector3{between(low, high), between(low, high), between(low, high)};
    }
    Ogre::Quaternion turn() {
        Ogre::Quaternion q{between(-1, 1), between(-1, 1), between(-1, 1), between(-1, 1)};
        q.normalise();
        return q;
    }
};

inline osn_vec3 ours(const Ogre::Vector3 &v) {
    return osn_vec3_make(v.x, v.y, v.z);
}

inline osn_quat ours(const Ogre::Quaternion &q) {
    return osn_quat_make(q.w, q.x, q.y, q.z);
}

inline osn_transform ours(const Ogre::Vector3 &position, const Ogre::Quaternion &orientation,
                          const Ogre::Vector3 &scale) {
    return osn_transform{ours(position), ours(orientation), ours(scale)};
}

/* Check's own assertions write to a file even when they pass, which is too slow here. */
#define EXPECT(condition)                   \
    do {                                    \
        if (!(condition))                   \
            ck_abort_msg("%s", #condition); \
    } while (0)

/* Within 1e-4, lengths counted as a share of `size` and of their own. */
inline bool same(osn_vec3 got, const Ogre::Vector3 &want, float size = 1) {
    return osn_vec3_length(osn_vec3_sub(got, ours(want))) <= 1e-4f * (size + want.length());
}

inline bool same(osn_quat got, const Ogre::Quaternion &want) {
    return osn_quat_angle(got, ours(want)) <= 2e-4f &&
           std::fabs(osn_quat_dot(got, got) - want.Dot(want)) <= 1e-3f;
}

inline bool same_local(const osn_node *node, const Ogre::Node *twin, float size = 1) {
    osn_transform local = osn_node_local(node);
    return same(local.position, twin->getPosition(), size) &&
           same(local.orientation, twin->getOrientation()) && same(local.scale, twin->getScale());
}

#endif
