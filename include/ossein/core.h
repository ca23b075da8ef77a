/* Errors, options and the rules that hold in every header.
 *
 * Ownership. What a _create, _clone, _read, _load or _open call returns is the caller's, who ends
 * it with the type's _destroy or _release; both accept NULL. Any other pointer returned is borrowed
 * from the object that was asked, and lasts until that object is edited or ends, unless the
 * function says otherwise. Strings, arrays and options passed in are copied.
 *
 * Failure. A function that takes an osn_error, which comes last and may be NULL, fails by returning
 * false, NULL or OSN_NO_BONE; its objects are then as they were. One that returns bool without an
 * osn_error refuses what is not finite or out of range, and whatever else it says. One that takes a
 * `capacity` returns the size that it needs: compare the two, since it may have written nothing.
 * The library never prints, exits or aborts.
 *
 * Look-ups. A state, a clip, an animation or a bone that was sought by name may be passed straight
 * on. If it was not found, or an index is out of range, a getter returns NULL, zero or the identity
 * and any other call fails. Other pointers must not be NULL unless the function allows it.
 *
 * Units and spaces. Times are in seconds, angles in radians, and lengths in the model's own units.
 * Axes are right-handed, and no axis is up unless a function says so. Model space is that of the
 * mesh's vertices. A skinning matrix takes a vertex from the bind pose to the animated pose, both
 * in model space. Arrays of bones are in the order of their handles.
 *
 * Threads. Any number of threads may pass one object as a const pointer. A function that takes it
 * without const needs it alone, unless the function says otherwise.
 *
 * Growth. Zero in an options struct means the default, and NULL means all defaults. Start from {0}
 * or name the fields, and leave `reserved` zero: later versions take new fields from it. They may
 * also add values to an enum. */
#ifndef OSSEIN_CORE_H
#define OSSEIN_CORE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The libraries export only functions, so a program defines nothing to use either a DLL or a
 * static library. */
#if defined(OSN_BUILDING_DLL)
#define OSN_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define OSN_API __attribute__((visibility("default")))
#else
#define OSN_API
#endif

#ifdef __cplusplus
#define OSN_BEGIN_DECLS extern "C" {
#define OSN_END_DECLS }
#else
#define OSN_BEGIN_DECLS
#define OSN_END_DECLS
#endif

OSN_BEGIN_DECLS

/* Bones are named by handle, from 0 to the bone count less one. */
enum { OSN_NO_BONE = -1, OSN_MAX_BONES = 65535 };

typedef enum osn_status {
    OSN_OK,
    OSN_ERROR_MEMORY,      /* an allocation failed */
    OSN_ERROR_ARGUMENT,    /* the call itself is wrong */
    OSN_ERROR_NOT_FOUND,   /* no such file, bone, animation or resource */
    OSN_ERROR_EXISTS,      /* the name or target is taken */
    OSN_ERROR_IO,          /* the system could not read or write */
    OSN_ERROR_FORMAT,      /* the file is broken */
    OSN_ERROR_UNSUPPORTED, /* a version that cannot be read, or cannot hold the data */
    OSN_ERROR_LIMIT,       /* past one of osn_limits, or a limit of the format */
    OSN_ERROR_BUSY,        /* the object is in use */
    OSN_ERROR_CANCELLED    /* a progress callback asked to stop */
} osn_status;

/* Written only on failure. The message names the file, the place and the cause. It may quote names
 * from a file byte for byte, so escape it before it reaches a terminal. */
typedef struct osn_error {
    osn_status code;
    char message[1020];
} osn_error;

/* Works as malloc, realloc and free do, and is called from whichever threads use the objects made
 * with it. Give all three functions or none. Sizes are never 0, and blocks never NULL. */
typedef struct osn_allocator {
    void *(*allocate)(void *user, size_t size);
    void *(*reallocate)(void *user, void *block, size_t size);
    void (*release)(void *user, void *block);
    void *user;
} osn_allocator;

/* Runs on the thread that met the cause of the warning. The message lasts until it returns. */
typedef void osn_warning_fn(void *user, const char *message);

/* Reports long work. Returning false stops it with OSN_ERROR_CANCELLED. */
typedef bool osn_progress_fn(void *user, size_t done, size_t total);

typedef struct osn_limits {
    uint64_t file_bytes; /* one file, after decompression: 1 GiB */
    uint32_t bones;      /* 65,535, which is also the most */
    uint32_t tree_depth; /* bones in the longest chain: 65,535 */
    uint32_t link_depth; /* links of links: 64 */
    uint32_t xml_depth;  /* nested elements: 64 */
    uint32_t name_bytes; /* 4,096 */
    uint32_t reserved[5];
} osn_limits;

/* Kernel levels. OSN_CPU_SCALAR gives the same bits on every machine. */
typedef enum osn_cpu {
    OSN_CPU_BEST,
    OSN_CPU_SCALAR,
    OSN_CPU_SSE2,
    OSN_CPU_AVX2,
    OSN_CPU_NEON,
    OSN_CPU_AVX512,
    OSN_CPU_WASM /* WebAssembly's 128-bit vectors */
} osn_cpu;

/* An object keeps the options it was made with, and passes them to what is made from it. The
 * allocator and the warning callback must therefore outlive all of those. */
typedef struct osn_options {
    osn_allocator allocator;
    osn_warning_fn *warn;
    void *warn_user;
    osn_limits limits;
    osn_cpu cpu; /* the highest kernel level to use */
    /* The encoding of names in binary files, and in XML that is not UTF-8 and declares none, such
     * as "GBK". They are converted to UTF-8. Empty keeps their bytes. */
    char names_encoding[36];
    uint64_t reserved[8];
} osn_options;

/* The library's version, such as "1.1.0". Static. */
OSN_API const char *osn_version(void);

/* The level that runs under `cap` on this machine. The environment variable OSSEIN_CPU, read once,
 * is a second cap. Any thread. */
OSN_API osn_cpu osn_cpu_select(osn_cpu cap);

/* "scalar", "sse2", "avx2", "avx512", "neon", "wasm" or "best". Static. */
OSN_API const char *osn_cpu_name(osn_cpu level);

OSN_END_DECLS
#endif
