/* Handling skeletons and meshes alike. */
#ifndef TEST_LIMITS_ASSET_H
#define TEST_LIMITS_ASSET_H

#include "formats/fixtures.h"

/* A skeleton or a mesh. */
typedef struct asset {
    osn_skeleton *skeleton;
    osn_mesh *mesh;
} asset;

#define AS_XML ((osn_write_options){.form = OSN_FORM_XML})
#define AS_BINARY ((osn_write_options){.form = OSN_FORM_BINARY})

/* Reads under the name "t". */
bool try_reading(asset *read, const void *data, size_t size, const osn_options *options,
                 osn_error *failure);
asset read_asset(const void *data, size_t size, const osn_options *options);
osn_bytes write_asset(asset written, osn_write_options options);
void release_asset(asset ended);

/* Releases `got`. */
void assert_same_bytes(osn_bytes got, const osn_bytes *wanted);

/* Leaves this process, and the programs that it starts, 1 GiB of addresses. */
void cap_memory(void);

#endif
