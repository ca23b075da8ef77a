/* What our own loaders may know of a loading, beyond ossein/loader.h. */
#ifndef OSN_RESOURCE_MANAGER_LOADING_H
#define OSN_RESOURCE_MANAGER_LOADING_H

#include "base/internal.h"

#include <ossein/loader.h>

/* For a loader that was added to the manager: what its bytes were identified as. */
OSN_INTERNAL osn_file_kind osn_loading_kind(const osn_loading *loading);

#endif
