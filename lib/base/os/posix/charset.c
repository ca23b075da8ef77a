#include "base/os/charset.h"

#include "base/report.h"

#include <errno.h>
#include <iconv.h>

void *osn_converter_open(const char *encoding, osn_error *error) {
    /* After a slash come iconv's own options, such as to drop what it cannot read. */
    errno = 0;
    iconv_t converter = strchr(encoding, '/') ? NULL : iconv_open("UTF-8", encoding);
    if (converter && (intptr_t)converter != -1)
        return converter;
    if (errno == ENOMEM)
        osn_error_set(error, OSN_ERROR_MEMORY, "out of memory");
    else
        osn_error_set(error, OSN_ERROR_ARGUMENT, "the encoding \"%s\" is not known", encoding);
    return NULL;
}

void osn_converter_close(void *converter) {
    if (converter)
        iconv_close(converter);
}

bool osn_convert(void *converter, const unsigned char *text, size_t size, osn_buffer *out) {
    char *in = (char *)text;
    for (bool flushed = false; !flushed;) {
        size_t offered = size + 64, left = offered;
        char *room = (char *)osn_buffer_room(out, offered);
        if (!room)
            return true; /* the buffer keeps the failure */
        /* Some encodings hold a letter back until they know that no accent follows. */
        flushed = size == 0;
        size_t result = iconv(converter, flushed ? NULL : &in, &size, &room, &left);
        out->size += offered - left;
        if (result == (size_t)-1 && errno != E2BIG)
            return false;
    }
    return true;
}
