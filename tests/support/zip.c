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
    ck_assert(zipClose(zip, NULL) == ZIP_OK && rename("new.zip", path) == 0);
}
