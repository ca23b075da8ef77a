/* Meshes for the skinning tests. Each has one submesh, so its vertices are target 1. */
#ifndef TEST_SKINNING_FIXTURES_H
#define TEST_SKINNING_FIXTURES_H

#include "support/support.h"

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

enum { TARGET = 1, RANDOM_BONES = 24, RANDOM_VERTICES = 701, RANDOM_POSES = 3 };
#define RANDOM_NAMES "abcdefghijklmnopqrstuvwx"

/* Vertex i lies at (i, 1, 0), with the normal (0, 0, 1). */
osn_mesh *test_row_mesh(size_t count, const osn_options *options);
void test_assign(osn_mesh *mesh, const osn_bone_assignment *assignments, size_t count);

/* A pose that moves one vertex. `normal` may be NULL. */
void test_add_pose(osn_mesh *mesh, const char *name, uint32_t vertex, osn_vec3 offset,
                   const osn_vec3 *normal);
osn_animation *test_add_pose_clip(osn_mesh *mesh, const char *name, float length,
                                  const osn_pose_key *keys, size_t count);
osn_animation *test_add_morph_clip(osn_mesh *mesh, const char *name, float length,
                                   const osn_morph_key *keys, size_t count);

/* Root bones at the origin, one for each letter of `names`. Over 2 s, "move" takes bone i to
 * z = 2 (i + 1). */
osn_skeleton *test_letter_skeleton(const char *names, const osn_options *options);
/* The mesh holds the only reference to what this returns. */
osn_skeleton *test_link_letters(osn_mesh *mesh, const char *names, const osn_options *options);
void test_add_bone_keys(osn_animation *animation, int bone, const osn_transform_key *keys,
                        size_t count);

/* Unit normals and tangents, and runs of weights of every kind that the kernels tell apart: rigid,
 * shared by neighbours, scattered, too many, doubled, tied, zero and absent. The clip "morph" has
 * two keys, at 0 and 1. */
osn_mesh *test_random_mesh(test_random *random, const osn_options *options);
void test_random_matrices(test_random *random, bool scaled, osn_matrix matrices[RANDOM_BONES]);

osn_entity *test_entity(osn_mesh *mesh, uint32_t influences, osn_skin_method method);
osn_state *test_play(osn_entity *entity, const char *name, float time, float weight);
void test_update(osn_entity *entity, const osn_matrix *matrices, size_t count);

/* One vertex of the last update. */
osn_vec3 test_position(const osn_entity *entity, size_t vertex);
osn_vec3 test_normal(const osn_entity *entity, size_t vertex);

osn_matrix test_shift(float x, float y, float z);

#endif
