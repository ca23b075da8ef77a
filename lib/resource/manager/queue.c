/* Work in the background. Jobs for one resource run in the order they were queued. */
#include "base/report.h"
#include "resource/manager/manager.h"

typedef struct osn_job {
    struct osn_job *next;
    osn_resource resource;
    osn_action action;
} osn_job;

static bool is_taken(const osn_manager *manager, osn_resource resource) {
    for (size_t i = 0; i < manager->worker_count; i++)
        if (manager->workers[i].working_on == resource)
            return true;
    return false;
}

static osn_job *take_job_locked(osn_manager *manager) {
    osn_job *before = NULL, *job = manager->first_job;
    while (job && is_taken(manager, job->resource)) {
        before = job;
        job = job->next;
    }
    if (job) {
        *(before ? &before->next : &manager->first_job) = job->next;
        if (!job->next)
            manager->last_job = before;
    }
    return job;
}

static bool loads(osn_action action) {
    return action == OSN_PREPARE || action == OSN_LOAD;
}

static void work(void *context) {
    osn_worker *worker = context;
    osn_manager *manager = worker->manager;
    osn_mutex_lock(&manager->lock);
    while (!manager->stopping) {
        osn_job *job = take_job_locked(manager);
        if (!job) {
            osn_condition_wait(&manager->changed, &manager->lock);
            continue;
        }
        worker->working_on = job->resource;
        osn_mutex_unlock(&manager->lock);
        osn_manager_apply(manager, job->resource, job->action, NULL);
        osn_mutex_lock(&manager->lock);
        osn_record *record = osn_record_at_locked(manager, job->resource);
        if (record)
            record->queued -= loads(job->action);
        osn_free(&manager->env, job);
        worker->working_on = 0;
        manager->unfinished_jobs--;
        osn_condition_wake_all(&manager->changed);
    }
    osn_mutex_unlock(&manager->lock);
}

/* Starts one more if all are busy, leaving a processor to the host. False if there is none. */
static bool have_worker_locked(osn_manager *manager, osn_error *error) {
    size_t count = manager->worker_count;
    if (count && (count > manager->unfinished_jobs || count == OSN_MOST_WORKERS ||
                  count + 1 >= osn_processor_count()))
        return true;
    osn_worker *worker = &manager->workers[count];
    worker->manager = manager;
    manager->worker_count += osn_thread_start(&worker->thread, work, worker, count ? NULL : error);
    return manager->worker_count > 0;
}

static bool queue_locked(osn_manager *manager, osn_resource resource, osn_action action,
                         osn_error *error) {
    osn_record *record = osn_record_at_locked(manager, resource);
    if (!record)
        return osn_fail(error, OSN_ERROR_NOT_FOUND, "no resource has that handle");
    if (manager->stopping)
        return osn_fail(error, OSN_ERROR_CANCELLED, "the manager is being destroyed");
    osn_job *job = osn_alloc(&manager->env, 1, sizeof *job, error);
    if (!job || !have_worker_locked(manager, error)) {
        osn_free(&manager->env, job);
        return false;
    }
    *job = (osn_job){NULL, resource, action};
    *(manager->last_job ? &manager->last_job->next : &manager->first_job) = job;
    manager->last_job = job;
    manager->unfinished_jobs++;
    record->queued += loads(action);
    osn_condition_wake_all(&manager->changed);
    return true;
}

bool osn_manager_queue(osn_manager *manager, osn_resource resource, osn_action action,
                       osn_error *error) {
    if (!osn_check_action(action, error))
        return false;
    osn_mutex_lock(&manager->lock);
    bool ok = queue_locked(manager, resource, action, error);
    osn_mutex_unlock(&manager->lock);
    return ok;
}

void osn_manager_wait(osn_manager *manager) {
    osn_mutex_lock(&manager->lock);
    while (manager->unfinished_jobs)
        osn_condition_wait(&manager->changed, &manager->lock);
    osn_mutex_unlock(&manager->lock);
}

void osn_queue_stop(osn_manager *manager) {
    osn_mutex_lock(&manager->lock);
    manager->stopping = true;
    osn_condition_wake_all(&manager->changed);
    osn_mutex_unlock(&manager->lock);
    for (size_t i = 0; i < manager->worker_count; i++)
        osn_thread_join(&manager->workers[i].thread);
    while (manager->first_job) {
        osn_job *job = manager->first_job;
        manager->first_job = job->next;
        osn_free(&manager->env, job);
    }
}
