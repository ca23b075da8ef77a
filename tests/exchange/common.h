/* What the tests of export and import share. All of it is freed when a test ends. */
#ifndef TEST_EXCHANGE_COMMON_H
#define TEST_EXCHANGE_COMMON_H

#include "cli/harness.h"
#include "formats/fixtures.h"
#include "support/rigs.h"

#include <ossein/exchange.h>

#define HALF_ROOT 0.70710678f

extern osn_error error;
extern osn_options options; /* they warn into `warnings` */
extern osn_skeleton *skeleton;
extern osn_mesh *mesh;
extern osn_import *imported;

#define ASSERT_WARNED(part) ck_assert_msg(strstr(warnings.text, part), "got: %s", warnings.text)
#define ASSERT_NO_WARNING() ck_assert_msg(!warnings.count, "got: %s", warnings.text)

void add_export_files(TCase *tests);
void add_export_materials(TCase *tests);
void add_export_mesh(TCase *tests);
void add_export_motion(TCase *tests);
void add_import_bvh(TCase *tests);
void add_import_fbx_meshes(TCase *tests);
void add_import_fbx_motion(TCase *tests);
void add_import_gltf_forms(TCase *tests);
void add_import_samples(TCase *tests);
void add_import_collada(TCase *tests);
void add_import_files(TCase *tests);
void add_import_gltf_keys(TCase *tests);
void add_import_gltf_rig(TCase *tests);
void add_commands(TCase *tests);

/* These replace `imported`, `skeleton` and `mesh`, and start the warnings anew. */
bool import_bytes(const void *data, size_t size);
bool import_text(const char *text);
bool import_path(const char *path);

/* In model space, with `clip` played alone, or with NULL in the bind pose. */
osn_vec3 bone_at(const char *bone, const char *clip, float time);
osn_vec3 vertex_at(int target, size_t vertex, const char *clip, float time);

float clip_length(const char *clip);

/* arm.c. Every format's fixture is this arm: a bone at the origin, another at (1, 0, 0), and a
 * triangle with (0, 0, 0) on the first, (2, 0, 0) on the second and (1, 1, 0) half on each. */
extern const char arm_collada[], arm_bvh[];

/* Sets `skeleton`, with bones "b0" and "b1" and no clips, and `mesh`. */
osn_geometry *make_arm(void);

/* A submesh of `mesh` with vertices of its own. */
osn_submesh *add_submesh(const char *material, const float *positions, size_t count);

#endif
