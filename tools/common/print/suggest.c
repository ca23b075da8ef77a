#include "common/print/suggest.h"

#include "common/print/terminal.h"

#include <stdlib.h>

int cli_no_such(const osn_nearest *suggestions, const char *where, const char *kind) {
    char *hint = cli_format("%s", suggestions->count ? "; nearest:" : ", nor any other");
    for (size_t i = 0; i < suggestions->count; i++) {
        char *longer = cli_format("%s%s \"%s\"", hint, i ? "," : "", suggestions->names[i]);
        free(hint);
        hint = longer;
    }
    cli_error("%s has no %s \"%s\"%s", where, kind, suggestions->wanted, hint);
    free(hint);
    return CLI_FAILED;
}
