/* Plays an instance's clips as a game does: cross-fades, queues, clips in phase, events and root
 * motion. Layers, masks and speeds are set on the states themselves, which stay free to use.
 *
 * A controller is part of its instance for the thread rules. Clips and bones are kept by name, so
 * all of it lasts through a commit or a reload. Playing, fading, queueing and advancing allocate
 * nothing, except once after such a change or after a state is added or removed, and for more
 * clips than there is room for: see osn_controller_reserve. */
#ifndef OSSEIN_CONTROLLER_H
#define OSSEIN_CONTROLLER_H

#include <ossein/instance.h>

OSN_BEGIN_DECLS

typedef struct osn_controller osn_controller;

/* Sets the instance to OSN_BLEND_LAYERED, and borrows it: destroy the controller first. It fails
 * if the instance has one already. */
OSN_API osn_controller *osn_controller_create(osn_instance *instance, osn_error *error);
OSN_API void osn_controller_destroy(osn_controller *controller);

/* Makes room for this many clips in play at once, and as many with events or a sync mark of this
 * controller's own, so that no frame has to. At first there is room for 8 and for 2. */
OSN_API bool osn_controller_reserve(osn_controller *controller, size_t clips, osn_error *error);

/* Moves every enabled state on. osn_instance_advance and a crowd's `seconds` do the same, but
 * cannot say why they failed. Negative seconds play the clips backward, while fades and queues
 * still go on. The work has a bound that does not depend on `seconds`. */
OSN_API bool osn_controller_advance(osn_controller *controller, float seconds, osn_error *error);

/* Fades. A clip replaces the others on its state's layer. Additive states replace only each other,
 * and so do added ones, such as a mesh's. A state that fades to 0 is disabled. */

typedef enum osn_ending {
    OSN_ENDING_LOOP,
    OSN_ENDING_HOLD,  /* plays once, and stays at its end */
    OSN_ENDING_RETURN /* plays once, and by its end has faded back to what the layer had before */
} osn_ending;

typedef struct osn_play_options {
    float fade;   /* seconds, or 0 to cut; at most half of an OSN_ENDING_RETURN clip */
    float weight; /* to fade to; 0 means 1 */
    osn_ending ending;
    uint32_t reserved[5];
} osn_play_options;

/* Fades from the weights as they are now, and empties the layer's queue. The clip starts from its
 * beginning, or its end if its speed is negative; but a loop that is playing carries on. Any other
 * clip that is playing fades into itself, and its state shows the new playing. */
OSN_API bool osn_controller_play(osn_controller *controller, const char *clip,
                                 const osn_play_options *options, osn_error *error);

/* Plays the clip after the layer's last: as a loop next comes round, or so that the fade ends when
 * a clip that plays once does. More than OSN_MAX_QUEUED waiting in all is OSN_ERROR_LIMIT. */
enum { OSN_MAX_QUEUED = 16 };
OSN_API bool osn_controller_queue(osn_controller *controller, const char *clip,
                                  const osn_play_options *options, osn_error *error);

/* Fades one clip and leaves the others, to mix several; it starts the clip if need be. While an
 * OSN_ENDING_RETURN clip has the layer, this sets the weight that another returns to. */
OSN_API bool osn_controller_fade(osn_controller *controller, const char *clip, float weight,
                                 float seconds, osn_error *error);

/* Fades out the skeleton's clips on a layer, and drops those queued for it. */
OSN_API bool osn_controller_stop(osn_controller *controller, int layer, float seconds,
                                 osn_error *error);

/* Looping clips in one group stay in phase, at the weighted mean of their loops per second. `mark`
 * is the time in this clip that lines up with the others' marks. A clip that starts takes the
 * group's phase, and setting the time of one that plays moves them all. Group 0 is none. This
 * replaces, for this character, what osn_animset_set_sync gave the clip. */
OSN_API bool osn_controller_set_sync(osn_controller *controller, const char *clip, int group,
                                     float mark, osn_error *error);

/* Events. One fires when play arrives at its time, from either side, or sets out from it after a
 * start or osn_state_set_time. */

typedef enum osn_clip_event_kind {
    OSN_CLIP_EVENT_NAMED,
    OSN_CLIP_EVENT_LOOP,
    OSN_CLIP_EVENT_END
} osn_clip_event_kind;

/* When one step takes a clip through more whole loops than this, the rest are reported as one. */
enum { OSN_MAX_LISTED_LOOPS = 16 };

typedef struct osn_clip_event {
    osn_clip_event_kind kind;
    const char *name; /* "" for a loop or an end */
    const osn_state *state;
    float time;   /* in the clip */
    float offset; /* seconds into the step, never negative */
    float weight; /* the state's at that moment */
    bool backward;
    bool follower;  /* a heavier clip in its sync group reports the same event */
    uint64_t count; /* 1, or the loops that it stands for, up to UINT64_MAX */
} osn_clip_event;

/* Runs inside osn_controller_advance, in order of `offset`. The event lasts until it returns. It
 * may read the instance and its states, but not change them; the controller is OSN_ERROR_BUSY. */
typedef void osn_clip_event_fn(void *user, const osn_clip_event *event);

/* One listener for each controller; NULL removes it. */
OSN_API void osn_controller_set_listener(osn_controller *controller, osn_clip_event_fn *listener,
                                         void *user);

/* For this character alone, besides the clip's own events (osn_animset_add_event). `time` is from 0
 * to the clip's length. */
OSN_API bool osn_controller_add_event(osn_controller *controller, const char *clip, float time,
                                      const char *name, osn_error *error);

/* Removes this character's events of that name from the clip, if any, or all of them for NULL. */
OSN_API bool osn_controller_remove_events(osn_controller *controller, const char *clip,
                                          const char *name, osn_error *error);

/* Root motion. */

enum { OSN_AXIS_X = 1, OSN_AXIS_Y = 2, OSN_AXIS_Z = 4 };

/* Axes are the model's. Bones above this one count as being in their bind pose. */
typedef struct osn_root_motion_options {
    const char *bone;
    unsigned travel; /* any of the axes */
    unsigned turn;   /* the one that points up, or none */
    uint64_t reserved[4];
} osn_root_motion_options;

/* Takes that travel and turn, counted from each clip's start, out of the pose and reports it as
 * motion. That comes before manual bones and modifiers. NULL turns it off. If a reload takes the
 * bone away there is a warning, and no motion. */
OSN_API bool osn_controller_set_root_motion(osn_controller *controller,
                                            const osn_root_motion_options *options,
                                            osn_error *error);

/* The motion of the last step, seen from where the character stood before it:
 * place = osn_transform_combine(&place, &motion). */
OSN_API osn_transform osn_controller_motion(const osn_controller *controller);

OSN_END_DECLS
#endif
