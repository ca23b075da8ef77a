/* Aligned columns on stdout. Start from {0}. */
#ifndef CLI_TABLE_H
#define CLI_TABLE_H

#include "common/memory.h"

typedef struct cli_table {
    char **cells; /* NULL ends a row */
    size_t count;
} cli_table;

/* Adds a whole row of plain text, with '|' between its cells. */
void cli_table_heading(cli_table *table, const char *titles);

/* Adds a cell, escaped, to the current row. */
void cli_table_cell(cli_table *table, const char *format, ...) CLI_PRINTF(2);
void cli_table_end_row(cli_table *table);

/* Prints the rows and empties the table. */
void cli_table_print(cli_table *table, int indent);

/* Empties it without printing. */
void cli_table_free(cli_table *table);

#endif
