#include "common/files/index.h"

#include "common/memory.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

typedef struct item {
    char *key;
    size_t value;
} item;

static int compare(const void *a, const void *b) {
    return strcmp(((const item *)a)->key, ((const item *)b)->key);
}

void cli_index_add(cli_index *index, const char *key, size_t value) {
    if (cli_index_find(index, key, NULL))
        return;
    item *added = cli_allocate(1, sizeof *added);
    *added = (item){cli_format("%s", key), value};
    cli_need_memory(tsearch(added, &index->root, compare));
}

bool cli_index_find(const cli_index *index, const char *key, size_t *value) {
    item **found = key ? tfind(&(item){(char *)key, 0}, &index->root, compare) : NULL;
    if (found && value)
        *value = (*found)->value;
    return found != NULL;
}

void cli_index_free(cli_index *index) {
    while (index->root) {
        item *top = *(item **)index->root;
        tdelete(top, &index->root, compare);
        free(top->key);
        free(top);
    }
}
