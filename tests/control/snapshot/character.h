/* The character that snapshots are tested and fuzzed on. It is built by arithmetic alone, so it has
 * the same bits everywhere. v1.snapshot was saved from it: change neither. */
#ifndef TEST_CONTROL_SNAPSHOT_CHARACTER_H
#define TEST_CONTROL_SNAPSHOT_CHARACTER_H

#include <ossein/ossein.h>

enum { CHARACTER_BONES = 7, CHARACTER_CLIPS = 5, SNAPSHOT_ROOM = 4096 };
extern const char *const character_bones[CHARACTER_BONES];
extern const char *const character_clips[CHARACTER_CLIPS];

typedef struct character {
    osn_instance *instance;
    osn_controller *controller;
    osn_ik *leg, *look;
    float sway;      /* a modifier's state, which grows with time */
    uint64_t events; /* a hash of all that the listener heard */
} character;

typedef struct snapshot {
    unsigned char bytes[SNAPSHOT_ROOM];
    size_t size;
} snapshot;

/* These abort if they fail. The character must stay at its address. */
osn_skeleton *character_skeleton(const osn_options *options);
void character_create(character *who, osn_skeleton *skeleton);
void character_destroy(character *who);
snapshot character_save(const character *who);

bool same_snapshot(const snapshot *a, const snapshot *b);

/* Of 32-bit integers and floats, whatever the byte order. */
uint64_t hash_words(uint64_t hash, const void *words, size_t size);

#endif
