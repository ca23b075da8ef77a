/* What `ossein` and its optional programs share. Unlike the library, this code prints its own
 * errors, so a caller that gets false or NULL only has to return a status. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "common/arguments/command.h"
#include "common/arguments/exchange.h"
#include "common/arguments/part.h"
#include "common/files/batch.h"
#include "common/files/files.h"
#include "common/files/input.h"
#include "common/files/job.h"
#include "common/files/links.h"
#include "common/files/output.h"
#include "common/files/packed.h"
#include "common/memory.h"
#include "common/play.h"
#include "common/play_graph.h"
#include "common/print/json.h"
#include "common/print/progress.h"
#include "common/print/suggest.h"
#include "common/print/table.h"
#include "common/print/terminal.h"

#include <ossein/ossein.h>

#endif
