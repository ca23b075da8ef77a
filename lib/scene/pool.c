/* A small pool of threads for hosts without a job system. */
#include <ossein/crowd.h>

#include "base/os/thread.h"
#include "base/report.h"

#include <stdatomic.h>

enum { MOST_THREADS = 1024, YIELDS_BEFORE_SLEEP = 100 };

typedef struct job {
    osn_task_fn *task;
    void *context;
    size_t count, parts;
    atomic_size_t next;
} job;

struct osn_pool {
    osn_env env;
    osn_mutex mutex;
    osn_condition changed;
    job *current;
    uint64_t round;
    atomic_uint busy; /* changed under the mutex */
    unsigned worker_count;
    bool stopping;
    osn_thread workers[];
};

/* Shares shrink with what is left, so that the threads finish together. */
static void take_shares(job *work) {
    for (size_t first = atomic_load(&work->next); first < work->count;) {
        size_t end = first + (work->count - first - 1) / work->parts + 1;
        if (!atomic_compare_exchange_weak(&work->next, &first, end))
            continue;
        work->task(work->context, first, end);
        first = end;
    }
}

static void serve(void *context) {
    osn_pool *pool = context;
    osn_mutex_lock(&pool->mutex);
    for (uint64_t served = 0; !pool->stopping;) {
        job *work = pool->current;
        if (!work || served == pool->round) {
            osn_condition_wait(&pool->changed, &pool->mutex);
            continue;
        }
        served = pool->round;
        pool->busy++;
        osn_mutex_unlock(&pool->mutex);
        take_shares(work);
        osn_mutex_lock(&pool->mutex);
        if (!--pool->busy && !pool->current)
            osn_condition_wake_all(&pool->changed);
    }
    osn_mutex_unlock(&pool->mutex);
}

void osn_pool_parallel_for(void *pool, size_t count, osn_task_fn *task, void *context) {
    osn_pool *self = pool;
    job work = {task, context, count, 4 * ((size_t)self->worker_count + 1), 0};
    osn_mutex_lock(&self->mutex);
    self->current = &work;
    self->round++;
    osn_condition_wake_all(&self->changed);
    osn_mutex_unlock(&self->mutex);
    take_shares(&work);
    /* The others are about to finish, and waking from sleep would take longer. */
    for (int yields = 0; yields < YIELDS_BEFORE_SLEEP && atomic_load(&self->busy); yields++)
        osn_thread_yield();
    osn_mutex_lock(&self->mutex);
    self->current = NULL;
    while (self->busy)
        osn_condition_wait(&self->changed, &self->mutex);
    osn_mutex_unlock(&self->mutex);
}

static osn_pool *allocate_pool(const osn_env *env, unsigned workers, osn_error *error) {
    osn_pool *pool = osn_alloc_zero(env, 1, sizeof *pool + workers * sizeof(osn_thread), error);
    if (pool && osn_mutex_init(&pool->mutex, error)) {
        pool->env = *env;
        if (osn_condition_init(&pool->changed, error))
            return pool;
        osn_mutex_destroy(&pool->mutex);
    }
    osn_free(env, pool);
    return NULL;
}

osn_pool *osn_pool_create(unsigned threads, const osn_options *options, osn_error *error) {
    if (threads > MOST_THREADS) {
        osn_error_set(error, OSN_ERROR_LIMIT, "a pool has at most %d threads", MOST_THREADS);
        return NULL;
    }
    osn_env env = osn_env_make(options);
    unsigned workers = (threads ? threads : osn_processor_count()) - 1;
    osn_pool *pool = allocate_pool(&env, workers, error);
    for (; pool && pool->worker_count < workers; pool->worker_count++) {
        if (!osn_thread_start(&pool->workers[pool->worker_count], serve, pool, error)) {
            osn_pool_destroy(pool);
            return NULL;
        }
    }
    return pool;
}

void osn_pool_destroy(osn_pool *pool) {
    if (!pool)
        return;
    osn_mutex_lock(&pool->mutex);
    pool->stopping = true;
    osn_condition_wake_all(&pool->changed);
    osn_mutex_unlock(&pool->mutex);
    for (unsigned i = 0; i < pool->worker_count; i++)
        osn_thread_join(&pool->workers[i]);
    osn_condition_destroy(&pool->changed);
    osn_mutex_destroy(&pool->mutex);
    osn_free(&pool->env, pool);
}
