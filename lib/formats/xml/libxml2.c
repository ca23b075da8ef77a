#include "formats/xml/libxml2.h"

#include "base/os/thread.h"

#include <libxml/globals.h>

static void ignore(void *user, osn_libxml2_error *error) {
    (void)user;
    (void)error;
}

osn_libxml2_scope osn_libxml2_begin(xmlStructuredErrorFunc handler, void *user) {
    /* Before libxml2 2.11, two threads must not start it at once. */
    static osn_mutex lock = OSN_MUTEX_INITIALISER;
    osn_mutex_lock(&lock);
    xmlInitParser();
    osn_mutex_unlock(&lock);
    osn_libxml2_scope scope = {xmlStructuredError, xmlStructuredErrorContext};
    xmlSetStructuredErrorFunc(user, handler ? handler : ignore);
    return scope;
}

void osn_libxml2_end(osn_libxml2_scope scope) {
    xmlSetStructuredErrorFunc(scope.context, scope.handler);
}
