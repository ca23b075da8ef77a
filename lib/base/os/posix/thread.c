#include "base/os/thread.h"

#include "base/report.h"

#include <sched.h>
#include <unistd.h>

bool osn_mutex_init(osn_mutex *mutex, osn_error *error) {
    return pthread_mutex_init(mutex, NULL) == 0 ||
           osn_fail(error, OSN_ERROR_MEMORY, "the system could not make a lock");
}

void osn_mutex_destroy(osn_mutex *mutex) {
    pthread_mutex_destroy(mutex);
}

void osn_mutex_lock(osn_mutex *mutex) {
    pthread_mutex_lock(mutex);
}

void osn_mutex_unlock(osn_mutex *mutex) {
    pthread_mutex_unlock(mutex);
}

bool osn_condition_init(osn_condition *condition, osn_error *error) {
    return pthread_cond_init(condition, NULL) == 0 ||
           osn_fail(error, OSN_ERROR_MEMORY, "the system could not make a condition variable");
}

void osn_condition_destroy(osn_condition *condition) {
    pthread_cond_destroy(condition);
}

void osn_condition_wait(osn_condition *condition, osn_mutex *mutex) {
    pthread_cond_wait(condition, mutex);
}

void osn_condition_wake_all(osn_condition *condition) {
    pthread_cond_broadcast(condition);
}

static void *enter_thread(void *argument) {
    osn_thread *thread = argument;
    thread->run(thread->context);
    return NULL;
}

bool osn_thread_start(osn_thread *thread, void (*run)(void *context), void *context,
                      osn_error *error) {
    thread->run = run;
    thread->context = context;
    return pthread_create(&thread->id, NULL, enter_thread, thread) == 0 ||
           osn_fail(error, OSN_ERROR_MEMORY, "the system could not start a thread");
}

void osn_thread_join(osn_thread *thread) {
    pthread_join(thread->id, NULL);
}

void osn_thread_yield(void) {
    sched_yield();
}

const void *osn_thread_token(void) {
    static _Thread_local char token;
    return &token;
}

unsigned osn_processor_count(void) {
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 0 ? (unsigned)count : 1;
}
