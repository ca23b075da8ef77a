/* Threads and locks. */
#ifndef OSN_BASE_OS_THREAD_H
#define OSN_BASE_OS_THREAD_H

#include "base/env.h"

#ifdef _WIN32
/* As SRWLOCK, CONDITION_VARIABLE and HANDLE are, which keeps windows.h's macros out of our code. */
typedef void *osn_mutex, *osn_condition, *osn_thread_id;
#define OSN_MUTEX_INITIALISER NULL
#else
#include <pthread.h>

typedef pthread_mutex_t osn_mutex;
typedef pthread_cond_t osn_condition;
typedef pthread_t osn_thread_id;
#define OSN_MUTEX_INITIALISER PTHREAD_MUTEX_INITIALIZER
#endif

typedef struct osn_thread {
    osn_thread_id id;
    void (*run)(void *context);
    void *context;
} osn_thread;

OSN_INTERNAL bool osn_mutex_init(osn_mutex *mutex, osn_error *error);
OSN_INTERNAL void osn_mutex_destroy(osn_mutex *mutex);
OSN_INTERNAL void osn_mutex_lock(osn_mutex *mutex);
OSN_INTERNAL void osn_mutex_unlock(osn_mutex *mutex);

OSN_INTERNAL bool osn_condition_init(osn_condition *condition, osn_error *error);
OSN_INTERNAL void osn_condition_destroy(osn_condition *condition);
OSN_INTERNAL void osn_condition_wait(osn_condition *condition, osn_mutex *mutex);
OSN_INTERNAL void osn_condition_wake_all(osn_condition *condition);

/* `thread` must stay where it is until it is joined. */
OSN_INTERNAL bool osn_thread_start(osn_thread *thread, void (*run)(void *context), void *context,
                                   osn_error *error);
OSN_INTERNAL void osn_thread_join(osn_thread *thread);
OSN_INTERNAL void osn_thread_yield(void);

/* Differs between any two running threads, and is never NULL. */
OSN_INTERNAL const void *osn_thread_token(void);

OSN_INTERNAL unsigned osn_processor_count(void);

#endif
