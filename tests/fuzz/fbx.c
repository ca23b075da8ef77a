/* The part of FBX that we read ourselves, up to the bytes that Assimp would be given. */
#include "exchange/fbx/fbx.h"
#include "fuzz/support.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    osn_error error = {0};
    osn_options options = fuzz_options();
    osn_env env = osn_env_make(&options);
    osn_scene scene = osn_scene_make(&env);
    osn_import_source source = {.env = &env, .name = "input", .data = data, .size = size};
    osn_buffer bytes = {.env = &env};
    osn_fbx file;
    if (osn_fbx_open(&file, &source, &scene, &error)) {
        fuzz_require(osn_fbx_rewrite(&file, &bytes), "it can be rewritten", &error);
        osn_scene spare = osn_scene_make(&env);
        osn_fbx_records again;
        source.data = bytes.data;
        source.size = bytes.size;
        fuzz_require(osn_fbx_parse(&again, &source, &spare, &error) || !file.records.binary ||
                         error.code == OSN_ERROR_LIMIT,
                     "a rewritten binary file is whole", &error);
        osn_fbx_close_records(&again);
        osn_scene_discard(&spare);
    } else {
        fuzz_require(error.code != OSN_OK, "a failure has a code", &error);
    }
    osn_buffer_free(&bytes);
    osn_fbx_close(&file);
    osn_scene_discard(&scene);
    return 0;
}
