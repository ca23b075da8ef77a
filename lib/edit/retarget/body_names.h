/* What a bone's name says about it, in the usual conventions: Biped, Mixamo, Blender and others. */
#ifndef OSN_EDIT_RETARGET_BODY_NAMES_H
#define OSN_EDIT_RETARGET_BODY_NAMES_H

typedef enum osn_side { OSN_SIDE_LEFT, OSN_SIDE_RIGHT, OSN_SIDE_NONE } osn_side;

/* Where a name has several of these words, the later one here wins. Some are ambiguous: a "leg" is
 * a thigh in one rig and a shin in another, and only the hierarchy can tell. */
typedef enum osn_body_word {
    OSN_WORD_NONE,
    OSN_WORD_HIP,
    OSN_WORD_NECK,
    OSN_WORD_HEAD,
    OSN_WORD_SHOULDER,
    OSN_WORD_CLAVICLE,
    OSN_WORD_ARM,
    OSN_WORD_UPPER_ARM,
    OSN_WORD_FOREARM,
    OSN_WORD_HAND,
    OSN_WORD_LEG,
    OSN_WORD_THIGH,
    OSN_WORD_SHIN,
    OSN_WORD_BALL,
    OSN_WORD_FOOT,
    OSN_WORD_ANKLE,
    OSN_WORD_THUMB, /* then the other four fingers, in order */
    OSN_WORD_TOE = OSN_WORD_THUMB + 5,
    OSN_WORD_HELPER /* a control, a twist bone or an end marker */
} osn_body_word;

typedef struct osn_body_name {
    osn_body_word word;
    osn_side side;
} osn_body_name;

osn_body_name osn_body_name_read(const char *name);

#endif
