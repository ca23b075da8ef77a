/* Long random sequences of node operations, done to Ogre's nodes and to ours. Ogre's getters can be
 * stale, so its trees are updated after each step; ours are mostly left to be lazy. */
#include "twins.h"

#include <array>
#include <string>

namespace {

using Ogre::Node;
using Ogre::Quaternion;
using Ogre::Vector3;

constexpr size_t NODES = 12;
constexpr int STEPS = 5000;
constexpr float SIZE = 10;
constexpr Node::TransformSpace SPACES[] = {Node::TS_LOCAL, Node::TS_PARENT, Node::TS_WORLD};

using Events = std::array<int, 4>;

struct Twin : Node::Listener {
    Node *ogre = nullptr;
    osn_node *node = nullptr;
    Events expected{}, heard{};

    void nodeUpdated(const Node *) override {
        expected[OSN_NODE_UPDATED] = 1;
    }
    void nodeAttached(const Node *) override {
        expected[OSN_NODE_ATTACHED]++;
    }
    void nodeDetached(const Node *) override {
        expected[OSN_NODE_DETACHED]++;
    }
    void nodeDestroyed(const Node *) override {
        expected[OSN_NODE_DESTROYED]++;
        /* Ogre goes on to report the detaching; for us this is the last event. */
        ogre->setListener(nullptr);
    }
};

void hear(void *user, osn_node *node, osn_node_event event) {
    Twin *twin = static_cast<Twin *>(user);
    EXPECT(osn_node_user_data(node) == twin);
    twin->heard[event] = event == OSN_NODE_UPDATED ? 1 : twin->heard[event] + 1;
}

class Forest {
    Random random;
    std::array<Twin, NODES> twins;
    int made = 0;

    Twin &any() {
        return twins[random.below(NODES)];
    }

    void make(Twin &twin, const Twin *parent) {
        std::string name = "node " + std::to_string(made++);
        if (parent) {
            Vector3 position = random.vector(-2, 2);
            Quaternion turn = random.turn();
            osn_transform local = ours(position, turn, Vector3::UNIT_SCALE);
            twin.ogre = parent->ogre->createChild(name, position, turn);
            twin.node = osn_node_create_child(parent->node, name.c_str(), &local, nullptr);
        } else {
            twin.ogre = new PlainNode(name);
            twin.node = osn_node_create(name.c_str(), nullptr, nullptr);
        }
        twin.ogre->setListener(&twin);
        osn_node_set_listener(twin.node, hear, &twin);
        osn_node_set_user_data(twin.node, &twin);
    }

    void destroy(Twin &twin) {
        delete twin.ogre;
        osn_node_destroy(twin.node);
    }

    void reparent(Twin &twin, const Twin *parent) {
        const Node *above = parent ? parent->ogre : nullptr;
        while (above && above != twin.ogre)
            above = above->getParent();
        /* Ogre would accept a ring, and then never finish an update. */
        EXPECT(osn_node_set_parent(twin.node, parent ? parent->node : nullptr, nullptr) == !above);
        if (above)
            return;
        if (twin.ogre->getParent())
            twin.ogre->getParent()->removeChild(twin.ogre);
        if (parent)
            parent->ogre->addChild(twin.ogre);
    }

    void change_tree(Twin &twin) {
        Twin &other = any();
        unsigned choice = random.below(8);
        if (choice > 1) {
            reparent(twin, choice == 2 ? nullptr : &other);
        } else {
            destroy(twin);
            make(twin, choice && &other != &twin ? &other : nullptr);
        }
    }

    void move(Node *ogre, osn_node *node) {
        auto space = static_cast<osn_space>(random.below(3));
        Vector3 offset = random.vector(-2, 2), factors = random.vector(0.8f, 1.25f);
        Quaternion turn = random.turn();
        float angle = random.between(-7, 7);
        switch (random.below(6)) {
        case 0:
            ogre->translate(offset, SPACES[space]);
            EXPECT(osn_node_translate(node, ours(offset), space));
            break;
        case 1:
            ogre->rotate(turn, SPACES[space]);
            EXPECT(osn_node_rotate(node, ours(turn), space));
            break;
        case 2:
            ogre->yaw(Ogre::Radian(angle), SPACES[space]);
            EXPECT(osn_node_yaw(node, angle, space));
            break;
        case 3:
            ogre->pitch(Ogre::Radian(angle), SPACES[space]);
            EXPECT(osn_node_pitch(node, angle, space));
            break;
        case 4:
            ogre->roll(Ogre::Radian(angle), SPACES[space]);
            EXPECT(osn_node_roll(node, angle, space));
            break;
        default:
            ogre->scale(factors);
            EXPECT(osn_node_scale(node, ours(factors), OSN_SPACE_LOCAL));
        }
    }

    void set(Node *ogre, osn_node *node) {
        Vector3 position = random.vector(-3, 3), scale = random.vector(0.6f, 1.5f);
        Quaternion turn = random.turn() * random.between(0.5f, 2);
        bool flag = random.below(3);
        switch (random.below(8)) {
        case 0:
            ogre->setPosition(position);
            EXPECT(osn_node_set_position(node, ours(position)));
            break;
        case 1:
            ogre->setOrientation(turn);
            EXPECT(osn_node_set_orientation(node, ours(turn)));
            break;
        case 2:
            scale.x *= flag ? 1 : -1;
            ogre->setScale(scale);
            EXPECT(osn_node_set_scale(node, ours(scale)));
            break;
        case 3:
            ogre->setInheritOrientation(flag);
            EXPECT(osn_node_set_inherits_orientation(node, flag));
            break;
        case 4:
            ogre->setInheritScale(flag);
            EXPECT(osn_node_set_inherits_scale(node, flag));
            break;
        case 5:
            ogre->setInitialState();
            EXPECT(osn_node_set_initial_state(node));
            break;
        case 6:
            ogre->resetToInitialState();
            EXPECT(osn_node_reset(node));
            break;
        default:
            set_derived(ogre, node, flag);
        }
    }

    /* Ogre ignores these on a root, and overlooks the inherit flag; ours give the value asked for.
     */
    void set_derived(Node *ogre, osn_node *node, bool of_position) {
        Vector3 position = random.vector(-3, 3);
        Quaternion turn = random.turn();
        if (of_position) {
            ogre->getParent() ? ogre->_setDerivedPosition(position) : ogre->setPosition(position);
            EXPECT(osn_node_set_derived_position(node, ours(position)));
        } else {
            bool follows = ogre->getParent() && ogre->getInheritOrientation();
            follows ? ogre->_setDerivedOrientation(turn) : ogre->setOrientation(turn);
            EXPECT(osn_node_set_derived_orientation(node, ours(turn)));
        }
    }

    /* Ogre fills the gap of a removed child with its last one, so the orders differ. */
    static void compare_family(const Node *ogre, const osn_node *node) {
        const osn_node *parent = osn_node_parent(node);
        EXPECT(parent ? ogre->getParent() && ogre->getParent()->getName() == osn_node_name(parent)
                      : !ogre->getParent());
        EXPECT(osn_node_child_count(node) == ogre->numChildren());
        for (size_t i = 0; i < ogre->numChildren(); i++) {
            const osn_node *child = osn_node_child(node, i);
            const Node *found = ogre->getChild(osn_node_name(child));
            EXPECT(osn_node_find_child(node, found->getName().c_str()) == child);
            EXPECT(osn_node_next_sibling(child) == osn_node_child(node, i + 1));
        }
    }

    static void compare_transforms(const Node *ogre, osn_node *node) {
        EXPECT(same_local(node, ogre, SIZE));
        EXPECT(osn_node_inherits_orientation(node) == ogre->getInheritOrientation());
        EXPECT(osn_node_inherits_scale(node) == ogre->getInheritScale());
        osn_transform initial = osn_node_initial(node), derived = osn_node_derived(node);
        EXPECT(same(initial.position, ogre->getInitialPosition(), SIZE));
        EXPECT(same(initial.orientation, ogre->getInitialOrientation()));
        EXPECT(same(initial.scale, ogre->getInitialScale()));
        EXPECT(same(derived.position, ogre->_getDerivedPosition(), SIZE));
        EXPECT(same(derived.orientation, ogre->_getDerivedOrientation()));
        EXPECT(same(derived.scale, ogre->_getDerivedScale()));
        osn_vec3 axes[3];
        osn_node_local_axes(node, axes);
        osn_matrix m = osn_node_matrix(node);
        const Ogre::Affine3 &full = ogre->_getFullTransform();
        for (size_t i = 0; i < 4; i++) {
            EXPECT(i == 3 || same(axes[i], ogre->getLocalAxes().GetColumn(i)));
            EXPECT(same(osn_vec3_make(m.m[0][i], m.m[1][i], m.m[2][i]),
                        Vector3(full[0][i], full[1][i], full[2][i]), i == 3 ? SIZE : 1));
        }
    }

    void compare_conversions(Node *ogre, osn_node *node) {
        Vector3 v = random.vector(-3, 3);
        Quaternion q = random.turn();
        bool scaled = random.below(2);
        EXPECT(same(osn_node_point_to_world(node, ours(v)), ogre->convertLocalToWorldPosition(v),
                    SIZE));
        EXPECT(same(osn_node_point_to_local(node, ours(v)), ogre->convertWorldToLocalPosition(v),
                    SIZE));
        EXPECT(same(osn_node_direction_to_world(node, ours(v), scaled),
                    ogre->convertLocalToWorldDirection(v, scaled)));
        EXPECT(same(osn_node_direction_to_local(node, ours(v), scaled),
                    ogre->convertWorldToLocalDirection(v, scaled)));
        EXPECT(same(osn_node_orientation_to_world(node, ours(q)),
                    ogre->convertLocalToWorldOrientation(q)));
        EXPECT(same(osn_node_orientation_to_local(node, ours(q)),
                    ogre->convertWorldToLocalOrientation(q)));
    }

    void update(bool ours_too, bool parent_changed) {
        for (Twin &twin : twins) {
            if (twin.ogre->getParent())
                continue;
            twin.ogre->_update(true, parent_changed);
            if (ours_too)
                osn_node_update(twin.node, true, parent_changed);
        }
    }

  public:
    explicit Forest(int seed) : random(seed) {
        for (size_t i = 0; i < NODES; i++)
            make(twins[i], i ? &twins[random.below(i)] : nullptr);
        update(true, false);
    }

    ~Forest() {
        for (Twin &twin : twins)
            destroy(twin);
    }

    /* With `eager` our trees are updated too, and must visit the same nodes as Ogre's. */
    void step(bool eager) {
        for (Twin &twin : twins)
            twin.expected = twin.heard = Events{};
        Twin &changed = any();
        unsigned choice = random.below(8);
        if (choice == 0)
            change_tree(changed);
        else if (choice < 4)
            move(changed.ogre, changed.node);
        else
            set(changed.ogre, changed.node);
        update(eager, eager && !random.below(20));
        for (Twin &twin : twins) {
            if (!eager)
                twin.expected[OSN_NODE_UPDATED] = twin.heard[OSN_NODE_UPDATED];
            EXPECT(twin.heard == twin.expected);
        }
        const Twin &asked = any();
        compare_conversions(asked.ogre, asked.node);
        compare_transforms(asked.ogre, asked.node);
        compare_family(asked.ogre, asked.node);
    }
};

START_TEST(random_operations_give_ogres_values) {
    Forest forest(_i + 1);
    for (int i = 0; i < STEPS; i++)
        forest.step(_i % 2);
}

} // namespace

extern "C" Suite *test_suite(void) {
    Suite *suite = suite_create("ogre_nodes");
    TCase *tests = tcase_create("nodes");
    tcase_set_timeout(tests, 120);
    tcase_add_loop_test(tests, random_operations_give_ogres_values, 0, 8);
    suite_add_tcase(suite, tests);
    add_track_tests(suite);
    return suite;
}
