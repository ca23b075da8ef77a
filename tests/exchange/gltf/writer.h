/* A glTF fixture that each test edits. It starts as the arm without keys, in these nodes:
 * 0 "upper", its child 1 "lower", that one's child 2 "tip" at (2, 0, 0), and 3 "body".
 *
 * In its JSON ' stands for ", and a string such as "@VEC3 1 2 3" for an accessor of these floats.
 * "@VEC4/5122 ..." has another component type. */
#ifndef TEST_EXCHANGE_WRITER_H
#define TEST_EXCHANGE_WRITER_H

#include "exchange/common.h"

enum { UPPER, LOWER, TIP, BODY };

#define PRIMITIVE "meshes.0.primitives.0"
#define MOVE(x, y, z) " 1 0 0 0 0 1 0 0 0 0 1 0 " #x " " #y " " #z " 1"
#define QUARTER "0 0 0.70710678 0.70710678"

void builder_start(void);
void builder_end(void);

/* Sets what lies at a path. An index past an array's end appends, and NULL removes a member. */
void builder_set(const char *path, const char *json);

/* Adds a channel to the animation "go". `values` is an accessor without its @. */
void builder_channel(int node, const char *path, const char *mode, const char *times,
                     const char *values);

/* With a channel that takes "upper" a quarter turn about z in one second. */
void builder_raise(void);

/* Writes the JSON. Its buffer goes to the file `buffer`, and is named by `uri`. */
void builder_save(const char *path, const char *buffer, const char *uri);

/* Saves it as a.gltf and a.bin, and imports that. */
bool builder_import(void);

#endif
