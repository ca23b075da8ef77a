/* The viewer's playback: which clips play, pausing, speed and cross-fades. */
#ifndef VIEWER_PLAYER_H
#define VIEWER_PLAYER_H

#include <ossein/state.h>

/* Clips are numbered as the states are. */
enum { NO_CLIP = -1 };

/* A cross-fade takes every clip's weight from one value to another, in step. */
typedef struct fade {
    float from, to;
} fade;

typedef struct player {
    osn_states *states;
    fade *fades;
    int count;
    int current;    /* the clip on the timeline; NO_CLIP for the bind pose */
    float progress; /* of the cross-fade: 1 when it is over */
    float speed, fade_seconds;
    bool paused;
    unsigned revision; /* changes when states are enabled or disabled */
} player;

/* Borrows the states, and goes on with those that are enabled. */
void player_open(player *playback, osn_states *states);
void player_close(player *playback);

/* Moves to other states, as after a reload. Clips that are still there keep time and weight. */
void player_move(player *playback, osn_states *states);

/* NULL for NO_CLIP. */
osn_state *player_state(const player *playback, int clip);

/* Whether the clip is on, rather than off or fading out. */
bool player_plays(const player *playback, int clip);

/* Cross-fades to this clip alone. */
void player_choose(player *playback, int clip);

/* Fades this clip in or out, and leaves the others playing. */
void player_toggle(player *playback, int clip);

/* Fades run in real time, even while paused. */
void player_advance(player *playback, float seconds);

/* Pauses with the current clip at `time`. The others move by as much. */
void player_seek(player *playback, float time);

/* The length of a state's clip, or a stand-in if that is infinite. */
float state_span(const osn_state *state);

#endif
