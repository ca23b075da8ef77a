/* The one rule for what a file is: by its content, or for a file without any, by its name. */
#include "base/os/file.h"
#include "base/os/stream.h"
#include "base/text/ascii.h"
#include "formats/io/chunk.h"
#include "formats/io/gzip.h"
#include "formats/io/task.h"

enum { START_BYTES = 16384, MOST_ZEROS = 3 };

static const struct {
    const char *name, *endings[2];
} kinds[] = {
    [OSN_FILE_UNKNOWN] = {"file of no known kind", {0}},
    [OSN_FILE_SKELETON] = {"skeleton", {".skeleton", ".skeleton.xml"}},
    [OSN_FILE_MESH] = {"mesh", {".mesh", ".mesh.xml"}},
    [OSN_FILE_PACKED] = {"packed .osn file", {".osn"}},
    [OSN_FILE_GRAPH] = {"graph", {".graph"}},
    [OSN_FILE_GLTF] = {"glTF file", {".gltf"}},
    [OSN_FILE_GLB] = {"binary glTF file", {".glb"}},
    [OSN_FILE_BVH] = {"BVH file", {".bvh"}},
    [OSN_FILE_FBX] = {"file in FBX format", {".fbx"}},
    [OSN_FILE_COLLADA] = {"COLLADA file", {".dae", ".zae"}},
    [OSN_FILE_ZIP] = {"zip archive", {".zip"}},
};

typedef struct signature {
    const char *start;
    osn_file_kind kind;
} signature;

static const signature versions[] = {{"[Serializer_v", OSN_FILE_SKELETON},
                                     {"[MeshSerializer_v", OSN_FILE_MESH}};
static const signature magics[] = {{"\x89OSN", OSN_FILE_PACKED},
                                   {"glTF", OSN_FILE_GLB},
                                   {"Kaydara FBX Binary", OSN_FILE_FBX},
                                   {"PK\3\4", OSN_FILE_ZIP},
                                   {"PK\5\6", OSN_FILE_ZIP}};
static const signature roots[] = {
    {"skeleton", OSN_FILE_SKELETON}, {"mesh", OSN_FILE_MESH}, {"COLLADA", OSN_FILE_COLLADA}};
static const signature first_words[] = {{"ossein-graph", OSN_FILE_GRAPH},
                                        {"HIERARCHY", OSN_FILE_BVH},
                                        {"FBXHeaderExtension", OSN_FILE_FBX}};

/* "[Serializer_v1.80]" or "[MeshSerializer_v1.100]"; ogre-next adds to it: "v2.1 R2". */
static void read_version(const unsigned char *text, size_t size, osn_file_format *format) {
    for (size_t i = 0; i < OSN_COUNT_OF(versions); i++) {
        size_t at = osn_starts_with(text, size, versions[i].start);
        if (!at)
            continue;
        format->kind = versions[i].kind;
        for (size_t length = 0; length + 1 < sizeof format->version; length++, at++) {
            if (at == size || text[at] == ']' || text[at] < ' ' || text[at] > '~')
                break;
            format->version[length] = (char)text[at];
        }
    }
}

static osn_file_format identify_binary(const unsigned char *data, size_t size) {
    osn_file_format format = {0};
    if (size < 2)
        return format;
    bool little = (data[0] | data[1] << 8) == OSN_CHUNK_FILE_MARK;
    if (little || (data[0] << 8 | data[1]) == OSN_CHUNK_FILE_MARK)
        read_version(data + 2, size - 2, &format);
    if (format.kind != OSN_FILE_UNKNOWN) {
        format.form = OSN_FORM_BINARY;
        format.byte_order = little ? OSN_BYTE_ORDER_LITTLE : OSN_BYTE_ORDER_BIG;
    }
    for (size_t i = 0; i < OSN_COUNT_OF(magics); i++)
        if (osn_starts_with(data, size, magics[i].start))
            format.kind = magics[i].kind;
    return format;
}

/* Passes over the zeros of UTF-16 and UTF-32, and so sees the ASCII in text of any encoding. */
typedef struct scanner {
    const unsigned char *at, *end;
} scanner;

/* 0 at the end. */
static int peek(scanner text) {
    for (int zeros = 0; zeros < MOST_ZEROS && text.at < text.end && !*text.at; zeros++)
        text.at++;
    return text.at < text.end ? *text.at : 0;
}

static int next(scanner *text) {
    int c = peek(*text);
    while (text->at < text->end && *text->at++ != c)
        continue;
    return c;
}

static bool take(scanner *text, const char *word) {
    scanner ahead = *text;
    for (; *word; word++)
        if (next(&ahead) != *word)
            return false;
    *text = ahead;
    return true;
}

static void skip_past(scanner *text, const char *word) {
    while (text->at < text->end && !take(text, word))
        next(text);
}

static void skip_any_of(scanner *text, const char *bytes) {
    while (peek(*text) && strchr(bytes, peek(*text)))
        next(text);
}

/* The kind that the next word stands for. */
static osn_file_kind look_up(scanner text, const signature *words, size_t count, bool any_case) {
    char word[32] = {0};
    size_t length = 0;
    for (int c; length + 1 < sizeof word && (c = next(&text)) && !strchr(" \t\r\n>/:", c);)
        word[length++] = (char)c;
    for (size_t i = 0; i < count; i++)
        if (any_case ? osn_is_word(word, length, words[i].start) : !strcmp(word, words[i].start))
            return words[i].kind;
    return OSN_FILE_UNKNOWN;
}

/* Stops after the '<' of the first element. The declarations inside a DOCTYPE are passed one by
 * one, like those before it. */
static void skip_prolog(scanner *text) {
    while (text->at < text->end) {
        if (take(text, "<!--"))
            skip_past(text, "-->");
        else if (take(text, "<?"))
            skip_past(text, "?>");
        else if (take(text, "\""))
            skip_past(text, "\"");
        else if (take(text, "'"))
            skip_past(text, "'");
        else if (next(text) == '<' && peek(*text) != '!')
            return;
    }
}

static osn_file_format identify_text(scanner text) {
    static const char blanks[] = " \t\r\n";
    skip_any_of(&text, "\xEF\xBB\xBF\xFE\xFF"); /* byte order marks */
    skip_any_of(&text, blanks);
    if (peek(text) == '<') {
        skip_prolog(&text);
        return (osn_file_format){.kind = look_up(text, roots, OSN_COUNT_OF(roots), false),
                                 .form = OSN_FORM_XML};
    }
    if (take(&text, "{")) {
        skip_any_of(&text, blanks);
        return (osn_file_format){.kind = peek(text) == '"' ? OSN_FILE_GLTF : OSN_FILE_UNKNOWN};
    }
    /* Comment lines. FBX names itself in them. */
    for (int mark; (mark = peek(text)) == '#' || mark == ';'; skip_any_of(&text, blanks))
        for (int c = mark; c && c != '\n' && c != '\r'; c = next(&text))
            if (mark == ';' && take(&text, "FBX"))
                return (osn_file_format){.kind = OSN_FILE_FBX};
    return (osn_file_format){.kind = look_up(text, first_words, OSN_COUNT_OF(first_words), true)};
}

osn_file_format osn_identify_unpacked(const unsigned char *data, size_t size) {
    osn_file_format format = identify_binary(data, size);
    return format.kind || !size ? format : identify_text((scanner){data, data + size});
}

static osn_file_format identify_compressed(const void *data, size_t size) {
    unsigned char start[START_BYTES];
    return osn_identify_unpacked(start, osn_gzip_peek(data, size, start, sizeof start));
}

static osn_file_format identify(const void *data, size_t size) {
    return osn_is_gzip(data, size) ? identify_compressed(data, size)
                                   : osn_identify_unpacked(data, size);
}

osn_file_format osn_file_identify(const void *data, size_t size) {
    osn_file_format format = identify(data, size);
    return format.kind <= OSN_FILE_MESH ? format : (osn_file_format){.form = format.form};
}

osn_file_kind osn_file_kind_of(const void *data, size_t size) {
    return identify(data, size).kind;
}

osn_file_kind osn_file_kind_at(const char *path) {
    osn_path_status status;
    osn_file_stream stream;
    if (!osn_os_stat(path, &status, NULL) || status.kind != OSN_PATH_FILE ||
        !osn_stream_open(&stream, path, NULL))
        return OSN_FILE_UNKNOWN;
    unsigned char start[START_BYTES];
    size_t size = stream.size < sizeof start ? (size_t)stream.size : sizeof start;
    bool read = osn_stream_read(&stream, 0, start, size);
    osn_stream_close(&stream);
    return read ? osn_file_kind_of(start, size) : OSN_FILE_UNKNOWN;
}

osn_file_kind osn_file_kind_for_name(const char *path) {
    for (size_t kind = 0; kind < OSN_COUNT_OF(kinds); kind++)
        for (size_t i = 0; i < OSN_COUNT_OF(kinds->endings) && kinds[kind].endings[i]; i++)
            if (osn_path_has_ending(path, kinds[kind].endings[i]))
                return (osn_file_kind)kind;
    return OSN_FILE_UNKNOWN;
}

const char *osn_file_kind_name(osn_file_kind kind) {
    return kinds[(size_t)kind < OSN_COUNT_OF(kinds) ? kind : OSN_FILE_UNKNOWN].name;
}

bool osn_path_has_ending(const char *path, const char *ending) {
    size_t length = strlen(path);
    return osn_ends_with(path, length, ending) ||
           (osn_ends_with(path, length, ".gz") &&
            osn_ends_with(path, length - strlen(".gz"), ending));
}
