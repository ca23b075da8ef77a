/* The options that `convert` accepts and passes on to the exchange part. */
#ifndef CLI_EXCHANGE_H
#define CLI_EXCHANGE_H

#include "common/arguments/options.h"

typedef struct cli_exchange_settings {
    bool linked, plain_joints, allow_still, no_materials, keep_missing, new_mesh, rigid;
    const char *like;
} cli_exchange_settings;

extern const cli_option cli_exchange_options[];

cli_exchange_settings cli_exchange_chosen(void);

#endif
