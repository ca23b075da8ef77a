/* Binary meshes spelt out word by word. */
#include "model/mesh/fixtures.h"

#define POSITIONS "f0 0 0 2 0 0 0 3 0"
#define GEOMETRY "[5000 i3 [5100 [5110 h0 2 1 0 0 ] ] [5200 h0 12 [5210 " POSITIONS " ] ] ] "
#define SUBMESH "[4000 'a b0 i3 b0 h0 1 2 " GEOMETRY "[4010 h4 ] ] "
#define BOUNDS "[9000 f-1 -1 -1 4 4 4 7 ] "

const char words_1_20[] =
    "1.20 [3000=9 b1 [4000 'a b0 i3 b0 h0 1 2 [5000 i3 " POSITIONS " [5100 f0 0 1 0 1 0 1 0 0 ] "
    "[5200 i0xff0000ff 0xff00ff00 0x00ff0000 ] [5300 h2 f0 0.25 1 0.5 2 0.75 ] [5300 h1 f7 8 9 ] ] "
    "[4100 i2 h5 f0.5 ] ] [6000 'old.skeleton ] "
    "[8000 h2 b1 [8100 f100 [8110 'far.mesh ] ] ] " BOUNDS "[2201 [2202 h0 'head ] ] ]";

/* Its edge list has the triangles of its two groups interleaved. */
const char words_1_30[] =
    "1.30 [3000=99999 b0 " SUBMESH SUBMESH
    "[8000 h2 b0 [8100 f9 [8120 i3 b1 i2 1 0 ] [8120 i0 b0 ] ] ] " BOUNDS
    "[A000 ] [B000 [B100 h0 b0 i2 2 i1 1 0 1 2 0 1 2 f0 0 1 1 i0 0 2 1 0 2 1 0 f0 0 2 2 "
    "[B110 i0 1 i1 0 0 1 0 1 b0 ] [B110 i1 1 i0 77 1 2 1 2 b1 ] ] ] ]";

const char words_1_41[] =
    "1.41 [3000 b0 " SUBMESH SUBMESH
    "[8000 'Distance h2 b0 [8100 f9 [8120 i3 b1 i2 1 0 ] [8120 i0 b0 ] ] ] " BOUNDS
    "[A000 ] [C000 [C100 'p h1 [C111 i2 f1 2 3 ] ] ] "
    "[D000 [D100 'go f1 [D110 h2 1 [D112 f0 [D113 h0 f0.5 ] ] ] "
    "[D110 h1 2 [D111 f0.5 1 2 3 4 5 6 7 8 9 ] ] ] ] ]";

/* Its declaration is not in the order of its buffers, whose bindings have a gap. */
const char words_1_100[] =
    "1.100 [3000 b1 [5000 i3 [5100 [5110 h2 10 5 4 0 ] [5110 h0 2 1 0 0 ] [5110 h2 9 3 0 0 ] ] "
    "[5200 h0 12 [5210 " POSITIONS " ] ] "
    "[5200 h2 8 [5210 b1 2 3 4 i0xff0000ff b0 0 0 0 i0x00ff0000 b0 0 0 0 i0 ] ] ] "
    "[4000 'a b1 i3 b1 i0 1 2 [4200 'alias 'x.png ] [4010 h4 ] ] "
    "[4000 'b b0 i2 b0 h2 1 [5000 i3 [5100 [5110 h0 2 1 0 0 ] [5110 h0 2 4 12 0 ] ] "
    "[5200 h0 24 [5210 f1 1 1 0 0 1 2 2 2 0 0 1 3 3 3 0 0 1 ] ] ] [4010 h2 ] [4100 i1 h7 f0.25 ] ] "
    "[6000 's.skeleton ] [7000 i2 h1 f1 ] "
    "[8000 'distance_box h4 [8120 f5 i3 0 -1 b0 i5 h0 1 2 1 0 i0 0 -1 b0 i0 ] "
    "[8120 f6 i3 2 1 i0 0 -1 b0 i0 ] [8110 f7 'far.mesh ] ] " BOUNDS "[A000 [A100 h1 'rope ] ] "
    "[B000 [B100 h0 b0 b0 i1 1 i0 0 0 1 2 0 1 2 f9 9 9 9 [B110 i0 0 1 1 i0 -1 0 1 0 1 b1 ] ] "
    "[B100 h3 b1 ] ] "
    "[C000 [C100 'p h0 b1 [C111 i1 f1 2 3 0 1 0 ] ] ] "
    "[D000 [D100 'go f1 [D105 'go f0.5 ] [D110 h2 0 [D112 f0 [D113 h0 f0.5 ] ] ] "
    "[D110 h1 2 [D111 f0.5 b1 f1 2 3 0 0 1 4 5 6 0 1 0 7 8 9 1 0 0 ] ] ] ] "
    "[E000 h1 f1 2 3 4 5 6 ] ]";

static void store(unsigned char *bytes, uint32_t value, size_t size, bool big_endian) {
    for (size_t i = 0; i < size; i++)
        bytes[big_endian ? size - 1 - i : i] = (unsigned char)(value >> 8 * i);
}

static void put(osn_buffer *out, uint32_t value, size_t size, bool big_endian) {
    unsigned char bytes[4];
    store(bytes, value, size, big_endian);
    osn_buffer_append(out, bytes, size);
}

static void put_number(osn_buffer *out, char type, const char *digits, bool big_endian) {
    uint32_t bits = (uint32_t)strtoll(digits, NULL, 0);
    float real = strtof(digits, NULL);
    if (type == 'f')
        memcpy(&bits, &real, sizeof bits);
    put(out, bits, type == 'b' ? 1 : type == 'h' ? 2 : 4, big_endian);
}

osn_bytes assemble(const char *text, bool big_endian) {
    osn_env env = osn_env_make(NULL);
    osn_buffer out = {.env = &env};
    size_t starts[16] = {0}, lengths[16] = {0}, depth = 0;
    char word[64], type = 'b';
    for (int used = 0; sscanf(text, "%63s%n", word, &used) == 1; text += used) {
        if (!out.size) {
            put(&out, 0x1000, 2, big_endian);
            osn_buffer_append_text(&out, "[MeshSerializer_v");
            osn_buffer_append_text(&out, word);
            osn_buffer_append_text(&out, "]\n");
        } else if (word[0] == '[') {
            char *rest;
            starts[depth] = out.size;
            put(&out, (uint32_t)strtoul(word + 1, &rest, 16), 2, big_endian);
            put(&out, 0, 4, big_endian);
            lengths[depth++] = *rest ? strtoul(rest + 1, NULL, 10) : 0;
        } else if (word[0] == ']' && depth) {
            depth--;
            size_t length = lengths[depth] ? lengths[depth] : out.size - starts[depth];
            store(out.data + starts[depth] + 2, (uint32_t)length, 4, big_endian);
        } else if (word[0] == '\'') {
            osn_buffer_append_text(&out, word + 1);
            osn_buffer_append_text(&out, "\n");
        } else {
            bool typed = strchr("bhif", word[0]);
            if (typed)
                type = word[0];
            put_number(&out, type, word + typed, big_endian);
        }
    }
    osn_bytes bytes;
    ck_assert(depth == 0 && osn_buffer_finish(&out, &bytes, NULL));
    return bytes;
}

osn_mesh *mesh_from_words(const char *text, osn_error *error) {
    osn_bytes bytes = assemble(text, false);
    osn_mesh *mesh = mesh_from_bytes(bytes.data, bytes.size, error);
    osn_bytes_release(&bytes);
    return mesh;
}
