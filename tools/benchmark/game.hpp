// A game's character: what it does in a frame beyond one clip, and the names that it does it with.
#pragma once

#include "work.hpp"

#include <array>

enum Feature : unsigned {
    LAYERS = 1,      // two clips mixed, a third over the upper body, and an event
    ROOT_MOTION = 2, // along the ground, and about the vertical
    SOLVERS = 4,     // two legs that reach, and a head that aims
    SWORD = 8,       // one bone's place is read
    TRANSFORMS = 16, // model-space transforms in place of skinning matrices
    SHEAR = 32       // matrix inheritance, on a clip with non-uniform scale
};

struct Leg {
    const char *upper, *middle, *end;
    osn_vec3 target;
};

struct Character {
    std::array<const char *, 3> clips; // the second has the event, and the third is masked
    const char *shear_clip;
    const char *root, *upper_body, *head, *hand;
    osn_vec3 gaze;
    std::array<Leg, 2> legs;
};

constexpr float EVENT_TIME = 0.3f;

// What one character has done, for comparing runtimes.
struct Outcome {
    std::function<osn_matrix(size_t)> matrix_of; // skinning matrices, by handle
    osn_vec3 sword, travelled;
    size_t events;
};

// Points that show it. Runtimes roll a solved limb differently, so such a limb gives only its end,
// and the head a point ahead of it.
std::vector<osn_vec3> probe_character(const Work &work, const Outcome &outcome);

std::unique_ptr<Runner> make_ossein_character(const Work &work, const Rules &rules);
std::unique_ptr<Runner> make_ozz_character(const Work &work);
