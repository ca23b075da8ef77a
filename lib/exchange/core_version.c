/* This library uses libossein's internal functions and structs, so the two must come from one
 * release. With any other, this address cannot be resolved and the library does not load. */
#include "base/internal.h"

OSN_INTERNAL void OSN_CORE_VERSION(void);

void (*const osn_exchange_needs_core)(void) = OSN_CORE_VERSION;
