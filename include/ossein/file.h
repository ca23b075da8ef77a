/* Skeleton files, and what all file formats share. Every function here may run on any thread.
 *
 * Reading tells the form by content and sees through gzip. Writing loses nothing silently: what a
 * format cannot hold is named in a warning, through the object's own options, or is an error. */
#ifndef OSSEIN_FILE_H
#define OSSEIN_FILE_H

#include <ossein/skeleton.h>

OSN_BEGIN_DECLS

/* Later releases may add kinds. */
typedef enum osn_file_kind {
    OSN_FILE_UNKNOWN,
    OSN_FILE_SKELETON, /* Ogre's, binary or XML */
    OSN_FILE_MESH,     /* likewise */
    OSN_FILE_PACKED,   /* .osn */
    OSN_FILE_GRAPH,
    OSN_FILE_GLTF,
    OSN_FILE_GLB,
    OSN_FILE_BVH,
    OSN_FILE_FBX,
    OSN_FILE_COLLADA,
    OSN_FILE_ZIP /* any zip archive; a .zae is one, with COLLADA inside */
} osn_file_kind;

typedef enum osn_form { OSN_FORM_DEFAULT, OSN_FORM_BINARY, OSN_FORM_XML } osn_form;

typedef enum osn_byte_order {
    OSN_BYTE_ORDER_DEFAULT,
    OSN_BYTE_ORDER_LITTLE,
    OSN_BYTE_ORDER_BIG,
    OSN_BYTE_ORDER_NATIVE /* for writing: this machine's */
} osn_byte_order;

/* What a file is. XML has no byte order or version, and all is zero for what is not a file. */
typedef struct osn_file_format {
    osn_file_kind kind;
    osn_form form;
    osn_byte_order byte_order;
    char version[20]; /* such as "1.80" */
    uint32_t reserved[4];
} osn_file_format;

typedef struct osn_write_options {
    /* By default XML for a path that ends in .xml or .xml.gz, in any letter case, else binary. */
    osn_form form;
    /* By default that of the binary file that was read, else little-endian. */
    osn_byte_order byte_order;
    /* "1.10" or "1.80" for a skeleton; "1.41", "1.8" or "1.100" for a mesh. One that would lose
     * data is an error. By default that of the binary file that was read, or the oldest after it
     * that can be written and holds the data. Without such a file, a skeleton gets the oldest that
     * holds the data, and a mesh the newest. XML ignores it. */
    const char *version;
    uint64_t reserved[6];
} osn_write_options;

/* A block that the caller owns. A zero byte follows it, which `size` does not count. */
typedef struct osn_bytes {
    unsigned char *data;
    size_t size;
    osn_allocator allocator;
} osn_bytes;

/* Frees the block and zeroes the struct. Accepts NULL, and a struct that is zero. */
OSN_API void osn_bytes_release(osn_bytes *bytes);

/* What the bytes are, by their start. It allocates nothing. */
OSN_API osn_file_kind osn_file_kind_of(const void *data, size_t size);

/* The same for the first 16 KiB of a file. OSN_FILE_UNKNOWN also for a path that cannot be read or
 * is no regular file, so a pipe is left unread. */
OSN_API osn_file_kind osn_file_kind_at(const char *path);

/* The kind that a name's ending promises, such as .mesh, .mesh.xml or .glb. This is for a file that
 * is still to be written, or too damaged to tell. */
OSN_API osn_file_kind osn_file_kind_for_name(const char *path);

/* A noun for messages that takes "a", such as "skeleton" or "glTF file". Never NULL. */
OSN_API const char *osn_file_kind_name(osn_file_kind kind);

/* Whether the path ends so, with or without a further .gz, in any case of ASCII letters. */
OSN_API bool osn_path_has_ending(const char *path, const char *ending);

/* The format of an Ogre skeleton or mesh, told as osn_file_kind_of tells it. All else has the kind
 * OSN_FILE_UNKNOWN, and if it is XML the form OSN_FORM_XML. */
OSN_API osn_file_format osn_file_identify(const void *data, size_t size);

/* `name` becomes the skeleton's, and starts each message; it may be NULL. Links are left
 * unresolved: load through a manager to play a skeleton that has any. */
OSN_API osn_skeleton *osn_skeleton_read(const void *data, size_t size, const char *name,
                                        const osn_options *options, osn_error *error);
OSN_API osn_skeleton *osn_skeleton_load(const char *path, const osn_options *options,
                                        osn_error *error);

/* On failure `bytes` is zeroed. Saving replaces the file as osn_file_replace does, and compresses
 * it if the path ends in .gz. */
OSN_API bool osn_skeleton_write(const osn_skeleton *skeleton, const osn_write_options *options,
                                osn_bytes *bytes, osn_error *error);
OSN_API bool osn_skeleton_save(const osn_skeleton *skeleton, const char *path,
                               const osn_write_options *options, osn_error *error);

/* The format that it was read from. */
OSN_API osn_file_format osn_skeleton_format(const osn_skeleton *skeleton);

/* Reads a whole file, decompressed, within the options' limit. On failure `bytes` is zeroed. */
OSN_API bool osn_file_load(const char *path, const osn_options *options, osn_bytes *bytes,
                           osn_error *error);

/* Writes beside `path` and renames into place, so that after a failure the old file is intact and
 * nothing else is left. It keeps the old file's permissions and follows a symbolic link. A device
 * or a pipe is written to directly. */
OSN_API bool osn_file_replace(const char *path, const void *data, size_t size, osn_error *error);

enum { OSN_FLOAT_TEXT_BYTES = 24 };

/* Writes the fewest digits that read back exactly, whatever the locale, and returns their length.
 * A finite value is a valid JSON number; the others are "inf", "-inf" and "nan". */
OSN_API size_t osn_float_to_text(float value, char text[OSN_FLOAT_TEXT_BYTES]);

/* The float nearest to a decimal number, whatever the locale. False, with `value` untouched, unless
 * all of `text` is one number that is finite as a float. */
OSN_API bool osn_float_from_text(const char *text, float *value);

OSN_END_DECLS
#endif
