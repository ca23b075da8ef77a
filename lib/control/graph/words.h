/* Reads the words of one statement of a graph file into a struct, by a table of its fields. */
#ifndef OSN_CONTROL_GRAPH_WORDS_H
#define OSN_CONTROL_GRAPH_WORDS_H

#include "control/graph/builder.h"

typedef enum osn_word_type {
    OSN_WORD_NAME,    /* const char * */
    OSN_WORD_NUMBER,  /* float */
    OSN_WORD_RANGE,   /* two floats in a row */
    OSN_WORD_GROUP,   /* int, above 0 */
    OSN_WORD_FACTOR,  /* osn_graph_factor */
    OSN_WORD_SWITCH,  /* bool, set by the key alone */
    OSN_WORD_AXES,    /* unsigned */
    OSN_WORD_CHOICE,  /* int: an index into `choices` */
    OSN_WORD_ARROW,   /* "->" */
    OSN_WORD_THE_REST /* const char *, up to a comment */
} osn_word_type;

/* Fields without a key come first, in order. The others follow their keys, in any order. */
typedef struct osn_word_field {
    const char *key;
    const char *what; /* for a message: "the node's name" */
    osn_word_type type;
    size_t offset;
    const char *const *choices; /* ends with NULL */
    bool optional;              /* the last field, without a key, may be left out */
} osn_word_field;

/* Cuts the next word out of the line. Gives NULL at the end of it. */
bool osn_take_word(char **text, char **word, osn_error *error);

/* `fields` ends with one that has no `what`. */
bool osn_read_fields(char *text, const osn_word_field *fields, void *target, osn_error *error);

#endif
