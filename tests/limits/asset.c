#include "limits/asset.h"

#ifndef _WIN32
#include <sys/resource.h>
#endif

/* Sanitizers reserve terabytes of addresses, so nothing runs under a cap on those. */
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define TEST_SANITIZED 1
#elif defined(__has_feature)
#define TEST_SANITIZED (__has_feature(address_sanitizer) || __has_feature(thread_sanitizer))
#else
#define TEST_SANITIZED 0
#endif

static osn_error error;

bool try_reading(asset *read, const void *data, size_t size, const osn_options *options,
                 osn_error *failure) {
    *read = (asset){0};
    if (osn_file_identify(data, size).kind == OSN_FILE_MESH)
        read->mesh = osn_mesh_read(data, size, "t", options, failure);
    else
        read->skeleton = osn_skeleton_read(data, size, "t", options, failure);
    return read->mesh || read->skeleton;
}

asset read_asset(const void *data, size_t size, const osn_options *options) {
    asset read;
    ASSERT_OK(try_reading(&read, data, size, options, &error));
    return read;
}

osn_bytes write_asset(asset written, osn_write_options options) {
    osn_bytes bytes = {0};
    ASSERT_OK(written.mesh ? osn_mesh_write(written.mesh, &options, &bytes, &error)
                           : osn_skeleton_write(written.skeleton, &options, &bytes, &error));
    return bytes;
}

void release_asset(asset ended) {
    osn_skeleton_release(ended.skeleton);
    osn_mesh_release(ended.mesh);
}

void assert_same_bytes(osn_bytes got, const osn_bytes *wanted) {
    ck_assert_msg(got.size == wanted->size && memcmp(got.data, wanted->data, got.size) == 0,
                  "got\n%.1500s\nwanted\n%.1500s", got.data, wanted->data);
    osn_bytes_release(&got);
}

void cap_memory(void) {
#if !TEST_SANITIZED && !defined(_WIN32)
    const struct rlimit cap = {1 << 30, 1 << 30};
    ck_assert_int_eq(setrlimit(RLIMIT_AS, &cap), 0);
#endif
}
