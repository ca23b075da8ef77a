/* What timing a skeleton and timing a mesh share. */
#ifndef CLI_BENCH_H
#define CLI_BENCH_H

#include "cli/commands.h"

#define CLI_BENCH_STEP (1.0f / 60)

typedef struct cli_bench {
    unsigned instances, frames, threads;
    bool json;
    osn_pool *pool; /* NULL for one thread */
} cli_bench;

/* Applies the PLAY options to instance number `index`, and moves its states to their start. */
bool cli_bench_start(osn_instance *instance, size_t index, const char *file);

/* Each prints its result. */
bool cli_bench_skeleton(const cli_bench *bench, const cli_input *input);
bool cli_bench_mesh(const cli_bench *bench, const cli_input *input);

/* Prints the figures for `items` of a `unit`, such as "bone", in each instance. As JSON it leaves
 * the object open. */
void cli_bench_report(const cli_bench *bench, cli_json *json, const char *unit, size_t items,
                      double seconds);

#endif
