/* What the tests of meshes share. */
#ifndef TEST_MESH_FIXTURES_H
#define TEST_MESH_FIXTURES_H

#include "base/buffer.h"
#include "support/support.h"

#define COUNT(array) ((int)OSN_COUNT_OF(array))
#define ASSERT_ITEMS(got, type, ...)                                                          \
    ck_assert_msg(test_same_bytes(got, (type[]){__VA_ARGS__}, sizeof((type[]){__VA_ARGS__})), \
                  "%s is not {%s}", #got, #__VA_ARGS__)

/* A change to a sample, and what reading it must then say. */
typedef struct mesh_change {
    const char *from, *to, *says;
} mesh_change;

/* Every element of the XML format: the fuzzers' seed whole.mesh.xml. */
const char *mesh_sample_xml(void);

/* The text with the first `from` changed to `to`. It lasts until the next call but one. */
const char *changed(const char *text, const char *from, const char *to);

/* These report under the name "t". Warnings gather in `heard`, which each empties first. */
extern test_warnings heard;
osn_options listening(void);
osn_mesh *mesh_from_bytes(const void *data, size_t size, osn_error *error);
osn_mesh *mesh_from_text(const char *text, osn_error *error);
osn_mesh *mesh_sample(void);
osn_bytes mesh_bytes(const osn_mesh *mesh, osn_write_options options);

/* Writes, releases the original, and reads back. `heard` has the warnings of writing. */
osn_mesh *mesh_through(osn_mesh *mesh, osn_write_options options);

/* One submesh of `count` vertices at (i, 0, 0), with no indices. */
osn_mesh *mesh_of_points(size_t count);

/* Both release the mesh. */
void assert_mesh_is_sample(osn_mesh *mesh);
void assert_mesh_bytes(osn_mesh *mesh, osn_write_options options, osn_bytes wanted);

/* Exactly one warning, which contains `text`; or with NULL none. */
void assert_heard(const char *text);

/* Compares as floats, `components` for each vertex. */
void assert_attribute(const osn_geometry *geometry, osn_semantic semantic, uint32_t index,
                      size_t components, const float *wanted, size_t count);
#define ASSERT_ATTRIBUTE(geometry, semantic, index, components, ...)                               \
    assert_attribute(geometry, OSN_SEMANTIC_##semantic, index, components, (float[]){__VA_ARGS__}, \
                     OSN_COUNT_OF(((float[]){__VA_ARGS__})))

/* Builds a binary file, with none of the library's writing code, from words between spaces:
 *   [4000 ... ]  a chunk with this id      [4000=99 ... ]  the same, stating this length
 *   'name        a string                  b1 h2 i3 f4.5   a byte, u16, u32 or float
 * A bare number has the type of the one before it. The first word is the version. */
osn_bytes assemble(const char *text, bool big_endian);
osn_mesh *mesh_from_words(const char *text, osn_error *error);

/* A file of each layout, as words. */
extern const char words_1_20[], words_1_30[], words_1_41[], words_1_100[];

void add_binary_tests(Suite *suite);
void add_repair_tests(Suite *suite);
void add_written_tests(Suite *suite);
void add_xml_tests(Suite *suite);
void add_vertex_tests(Suite *suite);

#endif
