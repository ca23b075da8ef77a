/* A reader and a player of glTF for the tests. They follow the specification, work in doubles, and
 * share nothing with the exporter. One file is open at a time. */
#ifndef TEST_EXCHANGE_READER_H
#define TEST_EXCHANGE_READER_H

#include "exchange/common.h"

#include <jansson.h>

typedef struct gltf_array {
    double *values;
    size_t count, width;
} gltf_array;

/* Either form. It asserts the rules about alignment, bounds, key times and rotations. */
void gltf_open(const void *data, size_t size);
void gltf_close(void);

/* Exports `skeleton` and `mesh`, and opens the result. */
void gltf_export(osn_gltf_options chosen);

/* What lies at a path such as "nodes.0.name", or NULL. */
json_t *json_follow(json_t *json, const char *path);

/* These take a printf format for the path. The first may give NULL. */
json_t *gltf_json(const char *path, ...);
int gltf_int(const char *path, ...);
gltf_array gltf_accessor(const char *path, ...);

/* Compares with JSON in which ' stands for ". */
#define ASSERT_JSON(path, text) gltf_expect(path, text, __FILE__, __LINE__)
void gltf_expect(const char *path, const char *text, const char *file, int line);

#define ASSERT_VALUES(array, ...)                      \
    gltf_expect_values(array, (double[]){__VA_ARGS__}, \
                       sizeof((double[]){__VA_ARGS__}) / sizeof(double), __FILE__, __LINE__)
void gltf_expect_values(gltf_array got, const double *want, size_t count, const char *file,
                        int line);

/* player.c */

/* A channel's "input" or "output"; empty if there is no such channel. */
gltf_array gltf_keys(int animation, int node, const char *path, const char *side);

/* The last key time of any channel. */
double gltf_length(int animation);

osn_vec3 gltf_node_at(int node, int animation, double time);

/* A vertex of the first primitive of the mesh with this index. */
osn_vec3 gltf_vertex_at(int index, size_t vertex, int animation, double time);

#endif
