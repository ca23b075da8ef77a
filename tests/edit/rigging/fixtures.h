#ifndef TEST_RIGGING_FIXTURES_H
#define TEST_RIGGING_FIXTURES_H

#include "support/support.h"

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof *(array)))

void add_anatomy_tests(TCase *tests);
void add_armature_tests(TCase *tests);
void add_marks_tests(TCase *tests);
void add_weigh_tests(TCase *tests);

/* From the text of a file called "m". NULL if either step fails. */
osn_armature *armature_of(const char *text, size_t size, const osn_options *options,
                          osn_error *error);

/* Adds a bone of one thickness, named by its handle. */
int add_rod(osn_armature *armature, int parent, osn_vec3 head, osn_vec3 tail, float radius);

/* data/hound.marks, which the caller releases. */
osn_bytes load_hound_marks(void);

#endif
