#include "common/files/packed.h"

bool cli_describe_packed(const char *path, osn_packed_info *info) {
    osn_bytes bytes = {0};
    bool whole = osn_file_kind_at(path) == OSN_FILE_PACKED &&
                 osn_file_load(path, NULL, &bytes, NULL) &&
                 osn_packed_describe(bytes.data, bytes.size, info, NULL);
    osn_bytes_release(&bytes);
    return whole;
}

bool cli_holds_clips_alone(const char *path) {
    osn_packed_info info;
    return cli_describe_packed(path, &info) && !info.has_rig;
}

osn_skeleton *cli_load_clips(const char *path, const osn_skeleton *bones, osn_error *error) {
    osn_bytes bytes;
    osn_skeleton *clips = osn_file_load(path, NULL, &bytes, error)
                              ? osn_skeleton_read_clips(bytes.data, bytes.size, path, bones, error)
                              : NULL;
    osn_bytes_release(&bytes);
    return clips;
}
