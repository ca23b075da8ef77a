/* Reading BVH: a tree of joints with their channels, then a row of numbers for each frame. */
#ifndef OSN_EXCHANGE_BVH_READER_H
#define OSN_EXCHANGE_BVH_READER_H

#include "base/report.h"
#include "exchange/source.h"

typedef struct osn_bvh_word {
    const char *text;
    size_t length; /* 0 at the end of the file */
    size_t line;
} osn_bvh_word;

/* One column of the rows. A node's columns are side by side. */
typedef struct osn_bvh_channel {
    int node, axis;
    osn_key_path path;
} osn_bvh_channel;

typedef struct osn_bvh_reader {
    const osn_import_source *source;
    osn_scene *scene;
    osn_error *error;
    const char *at, *end;
    size_t line;       /* of `at` */
    osn_bvh_word word; /* the one at hand, which ends at `at` */
    OSN_SCENE_LIST(osn_bvh_channel) channels;
} osn_bvh_reader;

/* words.c. Braces and colons are words of their own. */
void osn_bvh_advance(osn_bvh_reader *reader);

/* Makes the word at hand take in the rest of its line, up to an opening brace. */
void osn_bvh_extend(osn_bvh_reader *reader);

/* These move on past a word that is as asked, in any letter case. All but the first fail otherwise.
 */
bool osn_bvh_accept(osn_bvh_reader *reader, const char *word);
bool osn_bvh_expect(osn_bvh_reader *reader, const char *word);
bool osn_bvh_number(osn_bvh_reader *reader, float *value);
bool osn_bvh_count(osn_bvh_reader *reader, uint64_t *count);

/* Fails with the line, the word at hand, and what should be there. */
bool osn_bvh_unexpected(const osn_bvh_reader *reader, const char *wanted);

/* motion.c: all that follows the word MOTION. */
bool osn_bvh_read_motion(osn_bvh_reader *reader);

#endif
