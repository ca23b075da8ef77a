/* Many instances in one call, on the host's job system or a small pool of our own. */
#ifndef OSSEIN_CROWD_H
#define OSSEIN_CROWD_H

#include <ossein/instance.h>

OSN_BEGIN_DECLS

typedef struct osn_pool osn_pool;

/* Does the items from `first` up to, but not including, `end`. */
typedef void osn_task_fn(void *context, size_t first, size_t end);

/* Must call `task` on ranges that cover 0 to `count` exactly once, on any threads, and return when
 * all have finished. */
typedef void osn_parallel_for_fn(void *user, size_t count, osn_task_fn *task, void *context);

typedef struct osn_crowd_member {
    osn_instance *instance;
    osn_matrix *matrices;
    size_t capacity;
} osn_crowd_member;

typedef struct osn_crowd_options {
    float seconds;                     /* unless 0, advance each instance by this first */
    osn_parallel_for_fn *parallel_for; /* NULL works on the calling thread */
    void *parallel_for_user;
    uint64_t reserved[4];
} osn_crowd_options;

/* Gives each member what osn_instance_advance and osn_instance_evaluate would, bit for bit, however
 * the work is split. Members may play anything, on any skeleton, but no instance may appear twice,
 * and with several threads none may hang from another's bones or share a parent node that has not
 * been updated. False if `seconds` is not finite, when nothing is done, or if some member cannot
 * advance or has too small a capacity, when the others are still written. */
OSN_API bool osn_crowd_evaluate(const osn_crowd_member *members, size_t count,
                                const osn_crowd_options *options);

/* The same, but each member advances by its own item of `steps`, in place of the options' seconds.
 * A step of 0 pauses the member, which then has no root motion in this frame. A member whose step
 * is not finite cannot advance. With NULL `steps` this is osn_crowd_evaluate. */
OSN_API bool osn_crowd_evaluate_steps(const osn_crowd_member *members, const float *steps,
                                      size_t count, const osn_crowd_options *options);

/* `threads` counts the caller's own; 0 means one for each processor. */
OSN_API osn_pool *osn_pool_create(unsigned threads, const osn_options *options, osn_error *error);
OSN_API void osn_pool_destroy(osn_pool *pool);

/* An osn_parallel_for_fn whose user is an osn_pool. One call at a time for each pool. */
OSN_API void osn_pool_parallel_for(void *pool, size_t count, osn_task_fn *task, void *context);

OSN_END_DECLS
#endif
