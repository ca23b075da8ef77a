/* What comparing skeletons and comparing meshes share. */
#ifndef OSN_EDIT_DIFF_H
#define OSN_EDIT_DIFF_H

#include "base/report.h"
#include "base/text/number.h"

#include <ossein/diff.h>

typedef struct osn_differ {
    const osn_env *env;
    osn_diff_options options; /* with the tolerance filled in */
    size_t count;
} osn_differ;

/* `size` is the first model's. */
bool osn_differ_init(osn_differ *differ, const osn_env *env, const osn_diff_options *options,
                     float size, osn_error *error);

void osn_differ_tell(osn_differ *differ, osn_difference_kind kind, const char *name, float amount,
                     const char *format, ...) OSN_PRINTF(5, 6);

/* Tells of a difference in presence or length. Either may be NULL; returns whether neither is. */
bool osn_differ_pair_animations(osn_differ *differ, const char *name, const osn_animation *a,
                                const osn_animation *b);

/* Three significant digits, for messages. */
osn_number_text osn_rough_text(float value);

/* The largest gap so far, and where it was. A gap that is NaN counts as infinite. */
typedef struct osn_worst {
    float gap, time;
    size_t index;
} osn_worst;
void osn_worst_update(osn_worst *worst, float gap, float time, size_t index);

/* Whether two file names are the same but for an ending of .xml. NULL is a name too. */
bool osn_same_file_name(const char *a, const char *b);

/* The vertices of one target. Either may be NULL. */
bool osn_diff_geometry(osn_differ *differ, int target, const osn_geometry *a, const osn_geometry *b,
                       osn_error *error);

/* What has no length, such as a normal, a weight or an influence, may differ by this much. */
#define OSN_UNIT_TOLERANCE 1e-4f

#endif
