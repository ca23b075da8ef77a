#include "cli/commands.h"
#include "cli/edit/clip_steps.h"
#include "cli/edit/each_file.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { NOT_GIVEN = -1 };

static struct {
    const char *root, *map_path;
    osn_bone_map *map;
    int up, mirror_axis, sway, blend_mode;
    float loop_blend;
    bool keep_travel;
} settings = {.up = NOT_GIVEN, .mirror_axis = NOT_GIVEN, .blend_mode = NOT_GIVEN};

static osn_vec3 axis(int index) {
    return osn_vec3_make((float)(index == 0), (float)(index == 1), (float)(index == 2));
}

/* In a mesh, these mean its own animations. */

static size_t clip_count(const cli_input *input) {
    return input->mesh ? osn_mesh_animation_count(input->mesh)
                       : osn_skeleton_animation_count(input->skeleton);
}

static osn_animation *clip_at(const cli_input *input, size_t index) {
    return input->mesh ? osn_mesh_animation(input->mesh, index)
                       : osn_skeleton_animation(input->skeleton, index);
}

static osn_animation *find_clip(const cli_input *input, const char *name) {
    return input->mesh ? osn_mesh_find_animation(input->mesh, name)
                       : osn_skeleton_find_animation(input->skeleton, name);
}

static osn_animation *copy_clip(const cli_input *input, const osn_animation *clip, const char *name,
                                osn_error *error) {
    return input->mesh ? osn_mesh_copy_animation(input->mesh, clip, name, error)
                       : osn_skeleton_copy_animation(input->skeleton, clip, name, error);
}

static bool remove_clip(const cli_input *input, osn_animation *clip, osn_error *error) {
    char *name = cli_format("%s", osn_animation_name(clip));
    bool ok = osn_animation_bake_dependants(clip, error) &&
              (input->mesh ? osn_mesh_remove_animation(input->mesh, name)
                           : osn_skeleton_remove_animation(input->skeleton, name));
    free(name);
    return ok;
}

static void report_missing(const cli_input *input, const char *name) {
    if (input->mesh)
        cli_no_such_mesh_animation(input->mesh, name);
    else
        cli_no_such_animation(input->skeleton, name);
    for (size_t i = 0; !input->mesh && i < osn_skeleton_link_count(input->skeleton); i++)
        cli_note("to edit an animation of its link %s, give that file",
                 osn_skeleton_link(input->skeleton, i).name);
}

/* A name that an animation has is never a pattern. */
static bool is_named(const cli_input *input, const osn_animation *clip, const char *name) {
    const osn_animation *exact = find_clip(input, name);
    return exact ? clip == exact : osn_animation_matches(clip, name);
}

/* The animations that a step is for. */
typedef struct selection {
    char *name;        /* or pattern */
    const char *other; /* what follows the =, or "" */
    osn_animation **clips;
    size_t count;
} selection;

static void choose(selection *chosen, osn_animation *clip) {
    chosen->clips = cli_grow(chosen->clips, chosen->count, sizeof *chosen->clips);
    chosen->clips[chosen->count++] = clip;
}

static void select_by_name(const cli_input *input, selection *chosen) {
    osn_animation *exact = find_clip(input, chosen->name);
    if (exact)
        choose(chosen, exact);
    for (size_t i = 0; !exact && strpbrk(chosen->name, "*?") && i < clip_count(input); i++)
        if (osn_animation_matches(clip_at(input, i), chosen->name))
            choose(chosen, clip_at(input, i));
}

/* Either of two names may hold an =, so this cuts at the first one that leaves a real name before
 * it, or else at the very first. */
static selection select_clips(const cli_input *input, const cli_clip_step *step) {
    selection chosen = {.name = cli_format("%s", step->names), .other = ""};
    char *first = cli_step_has_two_names(step) ? strchr(chosen.name, '=') : NULL;
    if (!first)
        select_by_name(input, &chosen);
    for (char *equals = first; equals; equals = strchr(equals + 1, '=')) {
        *equals = '\0';
        chosen.other = equals + 1;
        select_by_name(input, &chosen);
        if (chosen.count > 0)
            return chosen;
        *equals = '=';
    }
    if (first)
        *first = '\0';
    return chosen;
}

/* With a pattern, a * in the new name stands for what the pattern's stars took, from the first to
 * the last; without stars, for the whole name. End with free. */
static char *new_name(const selection *chosen, const osn_animation *clip) {
    const char *old = osn_animation_name(clip), *star = strchr(chosen->other, '*');
    if (!star || strcmp(old, chosen->name) == 0)
        return cli_format("%s", chosen->other);
    const char *last = strrchr(chosen->name, '*');
    size_t before = last ? strcspn(chosen->name, "*") : 0, after = last ? strlen(last + 1) : 0;
    return cli_format("%.*s%.*s%s", (int)(star - chosen->other), chosen->other,
                      (int)(strlen(old) - before - after), old + before, star + 1);
}

static bool trim(osn_animation *clip, const cli_clip_step *step, osn_error *error) {
    return osn_animation_trim(clip, step->from,
                              isnan(step->to) ? osn_animation_length(clip) : step->to, error);
}

static bool name_anew(const cli_input *input, const cli_clip_step *step, const selection *chosen,
                      osn_animation *clip, osn_error *error) {
    char *name = new_name(chosen, clip);
    bool ok = step->action == CLI_CLIP_RENAME
                  ? osn_animation_rename(clip, name, error)
                  : (clip = copy_clip(input, clip, name, error)) != NULL;
    free(name);
    return ok && (step->action != CLI_CLIP_SPLIT || trim(clip, step, error));
}

static bool edit_clip(const cli_input *input, const cli_clip_step *step, const selection *chosen,
                      osn_animation *clip, osn_error *error) {
    const float degree = 0.01745329252f;
    const char *name = osn_animation_name(clip);
    const osn_travel_options travel = {
        .root = settings.root, .up = axis(settings.up), .sway = (osn_sway)settings.sway};
    const osn_mirror_options mirror = {.pairs = settings.map, .normal = axis(settings.mirror_axis)};
    switch (step->action) {
    case CLI_CLIP_REMOVE:
    case CLI_CLIP_KEEP:
        return remove_clip(input, clip, error);
    case CLI_CLIP_TRIM:
        return trim(clip, step, error);
    case CLI_CLIP_SPEED:
        return osn_animation_change_speed(clip, step->amount, error);
    case CLI_CLIP_RESAMPLE:
        return osn_animation_resample(clip, step->amount, error);
    case CLI_CLIP_LOOP:
        return settings.keep_travel && !input->mesh
                   ? osn_skeleton_close_loop(input->skeleton, name, settings.loop_blend, &travel,
                                             error)
                   : osn_animation_close_loop(clip, settings.loop_blend, error);
    case CLI_CLIP_ADDITIVE:
        return osn_animation_make_additive(
            clip, *chosen->other ? find_clip(input, chosen->other) : clip, step->amount, error);
    case CLI_CLIP_MIRROR:
        return osn_skeleton_mirror_clip(input->skeleton, name, &mirror, error);
    case CLI_CLIP_IN_PLACE:
        return osn_skeleton_remove_travel(input->skeleton, name, &travel, error);
    case CLI_CLIP_RECENTRE:
        return osn_skeleton_recentre_clip(input->skeleton, name, &travel, error);
    case CLI_CLIP_ROTATE:
        return osn_skeleton_rotate_clip(input->skeleton, name, fmodf(step->amount, 360) * degree,
                                        &travel, error);
    default:
        return name_anew(input, step, chosen, clip, error);
    }
}

static bool is_kept(const cli_input *input, const osn_animation *clip) {
    for (size_t i = 0; i < cli_steps.count; i++)
        if (cli_steps.items[i].action == CLI_CLIP_KEEP &&
            is_named(input, clip, cli_steps.items[i].names))
            return true;
    return false;
}

/* The last --keep does the removing for all of them. */
static void select_unkept(const cli_input *input, const cli_clip_step *step, selection *chosen) {
    chosen->count = 0;
    while (++step < cli_steps.items + cli_steps.count)
        if (step->action == CLI_CLIP_KEEP)
            return;
    for (size_t i = 0; i < clip_count(input); i++)
        if (!is_kept(input, clip_at(input, i)))
            choose(chosen, clip_at(input, i));
}

/* A base that is chosen too goes last, while the others still need it as it is. */
static bool check_base(const cli_input *input, selection *chosen) {
    osn_animation *base = find_clip(input, chosen->other);
    if (*chosen->other && !base) {
        report_missing(input, chosen->other);
        return false;
    }
    for (size_t i = 0; i < chosen->count; i++) {
        if (chosen->clips[i] == base) {
            chosen->clips[i] = chosen->clips[chosen->count - 1];
            chosen->clips[chosen->count - 1] = base;
        }
    }
    if (!input->mesh && settings.blend_mode == NOT_GIVEN &&
        osn_skeleton_blend_mode(input->skeleton) == OSN_BLEND_AVERAGE)
        cli_warn(NULL, "its blend mode is average, which weakens both an additive animation and "
                       "what it is added to; --blend-mode cumulative changes that");
    return true;
}

static bool check_bones(const cli_input *input, const cli_clip_step *step) {
    bool travels = step->action > CLI_CLIP_MIRROR ||
                   (step->action == CLI_CLIP_LOOP && settings.keep_travel && !input->mesh);
    if (travels && settings.root &&
        osn_skeleton_find_bone(input->skeleton, settings.root) == OSN_NO_BONE)
        return cli_no_such_bone(input->skeleton, settings.root) == CLI_OK;
    return step->action != CLI_CLIP_MIRROR ||
           cli_check_map(settings.map, input->skeleton, input, 1);
}

static cli_outcome take_step(const cli_input *input, cli_clip_step *step, bool many) {
    if (input->mesh && step->action >= CLI_CLIP_MIRROR) {
        if (!many)
            cli_error("%s is for a skeleton's animations; give -o a name that ends in .skeleton",
                      step->option);
        return many ? CLI_FILE_LEFT : CLI_FILE_FAILED;
    }
    selection chosen = select_clips(input, step);
    bool found = chosen.count > 0, ok = found || many;
    step->used |= found;
    if (!ok)
        report_missing(input, chosen.name);
    if (found)
        ok = check_bones(input, step) &&
             (step->action != CLI_CLIP_ADDITIVE || check_base(input, &chosen));
    if (step->action == CLI_CLIP_KEEP)
        select_unkept(input, step, &chosen);
    osn_error error;
    for (size_t i = 0; ok && i < chosen.count; i++)
        ok = cli_check(edit_clip(input, step, &chosen, chosen.clips[i], &error), &error);
    free(chosen.name);
    free(chosen.clips);
    return !ok ? CLI_FILE_FAILED : chosen.count > 0 ? CLI_FILE_WRITTEN : CLI_FILE_LEFT;
}

static cli_outcome edit_file(const char *path, bool many) {
    cli_input input;
    bool ok = cli_open_for_output(&input, path), changed = !many;
    for (size_t i = 0; ok && i < cli_steps.count; i++) {
        cli_outcome outcome = take_step(&input, &cli_steps.items[i], many);
        ok = outcome != CLI_FILE_FAILED;
        changed |= outcome == CLI_FILE_WRITTEN;
    }
    if (ok && settings.blend_mode != NOT_GIVEN && !input.mesh) {
        changed = osn_skeleton_set_blend_mode(input.skeleton, (osn_blend_mode)settings.blend_mode);
    } else if (ok && settings.blend_mode != NOT_GIVEN && !many) {
        cli_error("--blend-mode is for a skeleton, and this is a mesh");
        ok = false;
    }
    ok = ok && (!changed || cli_save_input(&input));
    cli_close(&input);
    return !ok ? CLI_FILE_FAILED : changed ? CLI_FILE_WRITTEN : CLI_FILE_LEFT;
}

static bool check_all_used(const cli_batch *batch, const char *folder, bool in_place) {
    (void)folder;
    (void)in_place;
    bool ok = true;
    for (size_t i = 0; batch->count > 0 && i < cli_steps.count; i++) {
        const cli_clip_step *step = &cli_steps.items[i];
        if (!step->used)
            cli_error("none of the files has an animation for %s %s", step->option, step->names);
        ok &= step->used;
    }
    return ok;
}

static int run(const cli_call *call) {
    if (!cli_has_output(call))
        return CLI_USAGE;
    if (!cli_steps.count && settings.blend_mode == NOT_GIVEN)
        return cli_usage_error(call->command, "give at least one edit, such as --rename or --trim");
    if (!cli_load_map(settings.map_path, &settings.map))
        return CLI_FAILED;
    int status = cli_edit_each_file(call, &(cli_file_edit){.label = "editing",
                                                           .follow = CLI_FOLLOW_MESHES,
                                                           .edit = edit_file,
                                                           .finish = check_all_used});
    osn_bone_map_destroy(settings.map);
    return status;
}

static const cli_option options[] = {
    {"--loop-blend", "SECONDS", cli_set_positive, &settings.loop_blend,
     "--loop changes only this much of the end (all)"},
    {"--keep-travel", NULL, cli_set_flag, &settings.keep_travel,
     "--loop leaves the travel, for root motion"},
    {"--sway", "auto|keep|drop", cli_set_choice, &settings.sway,
     "whether the root still sways after --in-place"},
    {"--root", "BONE", cli_set_text, &settings.root, "the bone that travels (found from the keys)"},
    {"--up", "x|y|z", cli_set_choice, &settings.up, "the axis that points up (y)"},
    {"--map", "FILE", cli_set_text, &settings.map_path,
     "for --mirror, a LEFT = RIGHT on each line"},
    {"--mirror-axis", "x|y|z", cli_set_choice, &settings.mirror_axis,
     "from left to right (found from the bones)"},
    {"--blend-mode", "average|cumulative", cli_set_choice, &settings.blend_mode,
     "set the skeleton's blend mode"},
    {0},
};

const cli_command cli_clip_command = {
    .name = "clip",
    .summary = "Rename, cut, retime, mirror and loop animations",
    .usage = "FILE... -o OUT EDIT...",
    .details =
        "The edits, --rename to --rotate, may repeat and act in the order given. NAME and OLD may\n"
        "be patterns with * and ?, and a * in NEW is then what OLD's * took. In a mesh they act\n"
        "on its morph and pose animations. For a folder or several files, OUT is a folder.",
    .example = "ossein clip hero.skeleton -o out.skeleton --copy wave=wave_left --mirror wave_left",
    .min_operands = 1,
    .max_operands = CLI_ANY_NUMBER,
    .options = {cli_output_option, cli_step_options, options, cli_read_options, cli_write_options},
    .run = run,
};
