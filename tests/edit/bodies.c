#include "edit/bodies.h"

static const struct {
    int parent;
    osn_vec3 offset; /* on the left side, in a T pose */
    const char *names[NUMBERS];
} BODY[PARTS] = {
    {-1, {0, 1, 0}, {"mixamorig:Hips", "Bip01 Pelvis", "hips", "mPelvis"}},
    {HIPS, {0, 0.1f, 0}, {"mixamorig:Spine", "Bip01 Spine", "spine", "mTorso"}},
    {SPINE, {0, 0.2f, 0}, {"mixamorig:Spine1", "Bip01 Spine1", "chest", "mChest"}},
    {CHEST, {0, 0.2f, 0}, {"mixamorig:Neck", "Bip01 Neck", "neck", "mNeck"}},
    {NECK, {0, 0.1f, 0}, {"mixamorig:Head", "Bip01 Head", "head", "mHead"}},
    {HIPS, {0.1f, 0, 0}, {"UpLeg", "Thigh", "thigh", "mHip"}},
    {THIGH, {0, -0.5f, 0}, {"Leg", "Calf", "shin", "mKnee"}},
    {SHIN, {0, -0.4f, 0}, {"Foot", "Foot", "foot", "mAnkle"}},
    {FOOT, {0, -0.1f, 0.15f}, {"ToeBase", "Toe0", "toe", "mFoot"}},
    {CHEST, {0.05f, 0.15f, 0}, {"Shoulder", "Clavicle", "shoulder", "mCollar"}},
    {CLAVICLE, {0.15f, 0, 0}, {"Arm", "UpperArm", "upper_arm", "mShoulder"}},
    {UPPER_ARM, {0.3f, 0, 0}, {"ForeArm", "Forearm", "forearm", "mElbow"}},
    {FOREARM, {0.25f, 0, 0}, {"Hand", "Hand", "hand", "mWrist"}},
    {HAND, {0.1f, 0, 0.03f}, {"HandIndex1", "Finger1", "f_index.01", "mIndex1"}},
    {HAND, {0.1f, 0, 0}, {"HandMiddle1", "Finger2", "f_middle.01", "mMiddle1"}},
    {MIDDLE, {0.04f, 0, 0}, {"HandMiddle2", "Finger21", "f_middle.02", "mMiddle2"}},
    {HAND, {0.09f, 0, -0.04f}, {"HandPinky1", "Finger4", "f_pinky.01", "mLittle1"}},
};

const char *part_name(convention names, part which, bool right) {
    static char buffers[4][48];
    static unsigned next;
    char *name = buffers[next++ % 4];
    const char *word = right ? "Right" : "Left";
    if (names == NUMBERS)
        snprintf(name, 48, "Joint%d", (int)which + (right && which >= THIGH ? PARTS : 0));
    else if (which < THIGH)
        return BODY[which].names[names];
    else if (names == MIXAMO)
        snprintf(name, 48, "mixamorig:%s%s", word, BODY[which].names[names]);
    else if (names == BIPED)
        snprintf(name, 48, "Bip01 %c %s", *word, BODY[which].names[names]);
    else if (names == BLENDER)
        snprintf(name, 48, "%s.%c", BODY[which].names[names], *word);
    else
        snprintf(name, 48, "%s%s", BODY[which].names[names], word);
    return name;
}

static int parent_in(convention names, part which) {
    if (names == BIPED && (which == THIGH || which == CLAVICLE))
        return which == THIGH ? SPINE : NECK;
    return BODY[which].parent;
}

osn_skeleton *make_body(build how, test_warnings *warnings) {
    osn_skeleton *skeleton = make_chain("r", 0, warnings);
    osn_skeleton_rename_bone(skeleton, 0, (char[]){'r', (char)('0' + how.names), 0}, NULL);
    test_random random = {how.axes};
    osn_quat stance = osn_quat_normalise(how.stance);
    osn_transform model[PARTS];
    int handles[PARTS];
    for (int right = 0; right < 2; right++)
        for (part p = right ? THIGH : HIPS; p < PARTS; p++) {
            osn_vec3 offset = osn_vec3_scale(BODY[p].offset, how.size);
            if (p > UPPER_ARM)
                offset = osn_quat_rotate(about_z(-how.arm_droop), offset);
            offset.x *= right != how.mirrored ? -1 : 1;
            model[p] = osn_transform_identity();
            model[p].position = osn_vec3_add(model[p ? BODY[p].parent : 0].position,
                                             osn_quat_rotate(stance, offset));
            if (how.axes)
                model[p].orientation = test_random_quat(&random);
            int parent = parent_in(how.names, p);
            osn_transform local = p ? osn_transform_relative(&model[parent], &model[p]) : model[p];
            handles[p] = osn_skeleton_add_bone(skeleton, part_name(how.names, p, right),
                                               p ? handles[parent] : 0, &local, NULL);
        }
    return skeleton;
}
