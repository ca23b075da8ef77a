/* The names of files inside a location. */
#ifndef OSN_RESOURCE_LOCATION_FILENAME_H
#define OSN_RESOURCE_LOCATION_FILENAME_H

#include "base/env.h"

char *osn_concatenate(const osn_env *env, const char *a, const char *b, const char *c,
                      osn_error *error);

/* `folder` and `name` with one / between them; `name` alone if `folder` is empty. */
char *osn_filename_join(const osn_env *env, const char *folder, const char *name, osn_error *error);

/* Turns \ into / and takes out ".", ".." and empty components, in place. False if the name is
 * absolute, climbs out, or is left empty. */
bool osn_filename_clean(char *name);

OSN_INTERNAL const char *osn_filename_last(const char *name);

#endif
