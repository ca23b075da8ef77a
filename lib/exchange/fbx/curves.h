/* One of FBX's animation curves: a number over time. */
#ifndef OSN_EXCHANGE_FBX_CURVES_H
#define OSN_EXCHANGE_FBX_CURVES_H

#include "exchange/fbx/records.h"

typedef enum osn_fbx_interpolation {
    OSN_FBX_LINEAR,
    OSN_FBX_HOLD,
    OSN_FBX_HOLD_NEXT, /* it jumps to the next key's value at once */
    OSN_FBX_BEZIER
} osn_fbx_interpolation;

/* A key, and the way from it to the next. */
typedef struct osn_fbx_key {
    float time, value;
    osn_fbx_interpolation interpolation;
    float slopes[2];  /* at both ends, by the second */
    float weights[2]; /* the lengths of both handles, as shares of the time between the keys */
} osn_fbx_key;

/* Zero is no keys. */
typedef struct osn_fbx_curve {
    osn_fbx_key *keys;
    size_t count;
} osn_fbx_curve;

/* In seconds on the file's time line. */
typedef struct osn_fbx_span {
    double start, stop;
    float frame; /* keys no farther apart than this are baked ones */
} osn_fbx_span;

/* The keys lie in `file->arrays`, and their times count from the span's start. What in the span
 * cannot be played exactly is counted among the scene's warnings. */
bool osn_fbx_read_curve(osn_fbx_records *file, const osn_fbx_record *record,
                        const osn_fbx_span *span, osn_fbx_curve *curve);

/* Outside its keys, a curve holds the nearest. */
float osn_fbx_curve_value(const osn_fbx_curve *curve, float time, float absent);
bool osn_fbx_curve_varies(const osn_fbx_curve *curve);

#endif
