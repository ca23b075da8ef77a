#include "support/support.h"

#include <stdio.h>
#include <zip.h>

void write_zip(const char *path, bool deflate, const char *const *entries) {
    zipFile zip = zipOpen64("new.zip", APPEND_STATUS_CREATE);
    ck_assert(zip);
    for (; *entries; entries += 2) {
        ck_assert_int_eq(zipOpenNewFileInZip(zip, entries[0], NULL, NULL, 0, NULL, 0, NULL,
                                             deflate ? Z_DEFLATED : 0, deflate ? 6 : 0),
                         ZIP_OK);
        ck_assert_int_eq(zipWriteInFileInZip(zip, entries[1], (unsigned)strlen(entries[1])), 0);
        ck_assert_int_eq(zipCloseFileInZip(zip), ZIP_OK);
    }
    ck_assert(zipClose(zip, NULL) == ZIP_OK);
    /* Windows' rename does not replace a file. */
    osn_error error;
    osn_bytes bytes;
    ASSERT_OK(osn_file_load("new.zip", NULL, &bytes, &error) &&
              osn_file_replace(path, bytes.data, bytes.size, &error) && remove("new.zip") == 0);
    osn_bytes_release(&bytes);
}
