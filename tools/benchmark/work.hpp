// What the runtimes are asked to do, and how each is driven.
#pragma once

#include <ossein/ossein.h>

#include <functional>
#include <memory>
#include <string>
#include <vector>

constexpr float STEP = 1.0f / 60;

using SkeletonPtr = std::shared_ptr<osn_skeleton>;
using MeshPtr = std::shared_ptr<osn_mesh>;
using AnimsetPtr = std::shared_ptr<osn_animset>;
using InstancePtr = std::unique_ptr<osn_instance, void (*)(osn_instance *)>;

// Throws the error's message unless `done`.
void need(bool done, const osn_error &error);
SkeletonPtr own(osn_skeleton *skeleton, const osn_error &error);

struct Play {
    std::string clip;
    float weight = 1;
};

enum class Motion { forward, backward, seeking };

struct Character;

struct Work {
    SkeletonPtr skeleton; // without links
    MeshPtr mesh;         // for skinning
    std::string folder;   // holds both as binary files, under the names below
    std::vector<Play> plays;
    size_t instances = 1000;
    bool spline = false;
    float tolerance = 0; // in model units, for Ossein's packed clips and for ACL

    // For the game's rows: see game.hpp.
    const Character *character = nullptr;
    unsigned features = 0;

    // These are for Ossein alone.
    Motion motion = Motion::forward;
    bool packed = false, masked = false;
    unsigned threads = 1;

    static constexpr const char *SKELETON_FILE = "subject.skeleton", *MESH_FILE = "subject.mesh";

    size_t bones() const;
    size_t vertices() const;
    float model_size() const; // the diagonal of the box around the bind pose
    int bone(const char *name) const;
    bool lies_under(int handle, const char *name) const; // or is that bone
    size_t most_keys(size_t play) const;                 // in any track, and at least 2
    const osn_animation *clip(size_t play) const;
    float start_time(size_t instance, size_t play) const;
};

// Where a peer's rules differ from Ogre 14's, Ossein is set to match before they are compared.
struct Rules {
    bool wrap = false;
    bool matrices_and_means = false; // matrix inheritance, and blending by weighted mean
    double tolerance = 1e-4;
};

class Runner {
  public:
    virtual ~Runner() = default;
    // Advances every instance by STEP, and writes each one's matrices or vertices.
    virtual void frame() = 0;
    // Points that show one instance's result: its vertices, or probes through its matrices.
    virtual std::vector<osn_vec3> result(size_t instance) = 0;

    Rules rules;
    size_t instance_bytes = 0, clip_bytes = 0; // 0 if not known
};

// Each bone's binding position and three points near it, moved by its matrix.
std::vector<osn_vec3> probe(const Work &work, const std::function<osn_matrix(size_t)> &matrix_of);

// A clip's transform for a bone, relative to its parent, for peers whose keys are not offsets.
osn_transform local_at(const Work &work, size_t play, int bone, float time);

// The times of each instance's states, for peers that keep none.
class Clock {
  public:
    explicit Clock(const Work &work);
    void advance();
    std::vector<std::vector<float>> times; // by play, then by instance
    std::vector<float> lengths;
};

// Writes the bytes of the clips that the work plays.
AnimsetPtr make_animset(const Work &work, const Rules &rules, size_t &clip_bytes);

// A peer's maker gives null for work that it cannot do.
std::unique_ptr<Runner> make_ossein(const Work &work, const Rules &rules = {});
std::unique_ptr<Runner> make_sorted_skinner(const Work &work);
std::unique_ptr<Runner> make_ogre(const Work &work);
std::unique_ptr<Runner> make_ozz(const Work &work);
std::unique_ptr<Runner> make_marrow(const Work &work);
std::unique_ptr<Runner> make_acl(const Work &work);

std::string ogre_version();
void ogre_load_skeleton(const Work &work);
