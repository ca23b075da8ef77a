#include "base/os/thread.h"

#include "base/os/windows/system.h"

#include <process.h>

_Static_assert(sizeof(osn_mutex) == sizeof(SRWLOCK) &&
                   sizeof(osn_condition) == sizeof(CONDITION_VARIABLE),
               "thread.h stands in for these types");

bool osn_mutex_init(osn_mutex *mutex, osn_error *error) {
    (void)error;
    InitializeSRWLock((SRWLOCK *)mutex);
    return true;
}

void osn_mutex_destroy(osn_mutex *mutex) {
    (void)mutex;
}

void osn_mutex_lock(osn_mutex *mutex) {
    AcquireSRWLockExclusive((SRWLOCK *)mutex);
}

void osn_mutex_unlock(osn_mutex *mutex) {
    ReleaseSRWLockExclusive((SRWLOCK *)mutex);
}

bool osn_condition_init(osn_condition *condition, osn_error *error) {
    (void)error;
    InitializeConditionVariable((CONDITION_VARIABLE *)condition);
    return true;
}

void osn_condition_destroy(osn_condition *condition) {
    (void)condition;
}

void osn_condition_wait(osn_condition *condition, osn_mutex *mutex) {
    SleepConditionVariableSRW((CONDITION_VARIABLE *)condition, (SRWLOCK *)mutex, INFINITE, 0);
}

void osn_condition_wake_all(osn_condition *condition) {
    WakeAllConditionVariable((CONDITION_VARIABLE *)condition);
}

static unsigned __stdcall enter_thread(void *argument) {
    osn_thread *thread = argument;
    thread->run(thread->context);
    return 0;
}

bool osn_thread_start(osn_thread *thread, void (*run)(void *context), void *context,
                      osn_error *error) {
    thread->run = run;
    thread->context = context;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives the handle as a number
    thread->id = (HANDLE)_beginthreadex(NULL, 0, enter_thread, thread, 0, NULL);
    return thread->id || osn_fail(error, OSN_ERROR_MEMORY, "the system could not start a thread");
}

void osn_thread_join(osn_thread *thread) {
    WaitForSingleObject(thread->id, INFINITE);
    CloseHandle(thread->id);
}

void osn_thread_yield(void) {
    SwitchToThread();
}

const void *osn_thread_token(void) {
    return ULongToPtr(GetCurrentThreadId());
}

unsigned osn_processor_count(void) {
    DWORD count = GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
    return count > 0 ? count : 1;
}
