/* A streaming JSON writer. Start from {stdout}. `key` is NULL for the outermost value and inside an
 * array. The output is always valid UTF-8: a byte that is not part of a UTF-8 sequence becomes the
 * Latin-1 character of that value. A number that is not finite, and NULL text, become null. */
#ifndef CLI_JSON_H
#define CLI_JSON_H

#include <ossein/skeleton.h>

#include <stdio.h>

typedef struct cli_json {
    FILE *out;
    unsigned depth;  /* 64 at most */
    uint64_t arrays; /* a bit for each open level */
    bool needs_comma;
} cli_json;

void cli_json_object(cli_json *json, const char *key);
void cli_json_array(cli_json *json, const char *key);

/* Closes the innermost object or array. The outermost also ends the line. */
void cli_json_end(cli_json *json);

void cli_json_text(cli_json *json, const char *key, const char *text);
void cli_json_bool(cli_json *json, const char *key, bool value);
void cli_json_integer(cli_json *json, const char *key, long long value);
void cli_json_float(cli_json *json, const char *key, float value);

/* Each writes one flat array. Quaternions are w, x, y, z; matrices go row by row. */
void cli_json_floats(cli_json *json, const char *key, const float *values, size_t count);
void cli_json_vec3(cli_json *json, const char *key, osn_vec3 value);
void cli_json_quat(cli_json *json, const char *key, osn_quat value);
void cli_json_matrix(cli_json *json, const char *key, const osn_matrix *value);

/* Writes the members "position", "orientation" and "scale". */
void cli_json_transform(cli_json *json, const osn_transform *value);

/* Writes the members "handle", "name" and "parent". */
void cli_json_bone(cli_json *json, const osn_skeleton *skeleton, int bone);

#endif
