/* The walker, and what an editor makes of it. All of it is freed when a test ends. */
#ifndef TEST_EDIT_FIT_EDITOR_H
#define TEST_EDIT_FIT_EDITOR_H

#include "edit/fixtures.h"

extern osn_error error;
extern test_warnings warnings;
extern osn_fit_model original, edited, fitted;

/* The parts that the last fit did not keep, as "new tail;changed walk;". */
extern char changes[1024];

void add_fit_clip_tests(TCase *tests);
void add_fit_mesh_tests(TCase *tests);
void add_fit_shape_tests(TCase *tests);

osn_fit_model load_walker(void);

/* Makes `edited` of `model`, which it releases: the bones in reverse order below an "Armature",
 * each with other axes, the clips sampled at whole frames and renamed as by FBX. An odd `seed` also
 * gives centimetres with z up. */
void edit(osn_fit_model model, uint64_t seed, float frame_rate);

/* `options` may be NULL. */
bool fit(const osn_fit_options *options);

/* How far apart, at worst, the skinning of two skeletons puts points near the walker. */
float skinning_gap(osn_skeleton *a, const char *clip_a, osn_skeleton *b, const char *clip_b,
                   float time);

bool same_file(osn_fit_model a, osn_fit_model b);

#endif
