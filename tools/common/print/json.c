#include "common/print/json.h"

#include "common/print/text.h"

#include <ossein/file.h>

#include <math.h>

static void put_string(FILE *out, const char *text) {
    putc('"', out);
    while (*text) {
        uint32_t character;
        size_t length = cli_decode(text, &character);
        if (length == 0 || cli_is_control(character))
            fprintf(out, "\\u%04x", (unsigned)character);
        else if (character == '"' || character == '\\')
            fprintf(out, "\\%c", *text);
        else
            fwrite(text, 1, length, out);
        text += length ? length : 1;
    }
    putc('"', out);
}

static void begin_value(cli_json *json, const char *key, bool own_line) {
    if (json->needs_comma)
        fputs(own_line ? "," : ", ", json->out);
    if (own_line)
        fprintf(json->out, "\n%*s", (int)json->depth, "");
    if (key) {
        put_string(json->out, key);
        fputs(": ", json->out);
    }
    json->needs_comma = true;
}

static void begin_level(cli_json *json, const char *key, bool array) {
    begin_value(json, key, json->depth > 0 && !key);
    putc(array ? '[' : '{', json->out);
    json->arrays = json->arrays << 1 | array;
    json->depth++;
    json->needs_comma = false;
}

void cli_json_object(cli_json *json, const char *key) {
    begin_level(json, key, false);
}

void cli_json_array(cli_json *json, const char *key) {
    begin_level(json, key, true);
}

void cli_json_end(cli_json *json) {
    putc(json->arrays & 1 ? ']' : '}', json->out);
    json->arrays >>= 1;
    json->needs_comma = --json->depth > 0;
    if (json->depth == 0)
        putc('\n', json->out);
}

void cli_json_text(cli_json *json, const char *key, const char *text) {
    begin_value(json, key, false);
    if (text)
        put_string(json->out, text);
    else
        fputs("null", json->out);
}

void cli_json_bool(cli_json *json, const char *key, bool value) {
    begin_value(json, key, false);
    fputs(value ? "true" : "false", json->out);
}

void cli_json_integer(cli_json *json, const char *key, long long value) {
    begin_value(json, key, false);
    fprintf(json->out, "%lld", value);
}

void cli_json_float(cli_json *json, const char *key, float value) {
    begin_value(json, key, false);
    char text[OSN_FLOAT_TEXT_BYTES] = "null";
    if (isfinite(value))
        osn_float_to_text(value, text);
    fputs(text, json->out);
}

void cli_json_floats(cli_json *json, const char *key, const float *values, size_t count) {
    cli_json_array(json, key);
    for (size_t i = 0; i < count; i++)
        cli_json_float(json, NULL, values[i]);
    cli_json_end(json);
}

void cli_json_vec3(cli_json *json, const char *key, osn_vec3 value) {
    cli_json_floats(json, key, (const float[]){value.x, value.y, value.z}, 3);
}

void cli_json_quat(cli_json *json, const char *key, osn_quat value) {
    cli_json_floats(json, key, (const float[]){value.w, value.x, value.y, value.z}, 4);
}

void cli_json_matrix(cli_json *json, const char *key, const osn_matrix *value) {
    cli_json_array(json, key);
    for (int i = 0; i < 12; i++)
        cli_json_float(json, NULL, value->m[i / 4][i % 4]);
    cli_json_end(json);
}

void cli_json_transform(cli_json *json, const osn_transform *value) {
    cli_json_vec3(json, "position", value->position);
    cli_json_quat(json, "orientation", value->orientation);
    cli_json_vec3(json, "scale", value->scale);
}

void cli_json_bone(cli_json *json, const osn_skeleton *skeleton, int bone) {
    int parent = osn_skeleton_bone_parent(skeleton, bone);
    cli_json_integer(json, "handle", bone);
    cli_json_text(json, "name", osn_skeleton_bone_name(skeleton, bone));
    if (parent == OSN_NO_BONE)
        cli_json_text(json, "parent", NULL);
    else
        cli_json_integer(json, "parent", parent);
}
