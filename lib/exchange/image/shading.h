/* Between Ogre's shading and the physically based kind of glTF and Blender. */
#ifndef OSN_EXCHANGE_IMAGE_SHADING_H
#define OSN_EXCHANGE_IMAGE_SHADING_H

#include <math.h>

static inline float osn_saturate(float value) {
    return fminf(fmaxf(value, 0), 1);
}

/* Ogre multiplies colours as the screen shows them, in sRGB. glTF's factors are linear. */
static inline float osn_linear_from_srgb(float value) {
    double v = osn_saturate(value);
    return (float)(v <= 0.04045 ? v / 12.92 : pow((v + 0.055) / 1.055, 2.4));
}

/* Rounded to five digits, so that a script's 0.8 comes back as 0.8. */
static inline float osn_srgb_from_linear(float value) {
    double v = osn_saturate(value);
    return (float)(round(1e5 * (v <= 0.0031308 ? 12.92 * v : 1.055 * pow(v, 1 / 2.4) - 0.055)) /
                   1e5);
}

/* These give a highlight of the same width: roughness^4 = 2 / (shininess + 2). */
static inline float osn_roughness_from_shininess(float shininess) {
    return powf(2 / (fmaxf(shininess, 0) + 2), 0.25f);
}

/* OpenGL's fixed pipeline takes at most 128. */
static inline float osn_shininess_from_roughness(float roughness) {
    return roundf(10 * fminf(2 / powf(fmaxf(osn_saturate(roughness), 0.1f), 4) - 2, 128)) / 10;
}

#endif
