/* How libossein-exchange reaches the core's own functions. */
#ifndef OSN_BASE_INTERNAL_H
#define OSN_BASE_INTERNAL_H

#include <ossein/core.h>

/* Exports a function that is no part of the interface, and may change in any release. Mark only
 * functions: a DLL's data would need an import declaration too. tools/abi defines this as nothing,
 * which keeps them out of its record. */
#ifndef OSN_INTERNAL
#define OSN_INTERNAL OSN_API
#endif

#endif
