/* Detail levels: less work for a character that is far away or out of sight. A level changes only
 * how the character is evaluated. Its time, fades, events and root motion go on as at full detail.
 */
#ifndef OSSEIN_DETAIL_H
#define OSSEIN_DETAIL_H

#include <ossein/instance.h>

OSN_BEGIN_DECLS

/* Never changes, so any number of instances on any threads may share one. */
typedef struct osn_detail osn_detail;

enum { OSN_MAX_DETAIL_INTERVAL = 255 };

/* All zero is full detail. */
typedef struct osn_detail_options {
    /* Bones with a weight of 0 are dropped, unless they are roots or lie above a bone that is kept.
     * A dropped bone rests in its bind pose relative to its parent, whatever clips, manual bones
     * and modifiers say, and takes its parent's skinning matrix. The mask is copied. NULL keeps
     * all. */
    const osn_mask *bones;
    bool skip_modifiers; /* and solvers; manual bones still hold */

    /* The rest act on the calls that write matrices alone: osn_instance_evaluate, its relative
     * form, and crowds. A call that asks for transforms or a pose always evaluates. */

    /* Above 1, only every so-manyth call evaluates, and each call writes a blend of the last two
     * results. The matrices trail the clips by `interval` - 1 calls. Nodes are not blended. */
    unsigned interval;
    /* The calls between evaluations write nothing, in place of a blend, so pass the same matrices
     * each time. They then move in jumps, and an evaluation shows the present pose. */
    bool hold;
    bool unseen; /* nothing is evaluated or written, and nodes stay where they are */
    uint64_t reserved[4];
} osn_detail_options;

/* `options` may be NULL. Bones are kept by name, so the level fits other rigs too and outlasts a
 * reload; an instance with other bones than `rig` makes a copy for itself. */
OSN_API osn_detail *osn_detail_create(const osn_rig *rig, const osn_detail_options *options,
                                      osn_error *error);
OSN_API void osn_detail_release(osn_detail *detail);

/* The instance holds a reference to the level; NULL is full detail. Setting the level that it has
 * does nothing, so this may be called in every frame. After a change the next call evaluates.
 * Instances of one level with different phases then evaluate in different frames: pass each one's
 * place in the crowd.
 *
 * It allocates when a blended interval first needs room, two matrices for each kept bone, and keeps
 * that room. On failure the level stays as it was. It gives OSN_ERROR_BUSY during an evaluation. */
OSN_API bool osn_instance_set_detail(osn_instance *instance, const osn_detail *detail, size_t phase,
                                     osn_error *error);

OSN_END_DECLS
#endif
