#include "common/print/table.h"

#include "common/print/progress.h"
#include "common/print/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* One very long name pushes only its own row out. */
enum { WIDEST_COLUMN = 60, GAP = 2 };

static void append(cli_table *table, char *cell) {
    table->cells = cli_grow(table->cells, table->count, sizeof *table->cells);
    table->cells[table->count++] = cell;
}

void cli_table_cell(cli_table *table, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *raw = cli_format_list(format, arguments);
    va_end(arguments);
    append(table, cli_escape(raw));
    free(raw);
}

void cli_table_end_row(cli_table *table) {
    append(table, NULL);
}

void cli_table_heading(cli_table *table, const char *titles) {
    while (*titles) {
        size_t length = strcspn(titles, "|");
        cli_table_cell(table, "%.*s", (int)length, titles);
        titles += length + (titles[length] == '|');
    }
    cli_table_end_row(table);
}

static size_t *column_widths(const cli_table *table) {
    size_t *widths = cli_allocate(table->count, sizeof *widths);
    for (size_t i = 0, column = 0; i < table->count; i++) {
        size_t width = table->cells[i] ? cli_width(table->cells[i]) : 0;
        if (width > widths[column] && width <= WIDEST_COLUMN)
            widths[column] = width;
        column = table->cells[i] ? column + 1 : 0;
    }
    return widths;
}

void cli_table_print(cli_table *table, int indent) {
    size_t *widths = column_widths(table), column = 0;
    int padding = indent;
    cli_progress_clear();
    for (size_t i = 0; i < table->count; i++) {
        char *cell = table->cells[i];
        if (!cell) {
            putchar('\n');
            column = 0;
            padding = indent;
            continue;
        }
        if (*cell) {
            printf("%*s%s", padding, "", cell);
            padding = 0;
        }
        size_t width = cli_width(cell);
        padding += GAP + (int)(widths[column] > width ? widths[column] - width : 0);
        column++;
    }
    free(widths);
    cli_table_free(table);
}

void cli_table_free(cli_table *table) {
    for (size_t i = 0; i < table->count; i++)
        free(table->cells[i]);
    free(table->cells);
    *table = (cli_table){0};
}
