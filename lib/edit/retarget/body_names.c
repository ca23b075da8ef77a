#include "edit/retarget/body_names.h"

#include "base/text/ascii.h"

#include <stdbool.h>
#include <string.h>

enum { WORD_BYTES = 24 };

/* Each list has a space on both sides of every word. */
static const char *const SPELLINGS[OSN_WORD_HELPER + 1] = {
    [OSN_WORD_HIP] = " hip hips pelvis ",
    [OSN_WORD_NECK] = " neck ",
    [OSN_WORD_HEAD] = " head ",
    [OSN_WORD_SHOULDER] = " shoulder shldr shld ",
    [OSN_WORD_CLAVICLE] = " clavicle clav collar collarbone ",
    [OSN_WORD_ARM] = " arm ",
    [OSN_WORD_UPPER_ARM] = " upperarm uparm humerus bicep ",
    [OSN_WORD_FOREARM] = " forearm lowerarm loarm elbow ulna radius ",
    [OSN_WORD_HAND] = " hand wrist ",
    [OSN_WORD_LEG] = " leg ",
    [OSN_WORD_THIGH] = " thigh upleg upperleg femur ",
    [OSN_WORD_SHIN] = " shin calf knee lowerleg lowleg tibia ",
    [OSN_WORD_BALL] = " ball ",
    [OSN_WORD_FOOT] = " foot ",
    [OSN_WORD_ANKLE] = " ankle ",
    [OSN_WORD_THUMB] = " thumb ",
    [OSN_WORD_THUMB + 1] = " index ",
    [OSN_WORD_THUMB + 2] = " middle ",
    [OSN_WORD_THUMB + 3] = " ring ",
    [OSN_WORD_THUMB + 4] = " pinky pinkie little small ",
    [OSN_WORD_TOE] = " toe toes toebase ",
    [OSN_WORD_HELPER] =
        " ik pole target ctrl control mch twist roll nub end helper dummy pos metacarpal ",
};

/* Takes the next run of letters, split where the case changes, as " word " in lower case. Returns
 * what follows it, or NULL if there is none. */
static const char *next_word(const char *text, char word[WORD_BYTES]) {
    while (*text && !osn_is_letter(*text))
        text++;
    if (!*text)
        return NULL;
    size_t length = 0;
    word[length++] = ' ';
    do {
        if (length < WORD_BYTES - 2)
            word[length++] = osn_lower(*text);
        text++;
    } while (osn_is_lower(*text) ||
             (osn_is_upper(*text) && osn_is_upper(text[-1]) && !osn_is_lower(text[1])));
    memcpy(word + length, " ", 2);
    return text;
}

/* Returns the word without its side, as in "leftarm". */
static const char *take_side(char *word, osn_side *side) {
    static const char *const longer[] = {" left", " right"};
    static const char *const shorter[] = {" l lf lt ", " r rt "};
    for (osn_side s = OSN_SIDE_LEFT; s < OSN_SIDE_NONE; s++) {
        size_t length = strlen(longer[s]);
        if (strstr(shorter[s], word))
            *side = s;
        if (!strncmp(word, longer[s], length)) {
            *side = s;
            word[length - 1] = ' ';
            return word + length - 1;
        }
    }
    return word;
}

static osn_body_word look_up(const char *word, const char *after) {
    /* Biped counts fingers from the thumb, and adds a second digit for the joint. */
    if (!strcmp(word, " finger ") && *after >= '0' && *after <= '4')
        return (osn_body_word)(OSN_WORD_THUMB + (*after - '0'));
    for (osn_body_word w = OSN_WORD_HIP; w <= OSN_WORD_HELPER; w++)
        if (strstr(SPELLINGS[w], word))
            return w;
    return OSN_WORD_NONE;
}

osn_body_name osn_body_name_read(const char *name) {
    const char *colon = strrchr(name, ':');
    osn_body_name result = {OSN_WORD_NONE, OSN_SIDE_NONE};
    bool upper = false, lower = false, base = false;
    char buffer[WORD_BYTES];
    for (const char *at = colon ? colon + 1 : name; (at = next_word(at, buffer));) {
        const char *word = take_side(buffer, &result.side);
        osn_body_word found = look_up(word, at);
        result.word = found > result.word ? found : result.word;
        upper |= strstr(" up upper ", word) != NULL;
        lower |= strstr(" low lower fore ", word) != NULL;
        base |= !strcmp(word, " base ");
    }
    if (result.word == OSN_WORD_ARM && upper != lower)
        result.word = upper ? OSN_WORD_UPPER_ARM : OSN_WORD_FOREARM;
    if (result.word == OSN_WORD_LEG && upper != lower)
        result.word = upper ? OSN_WORD_THIGH : OSN_WORD_SHIN;
    if (base && result.word > OSN_WORD_THUMB && result.word < OSN_WORD_TOE)
        result.word = OSN_WORD_HELPER;
    return result;
}
