/* The file that a skeleton or a mesh was read from, so that saving can keep its version. */
#ifndef OSN_MODEL_ORIGIN_H
#define OSN_MODEL_ORIGIN_H

#include <stdbool.h>

/* Zero for one that was built in code. */
typedef struct osn_origin {
    bool binary, xml, big_endian;
    bool packed;      /* an .osn file, which counts as neither form */
    char version[16]; /* of a binary file, such as "1.80" */
} osn_origin;

#endif
