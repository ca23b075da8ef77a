/* An FBX fixture in text form, to which each test adds objects and connections.
 *
 * Model 1, "upper", is at (0, 0, 1); its child 2, "lower", at (1, 0, 0); and that one's child 3,
 * "tip", at (1, 0, 0). Take "go" has layer 11 and lasts two seconds. In all text ' stands for ". */
#ifndef TEST_EXCHANGE_FBX_FIXTURE_H
#define TEST_EXCHANGE_FBX_FIXTURE_H

#include "exchange/common.h"

#define SECONDS_1 "46186158000"
#define SECONDS_2 "92372316000"
#define SECONDS_4 "184744632000"

#define PROPERTY(name, numbers) "P: '" name "','','',''," numbers "\n"
#define PROPERTIES(list) "Properties70: {\n" list "}\n"
#define ARRAY(name, count, numbers) name ": *" #count " {\na: " numbers "\n}\n"
#define OBJECT(kind, id, name, type, body) \
    kind ": " #id ",'" kind "::" name "','" type "' {\n" body "}\n"
#define LINK(child, parent) "C: 'OO'," #child "," #parent "\n"

#define KEYS(count, times, values) \
    ARRAY("KeyTime", count, times) ARRAY("KeyValueFloat", count, values)
#define RAMP(values) KEYS(2, "0," SECONDS_2, values)

void fbx_start(void);
void fbx_add(const char *objects, const char *connections);

/* Gives model 1, 2 or 3 more properties, and the take others in place of its own. */
void fbx_set(int model, const char *properties);
void fbx_set_take(const char *properties);

/* A curve for one axis of an object's property, in a layer. */
void fbx_animate(int layer, int object, const char *property, const char *axis, const char *curve);

const char *fbx_text(void);

/* The fixture in binary form, with deflated arrays. It lasts until the next call. */
const unsigned char *fbx_binary(unsigned version, size_t *size);

/* As text, or as binary of version 7400 or 7500. */
enum { FBX_FORMS = 3 };
bool fbx_import(int form);

#endif
