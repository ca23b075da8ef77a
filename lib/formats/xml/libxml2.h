/* The one way into libxml2, which has state for the process and for each thread. */
#ifndef OSN_FORMATS_XML_LIBXML2_H
#define OSN_FORMATS_XML_LIBXML2_H

#include "base/internal.h"

#include <libxml/parser.h>

#if LIBXML_VERSION >= 21200
typedef const xmlError osn_libxml2_error;
#else
typedef xmlError osn_libxml2_error;
#endif

/* The program's own error handler, while ours stands in its place. */
typedef struct osn_libxml2_scope {
    xmlStructuredErrorFunc handler;
    void *context;
} osn_libxml2_scope;

/* Starts libxml2 if need be. Until the scope ends, errors on this thread go to `handler`, or with
 * NULL nowhere; libxml2 would print them. */
OSN_INTERNAL osn_libxml2_scope osn_libxml2_begin(xmlStructuredErrorFunc handler, void *user);
OSN_INTERNAL void osn_libxml2_end(osn_libxml2_scope scope);

#endif
