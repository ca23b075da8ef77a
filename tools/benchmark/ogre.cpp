// Ogre, without a render system.
#include "work.hpp"

#include <Ogre.h>
#include <OgreDefaultHardwareBufferManager.h>

#include <cstring>

namespace {

struct PlainMaterials : Ogre::MeshSerializerListener {
    void processMaterialName(Ogre::Mesh *, Ogre::String *name) override {
        *name = "BaseWhite";
    }
    void processSkeletonName(Ogre::Mesh *, Ogre::String *) override {}
    void processMeshCompleted(Ogre::Mesh *) override {}
};

// Ogre cannot shut down without a render system, so its singletons are never destroyed.
Ogre::Root &start_ogre(const Work &work) {
    static Ogre::Root *root = [&] {
        static auto *logs = new Ogre::LogManager;
        logs->createLog("", true, false, true);
        auto *made = new Ogre::Root("", "", "");
        [[maybe_unused]] static auto *buffers = new Ogre::DefaultHardwareBufferManager;
        static PlainMaterials materials;
        Ogre::MaterialManager::getSingleton().initialise();
        Ogre::MeshManager::getSingleton().setListener(&materials);
        Ogre::ResourceGroupManager::getSingleton().addResourceLocation(work.folder, "FileSystem",
                                                                       Ogre::RGN_DEFAULT);
        return made;
    }();
    return *root;
}

Ogre::SkeletonPtr load_skeleton(const Work &work) {
    start_ogre(work);
    return Ogre::static_pointer_cast<Ogre::Skeleton>(
        Ogre::SkeletonManager::getSingleton().load(Work::SKELETON_FILE, Ogre::RGN_DEFAULT));
}

void enable(const Work &work, size_t instance, Ogre::AnimationStateSet &states) {
    for (size_t play = 0; play < work.plays.size(); play++) {
        Ogre::AnimationState *state = states.getAnimationState(work.plays[play].clip);
        state->setTimePosition(work.start_time(instance, play));
        state->setWeight(work.plays[play].weight);
        state->setEnabled(true);
    }
}

void advance(Ogre::AnimationStateSet &states) {
    for (Ogre::AnimationState *state : states.getEnabledAnimationStates())
        state->addTime(STEP);
}

class OgreRunner : public Runner {
  protected:
    explicit OgreRunner(const Work &given) : work(given), skeleton(load_skeleton(work)) {
        rules.wrap = OGRE_VERSION_MAJOR < 13;
        for (const Play &play : work.plays)
            skeleton->getAnimation(play.clip)->setInterpolationMode(
                work.spline ? Ogre::Animation::IM_SPLINE : Ogre::Animation::IM_LINEAR);
    }

    Work work;
    Ogre::SkeletonPtr skeleton;
};

class Poses : public OgreRunner {
  public:
    explicit Poses(const Work &given)
        : OgreRunner(given), states(work.instances), bones(work.bones()),
          matrices(work.instances * bones) {
        for (size_t i = 0; i < work.instances; i++) {
            instances.push_back(std::make_unique<Ogre::SkeletonInstance>(skeleton));
            instances[i]->load();
            instances[i]->_initAnimationState(&states[i]);
            enable(work, i, states[i]);
        }
    }

    void frame() override {
        for (size_t i = 0; i < instances.size(); i++) {
            advance(states[i]);
            instances[i]->setAnimationState(states[i]);
            instances[i]->_getBoneMatrices(&matrices[i * bones]);
        }
    }

    std::vector<osn_vec3> result(size_t instance) override {
        return probe(work, [&](size_t bone) {
            osn_matrix matrix;
            std::memcpy(&matrix, matrices[instance * bones + bone][0], sizeof matrix);
            return matrix;
        });
    }

  private:
    std::vector<std::unique_ptr<Ogre::SkeletonInstance>> instances;
    std::vector<Ogre::AnimationStateSet> states;
    size_t bones;
    std::vector<Ogre::Affine3> matrices;
};

class Skins : public OgreRunner {
  public:
    explicit Skins(const Work &given) : OgreRunner(given), root(start_ogre(work)) {
        Ogre::SceneManager *scene = root.createSceneManager();
        for (size_t i = 0; i < work.instances; i++) {
            Ogre::Entity *entity = scene->createEntity(Work::MESH_FILE);
            scene->getRootSceneNode()->attachObject(entity);
            entity->addSoftwareAnimationRequest(true);
            enable(work, i, *entity->getAllAnimationStates());
            entities.push_back(entity);
        }
    }

    void frame() override {
        root._fireFrameRenderingQueued();
        for (Ogre::Entity *entity : entities) {
            advance(*entity->getAllAnimationStates());
            entity->_updateAnimation();
        }
    }

    std::vector<osn_vec3> result(size_t instance) override {
        std::vector<osn_vec3> points;
        Ogre::Entity *entity = entities[instance];
        if (entity->getMesh()->sharedVertexData)
            read_positions(*entity->_getSkelAnimVertexData(), points);
        for (Ogre::SubEntity *part : entity->getSubEntities())
            if (!part->getSubMesh()->useSharedVertices)
                read_positions(*part->_getSkelAnimVertexData(), points);
        return points;
    }

  private:
    static void read_positions(const Ogre::VertexData &data, std::vector<osn_vec3> &points) {
        const Ogre::VertexElement *element =
            data.vertexDeclaration->findElementBySemantic(Ogre::VES_POSITION);
        const auto &buffer = data.vertexBufferBinding->getBuffer(element->getSource());
        for (size_t vertex = data.vertexStart; vertex < data.vertexStart + data.vertexCount;
             vertex++)
            buffer->readData(vertex * buffer->getVertexSize() + element->getOffset(),
                             sizeof(osn_vec3), &points.emplace_back());
    }

    Ogre::Root &root;
    std::vector<Ogre::Entity *> entities;
};

} // namespace

std::unique_ptr<Runner> make_ogre(const Work &work) {
    if (work.bones() > OGRE_MAX_NUM_BONES)
        return nullptr;
    if (work.mesh)
        return std::make_unique<Skins>(work);
    return std::make_unique<Poses>(work);
}

std::string ogre_version() {
    return std::to_string(OGRE_VERSION_MAJOR) + "." + std::to_string(OGRE_VERSION_MINOR);
}

void ogre_load_skeleton(const Work &work) {
    Ogre::SkeletonPtr skeleton = load_skeleton(work);
    Ogre::SkeletonManager::getSingleton().remove(skeleton);
}
