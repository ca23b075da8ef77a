#include "exchange/fbx/fixture.h"

#include <ctype.h>
#include <zlib.h>

static const char *text;
static int last_id;

void fbx_start(void) {
    last_id = 100;
    text =
        "; FBX 7.4.0 project file\nFBXHeaderExtension: {\nFBXVersion: 7400\n}\n"
        "Objects: {\n"
        "Model: 1,'Model::upper','LimbNode' {\nProperties70: {\n;1\n"
        "P: 'Lcl Translation','','','',0,0,1\n}\n}\n"
        "Model: 2,'Model::lower','LimbNode' {\nProperties70: {\n;2\n"
        "P: 'Lcl Translation','','','',1,0,0\n}\n}\n"
        "Model: 3,'Model::tip','LimbNode' {\nProperties70: {\n;3\n"
        "P: 'Lcl Translation','','','',1,0,0\n}\n}\n"
        "AnimationStack: 10,'AnimStack::go','' {\nProperties70: {\n"
        "P: 'LocalStop','','',''," SECONDS_2 "\n}\n}\n"
        "AnimationLayer: 11,'AnimLayer::base','' {\n}\n;objects\n}\n"
        "Connections: {\nC: 'OO',1,0\nC: 'OO',2,1\nC: 'OO',3,2\nC: 'OO',11,10\n;connections\n}\n";
}

static void insert(const char *more, const char *mark) {
    char both[4096];
    ck_assert_int_lt(snprintf(both, sizeof both, "%s%s", more, mark), sizeof both);
    text = test_replaced(text, mark, both);
}

void fbx_add(const char *objects, const char *connections) {
    insert(objects, ";objects\n");
    insert(connections, ";connections\n");
}

void fbx_set(int model, const char *properties) {
    insert(properties, (const char[]){';', (char)('0' + model), '\n', 0});
}

void fbx_set_take(const char *properties) {
    text = test_replaced(text, PROPERTY("LocalStop", SECONDS_2), properties);
}

void fbx_animate(int layer, int object, const char *property, const char *axis, const char *curve) {
    char objects[1024], connections[256];
    int node = ++last_id, keys = ++last_id;
    snprintf(objects, sizeof objects,
             "AnimationCurveNode: %d,'AnimCurveNode::','' {\n}\n"
             "AnimationCurve: %d,'AnimCurve::','' {\n%s}\n",
             node, keys, curve);
    snprintf(connections, sizeof connections,
             "C: 'OO',%d,%d\nC: 'OP',%d,%d,'%s'\nC: 'OP',%d,%d,'d|%s'\n", node, layer, node, object,
             property, keys, node, axis);
    fbx_add(objects, connections);
}

const char *fbx_text(void) {
    return test_replaced(text, "'", "\"");
}

static unsigned char bytes[32768];
static size_t used;

static void set(size_t place, uint64_t number, size_t size) {
    for (size_t i = 0; i < size; i++)
        bytes[place + i] = (unsigned char)(number >> 8 * i);
}

static void put(uint64_t number, size_t size) {
    set(used, number, size);
    used += size;
}

static void put_bytes(const void *data, size_t size) {
    memcpy(bytes + used, data, size);
    used += size;
}

static void put_number(char type, double number) {
    uint64_t bits = (uint64_t)(int64_t)number;
    if (tolower(type) == 'd')
        memcpy(&bits, &number, sizeof bits);
    put(bits, tolower(type) == 'l' || tolower(type) == 'd' ? 8 : 4);
}

/* KeyAttrDataFloat's numbers are the bits of floats already. */
static void put_array(const char *name, const char *numbers) {
    char type = (char)(!strncmp(name, "KeyTime", 7)             ? 'l'
                       : !strncmp(name, "KeyAttrDataFloat", 16) ? 'f'
                       : !strncmp(name, "KeyAttr", 7) || !strncmp(name, "Index", 5) ||
                               !strncmp(name, "Polygon", 7) || !strncmp(name, "Materials", 9)
                           ? 'i'
                           : 'd');
    size_t start = used, count = 0;
    for (char *end; *numbers != '\n'; numbers = end, count++)
        put_number(type, strtod(numbers + 1, &end));
    unsigned char deflated[1024];
    uLongf size = sizeof deflated;
    ck_assert_int_eq(compress(deflated, &size, bytes + start, used - start), Z_OK);
    used = start;
    put((uint64_t)type, 1);
    put(count, 4);
    put(1, 4);
    put(size, 4);
    put_bytes(deflated, size);
}

/* "Class::name" becomes "name\0\1Class". */
static const char *put_string(const char *at) {
    const char *end = strchr(at, '\''), *colons = strstr(at, "::");
    put('S', 1);
    put((uint64_t)(end - at), 4);
    if (colons && colons < end) {
        put_bytes(colons + 2, (size_t)(end - colons - 2));
        put(0x100, 2);
    }
    put_bytes(at, (size_t)((colons && colons < end ? colons : end) - at));
    return end + 1;
}

/* Assimp wants ids as 64-bit integers, and other numbers in 32 bits. */
static size_t put_values(const char *name, const char **at, bool ids) {
    size_t count = 0;
    for (; **at != '\n' && **at != '{'; *at += strspn(*at, ", "), count++) {
        char *end, type = (char)(ids ? 'L' : !strncmp(name, "P:", 2) ? 'D' : 'I');
        if (**at == '\'') {
            *at = put_string(*at + 1);
            continue;
        }
        put((uint64_t)type, 1);
        put_number(type, strtod(*at, &end));
        *at = end;
    }
    return count;
}

static const char *put_records(const char *at, size_t word, int depth, bool ids) {
    for (; *at && *at != '}'; at = strchr(at, '\n') + 1) {
        if (*at == ';')
            continue;
        const char *name = at;
        size_t start = used, length = strcspn(at, ":"), count = 1;
        used += 3 * word;
        put(length, 1);
        put_bytes(name, length);
        size_t values = used;
        at += length + 2;
        if (*at == '*') {
            put_array(name, strstr(at, "a:") + 2);
            at = strchr(at, '}');
        } else {
            count = put_values(name, &at, ids);
        }
        set(start + word, count, word);
        set(start + 2 * word, used - values, word);
        if (*at == '{')
            at = put_records(at + 2, word, depth + 1, !depth && *name != 'F');
        set(start, used, word);
    }
    memset(bytes + used, 0, 3 * word + 1);
    used += 3 * word + 1;
    return at;
}

const unsigned char *fbx_binary(unsigned version, size_t *size) {
    used = 0;
    put_bytes("Kaydara FBX Binary  \0\x1A", 23);
    put(version, 4);
    put_records(text, version >= 7500 ? 8 : 4, 0, false);
    *size = used;
    return bytes;
}

bool fbx_import(int form) {
    size_t size;
    const unsigned char *data = form ? fbx_binary(form == 1 ? 7400 : 7500, &size) : NULL;
    return form ? import_bytes(data, size) : import_text(fbx_text());
}
