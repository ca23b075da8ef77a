/* A set of vertices: their attributes and their bone weights. It belongs to its mesh and lasts as
 * long as the mesh's contents do; changing it is an edit of the mesh. Its vertex count is fixed.
 *
 * Attributes lie in buffers, laid out as the file had them and in this machine's byte order. */
#ifndef OSSEIN_GEOMETRY_H
#define OSSEIN_GEOMETRY_H

#include <ossein/math.h>

OSN_BEGIN_DECLS

typedef struct osn_geometry osn_geometry;

enum { OSN_MAX_VERTEX_ELEMENTS = 256 }; /* in one geometry */

/* Both of these enums have the numbers that a .mesh file stores. */
typedef enum osn_semantic {
    OSN_SEMANTIC_POSITION = 1,
    OSN_SEMANTIC_BLEND_WEIGHTS, /* kept for the file's sake: see osn_geometry_assignments */
    OSN_SEMANTIC_BLEND_INDICES, /* the same; these are not bone handles */
    OSN_SEMANTIC_NORMAL,
    OSN_SEMANTIC_DIFFUSE,
    OSN_SEMANTIC_SPECULAR,
    OSN_SEMANTIC_TEXCOORD,
    OSN_SEMANTIC_BINORMAL,
    OSN_SEMANTIC_TANGENT
} osn_semantic;

/* A colour is one 32-bit number, named from its highest byte down; plain COLOUR is read as ABGR.
 * Colours and unsigned _NORM types stand for 0 to 1, and signed _NORM types for -1 to 1. */
typedef enum osn_vertex_type {
    OSN_VERTEX_FLOAT1,
    OSN_VERTEX_FLOAT2,
    OSN_VERTEX_FLOAT3,
    OSN_VERTEX_FLOAT4,
    OSN_VERTEX_COLOUR,
    OSN_VERTEX_SHORT1,
    OSN_VERTEX_SHORT2,
    OSN_VERTEX_SHORT3,
    OSN_VERTEX_SHORT4,
    OSN_VERTEX_UBYTE4,
    OSN_VERTEX_COLOUR_ARGB,
    OSN_VERTEX_COLOUR_ABGR,
    OSN_VERTEX_DOUBLE1,
    OSN_VERTEX_DOUBLE2,
    OSN_VERTEX_DOUBLE3,
    OSN_VERTEX_DOUBLE4,
    OSN_VERTEX_USHORT1,
    OSN_VERTEX_USHORT2,
    OSN_VERTEX_USHORT3,
    OSN_VERTEX_USHORT4,
    OSN_VERTEX_INT1,
    OSN_VERTEX_INT2,
    OSN_VERTEX_INT3,
    OSN_VERTEX_INT4,
    OSN_VERTEX_UINT1,
    OSN_VERTEX_UINT2,
    OSN_VERTEX_UINT3,
    OSN_VERTEX_UINT4,
    OSN_VERTEX_BYTE4,
    OSN_VERTEX_BYTE4_NORM,
    OSN_VERTEX_UBYTE4_NORM,
    OSN_VERTEX_SHORT2_NORM,
    OSN_VERTEX_SHORT4_NORM,
    OSN_VERTEX_USHORT2_NORM,
    OSN_VERTEX_USHORT4_NORM,
    OSN_VERTEX_INT_10_10_10_2_NORM,
    OSN_VERTEX_HALF1,
    OSN_VERTEX_HALF2,
    OSN_VERTEX_HALF3,
    OSN_VERTEX_HALF4
} osn_vertex_type;

/* Where one attribute lies. */
typedef struct osn_vertex_element {
    osn_semantic semantic;
    uint32_t index; /* which of several, as with sets of texture coordinates */
    osn_vertex_type type;
    uint32_t buffer; /* for osn_geometry_buffer */
    uint32_t offset; /* bytes from the start of a vertex */
} osn_vertex_element;

typedef struct osn_vertex_buffer {
    const void *data;
    uint32_t stride;  /* bytes for each vertex */
    uint32_t binding; /* its number in a file */
} osn_vertex_buffer;

typedef struct osn_bone_assignment {
    uint32_t vertex;
    int bone;
    float weight;
} osn_bone_assignment;

/* Names such as "texcoord" and "float3". Static; NULL for a number that is not in the enum. */
OSN_API const char *osn_semantic_name(osn_semantic semantic);
OSN_API const char *osn_vertex_type_name(osn_vertex_type type);

/* How many numbers a type holds, 1 to 4, and in how many bytes. */
OSN_API size_t osn_vertex_type_components(osn_vertex_type type);
OSN_API size_t osn_vertex_type_size(osn_vertex_type type);

OSN_API size_t osn_geometry_vertex_count(const osn_geometry *geometry);

/* Attributes as floats: `components` of them, 1 to 4, for each vertex in turn. Colours are red,
 * green, blue, alpha. */

/* False if there is no such attribute. Components that it lacks read as 0, and the fourth as 1.
 * Positions are finite; other attributes are whatever the file held. */
OSN_API bool osn_geometry_get(const osn_geometry *geometry, osn_semantic semantic, uint32_t index,
                              float *values, size_t components);

/* Overwrites an attribute, which keeps its type and its further components, or adds it. A new one
 * is stored as floats, or as a packed colour for the two colour semantics. Values must be finite,
 * and are rounded and clamped to the type. Setting positions drops the mesh's stored bounds. */
OSN_API bool osn_geometry_set(osn_geometry *geometry, osn_semantic semantic, uint32_t index,
                              const float *values, size_t components, osn_error *error);

/* Removes an attribute, and its bytes from its buffer. Returns whether there was one. */
OSN_API bool osn_geometry_remove(osn_geometry *geometry, osn_semantic semantic, uint32_t index);

/* Attributes as they are stored. */

OSN_API size_t osn_geometry_element_count(const osn_geometry *geometry);
OSN_API const osn_vertex_element *osn_geometry_element(const osn_geometry *geometry, size_t index);
OSN_API const osn_vertex_element *osn_geometry_find_element(const osn_geometry *geometry,
                                                            osn_semantic semantic, uint32_t index);
OSN_API size_t osn_geometry_buffer_count(const osn_geometry *geometry);
OSN_API osn_vertex_buffer osn_geometry_buffer(const osn_geometry *geometry, size_t index);

/* Copies in a buffer of interleaved attributes, which must be new to the geometry, lie within
 * `stride` and not overlap. The elements' `buffer` is ignored. NULL `data` gives zeros. Bytes
 * between the attributes are left out, as Ogre allows none. */
OSN_API bool osn_geometry_add_buffer(osn_geometry *geometry, const osn_vertex_element *elements,
                                     size_t element_count, const void *data, size_t stride,
                                     osn_error *error);

/* Bone weights, in the order given. A vertex may have any number, or one bone twice, and they need
 * not sum to 1. Bones are handles, which the skeleton may turn out to lack. */

OSN_API size_t osn_geometry_assignment_count(const osn_geometry *geometry);
OSN_API const osn_bone_assignment *osn_geometry_assignments(const osn_geometry *geometry);

/* Replaces them all, and removes blend attributes, which were derived from the old ones. */
OSN_API bool osn_geometry_set_assignments(osn_geometry *geometry,
                                          const osn_bone_assignment *assignments, size_t count,
                                          osn_error *error);

OSN_END_DECLS
#endif
