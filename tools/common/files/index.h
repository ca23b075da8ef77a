/* A map from paths to numbers, so that a job of many files does not search lists. */
#ifndef CLI_INDEX_H
#define CLI_INDEX_H

#include <stdbool.h>
#include <stddef.h>

/* Zero is an empty index. */
typedef struct cli_index {
    void *root;
} cli_index;

/* Copies the key. One that is there already keeps its value. */
void cli_index_add(cli_index *index, const char *key, size_t value);

/* `key` and `value` may be NULL. */
bool cli_index_find(const cli_index *index, const char *key, size_t *value);

void cli_index_free(cli_index *index);

#endif
