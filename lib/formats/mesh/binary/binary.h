/* The binary .mesh format, and the parts of its reader and writer. */
#ifndef OSN_FORMATS_MESH_BINARY_H
#define OSN_FORMATS_MESH_BINARY_H

#include "formats/io/chunk.h"
#include "formats/mesh/builder.h"

typedef enum osn_mesh_version {
    OSN_MESH_1_10, /* texture coordinates start at the bottom */
    OSN_MESH_1_20, /* a chunk for each attribute */
    OSN_MESH_1_30, /* vertex declarations, edge lists */
    OSN_MESH_1_40, /* edge groups have triangle ranges */
    OSN_MESH_1_41, /* level of detail strategies; the oldest that is written */
    OSN_MESH_1_8,  /* normals in morphs and poses, base key frames */
    OSN_MESH_1_100 /* levels of detail may mix kinds and share indices */
} osn_mesh_version;

enum {
    MESH_CHUNK_OLD_NAMES = 0x2201,
    MESH_CHUNK_OLD_NAME = 0x2202,
    MESH_CHUNK_MESH = 0x3000,
    MESH_CHUNK_SUBMESH = 0x4000,
    MESH_CHUNK_OPERATION = 0x4010,
    MESH_CHUNK_SUBMESH_ASSIGNMENT = 0x4100,
    MESH_CHUNK_TEXTURE_ALIAS = 0x4200,
    MESH_CHUNK_GEOMETRY = 0x5000,
    MESH_CHUNK_DECLARATION = 0x5100,
    MESH_CHUNK_ELEMENT = 0x5110,
    MESH_CHUNK_BUFFER = 0x5200,
    MESH_CHUNK_BUFFER_DATA = 0x5210,
    MESH_CHUNK_OLD_NORMALS = 0x5100,
    MESH_CHUNK_OLD_COLOURS = 0x5200,
    MESH_CHUNK_OLD_TEXCOORDS = 0x5300,
    MESH_CHUNK_SKELETON_LINK = 0x6000,
    MESH_CHUNK_SHARED_ASSIGNMENT = 0x7000,
    MESH_CHUNK_LODS = 0x8000,
    MESH_CHUNK_LOD_USAGE = 0x8100,
    MESH_CHUNK_LOD_MANUAL = 0x8110,
    MESH_CHUNK_LOD_GENERATED = 0x8120,
    MESH_CHUNK_BOUNDS = 0x9000,
    MESH_CHUNK_NAMES = 0xA000,
    MESH_CHUNK_NAME = 0xA100,
    MESH_CHUNK_EDGE_LISTS = 0xB000,
    MESH_CHUNK_EDGE_LIST = 0xB100,
    MESH_CHUNK_EDGE_GROUP = 0xB110,
    MESH_CHUNK_POSES = 0xC000,
    MESH_CHUNK_POSE = 0xC100,
    MESH_CHUNK_POSE_VERTEX = 0xC111,
    MESH_CHUNK_ANIMATIONS = 0xD000,
    MESH_CHUNK_ANIMATION = 0xD100,
    MESH_CHUNK_BASE_KEY = 0xD105,
    MESH_CHUNK_TRACK = 0xD110,
    MESH_CHUNK_MORPH_KEY = 0xD111,
    MESH_CHUNK_POSE_KEY = 0xD112,
    MESH_CHUNK_POSE_REF = 0xD113,
    MESH_CHUNK_EXTREMES = 0xE000
};

enum { MESH_TRACK_MORPH = 1, MESH_TRACK_POSE = 2 };

/* In place of the level whose indices a level of detail shares. */
#define MESH_OWN_INDICES UINT32_MAX

/* To and from text such as "1.41". */
const char *osn_mesh_version_text(osn_mesh_version version);
bool osn_mesh_version_find(const char *text, osn_mesh_version *version);

typedef struct osn_mesh_reader {
    osn_chunk_reader in;
    osn_mesh_build build;
    osn_task *task;
    osn_mesh *mesh;
    osn_mesh_version version;
    uint64_t stated_end; /* of the top chunk */
    bool seen_bounds, seen_lods;
    size_t edge_lists_at; /* 0 without any */
} osn_mesh_reader;

/* Fills an empty mesh from an opened task. */
bool osn_mesh_read_binary(osn_task *task, osn_mesh *mesh);

/* Passes over unknown chunks, then reads a header if its id lies from `first` to `last`. Nesting
 * is told by ids alone, because real files get lengths wrong. */
bool osn_mesh_next_chunk(osn_mesh_reader *reader, uint16_t first, uint16_t last, osn_chunk *chunk);

/* The same for a chunk that must come next. */
bool osn_mesh_expect_chunk(osn_mesh_reader *reader, uint16_t id, const char *what);

/* After reading a chunk's children: fails if it says that there were more than the file holds. */
void osn_mesh_check_whole(osn_mesh_reader *reader, const osn_chunk *chunk, const char *what);

/* The caller frees the items, even after a failure. */
osn_index_list osn_mesh_read_indices(osn_mesh_reader *reader, uint32_t count, bool wide);

/* Each of these reads what follows its chunk's header. */
void osn_mesh_read_geometry(osn_mesh_reader *reader, osn_geometry *geometry);
void osn_mesh_read_lods(osn_mesh_reader *reader);
void osn_mesh_read_edge_lists(osn_mesh_reader *reader);
void osn_mesh_read_poses(osn_mesh_reader *reader);
void osn_mesh_read_animations(osn_mesh_reader *reader);

/* Once all vertices are read. Edge lists that do not fit them are left out, with a warning. */
void osn_mesh_check_edge_lists(osn_mesh_reader *reader);

typedef struct osn_mesh_writer {
    osn_chunk_writer out;
    osn_task *task;
    const osn_mesh *mesh;
    osn_mesh_version version;
    uint8_t *animated; /* MESH_ANIMATES_ flags, for each target */
} osn_mesh_writer;

enum { MESH_ANIMATES_MORPH = 1, MESH_ANIMATES_POSE = 2, MESH_ANIMATES_NORMALS = 4 };

/* Ends the task. */
bool osn_mesh_write_binary(osn_task *task, const osn_mesh *mesh, const osn_write_options *plan,
                           osn_bytes *bytes);

/* The version that was asked for, or with NULL the default. Fails if it would lose data. */
osn_mesh_version osn_mesh_choose_version(osn_task *task, const osn_mesh *mesh, const char *asked);

/* What an attribute is written as: itself, or the same values in a type that the version has. */
osn_vertex_type osn_mesh_type_in_version(const osn_mesh *mesh, osn_vertex_type type,
                                         osn_mesh_version version);

/* The strategy's name before version 1.100, or NULL if it had none. */
const char *osn_mesh_old_strategy(const char *strategy);

void osn_mesh_write_indices(osn_mesh_writer *writer, const uint32_t *indices, size_t count,
                            bool wide);
void osn_mesh_write_geometry(osn_mesh_writer *writer, int target);
void osn_mesh_write_lods(osn_mesh_writer *writer);
void osn_mesh_write_edge_lists(osn_mesh_writer *writer);
void osn_mesh_write_poses(osn_mesh_writer *writer);
void osn_mesh_write_animations(osn_mesh_writer *writer);

/* Fills in `animated`, which the caller frees. */
bool osn_mesh_survey_animation(osn_mesh_writer *writer);

#endif
