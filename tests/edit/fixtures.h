/* Rigs for the editing tests. Poses come from the skeleton's own tree, which the tools do not use.
 */
#ifndef TEST_EDIT_FIXTURES_H
#define TEST_EDIT_FIXTURES_H

#include "support/support.h"

void add_bone_map_tests(TCase *tests);
void add_diff_tests(TCase *tests);
void add_ground_tests(TCase *tests);
void add_loop_tests(TCase *tests);
void add_merge_tests(TCase *tests);
void add_mesh_tests(TCase *tests);
void add_mirror_tests(TCase *tests);
void add_optimise_tests(TCase *tests);
void add_pairing_tests(TCase *tests);
void add_reduce_tests(TCase *tests);
void add_retarget_tests(TCase *tests);
void add_timing_tests(TCase *tests);
void add_transform_tests(TCase *tests);
void add_travel_tests(TCase *tests);
void add_trim_tests(TCase *tests);

osn_quat about_z(float degrees);

/* A key that moves along x and turns about z. */
osn_transform_key key_at(float time, float x, float degrees);

osn_track *add_keys(osn_animation *animation, int bone, const osn_transform_key *keys,
                    size_t count);
#define ADD_KEYS(animation, bone, ...)                            \
    add_keys(animation, bone, (osn_transform_key[]){__VA_ARGS__}, \
             sizeof((osn_transform_key[]){__VA_ARGS__}) / sizeof(osn_transform_key))

/* A chain along x, a bone for each letter of `names`, each `length` from the one before. `warnings`
 * may be NULL. */
osn_skeleton *make_chain(const char *names, float length, test_warnings *warnings);
osn_animation *add_clip(osn_skeleton *skeleton, const char *name, float length);

/* Eight bones with non-uniform scales, and three clips of 2 s with smooth keys at uneven times.
 * "plain" has a step, and keys outside its length and short of it; "own" and "other" have base key
 * frames, in "own" and in "plain". */
osn_skeleton *make_random_rig(uint64_t seed, int keys);
extern const char *const RANDOM_CLIPS[3];

/* A chain of `bones` whose tracks all have different key times, in a clip "noise". */
osn_skeleton *make_scattered_chain(int bones, int keys);

void set_after_last(osn_skeleton *skeleton, osn_after_last rule);

/* Leaves the tree in the pose; a NULL `clip` is the bind pose. */
void play(osn_skeleton *skeleton, const char *clip, float time);
osn_transform bone_now(osn_skeleton *skeleton, const char *bone);
osn_vec3 place_at(osn_skeleton *skeleton, const char *clip, float time, const char *bone);

/* How far apart, at worst, the two put a bone of the same name or a point `skin` from it. */
float worst_gap(osn_skeleton *a, osn_skeleton *b, const char *clip, int steps, float skin);

size_t count_keys(const osn_skeleton *skeleton);

/* A progress callback that cancels once `user`, an int, has counted down to 0. */
bool cancel_later(void *user, size_t done, size_t total);

/* For allocation sweeps: runs `edit` on a copy of `original` that has `options`, and if that fails
 * checks that the copy is as it was. */
bool try_edit(const osn_skeleton *original, const osn_options *options,
              bool (*edit)(osn_skeleton *skeleton, osn_error *error), osn_error *error);

#endif
