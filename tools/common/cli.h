/* What `ossein` and its optional programs share. Unlike the library, this code prints its own
 * errors, so a caller that gets false or NULL only has to return a status. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "common/batch.h"
#include "common/command.h"
#include "common/exchange.h"
#include "common/files.h"
#include "common/input.h"
#include "common/job.h"
#include "common/json.h"
#include "common/links.h"
#include "common/memory.h"
#include "common/output.h"
#include "common/packed.h"
#include "common/part.h"
#include "common/play.h"
#include "common/play_graph.h"
#include "common/progress.h"
#include "common/suggest.h"
#include "common/table.h"
#include "common/terminal.h"

#include <ossein/ossein.h>

#endif
