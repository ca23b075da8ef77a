#include "cli/commands.h"
#include "cli/edit/each_file.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct clip_event {
    char *clip, *name;
    float time;
} clip_event;

typedef struct clip_sync {
    char *clip;
    int group;
    float mark;
} clip_sync;

static struct {
    float tolerance;
    osn_pack_options options;
    cli_list only;
    clip_event *events;
    clip_sync *syncs;
    size_t event_count, sync_count;
    bool json;
} settings = {.tolerance = NAN};

static cli_json json;
static size_t packed_files;
static cli_list found_clips; /* among those that the options name */

/* Splits CLIP=FIRST:REST. A clip's name may hold a colon, and an event's anything but "=". */
static bool split(const char *text, char **clip, char **first, const char **rest) {
    const char *equals = strrchr(text, '='), *colon = equals ? strchr(equals, ':') : NULL;
    if (!colon || !colon[1])
        return false;
    *clip = cli_format("%.*s", (int)(equals - text), text);
    *first = cli_format("%.*s", (int)(colon - equals - 1), equals + 1);
    *rest = colon + 1;
    return true;
}

static const char *add_event(const cli_option *option, const char *text) {
    (void)option;
    clip_event event = {0};
    char *time = NULL;
    const char *name;
    bool sound = split(text, &event.clip, &time, &name) && osn_float_from_text(time, &event.time);
    event.name = sound ? cli_format("%s", name) : NULL;
    settings.events = cli_grow(settings.events, settings.event_count, sizeof event);
    settings.events[settings.event_count++] = event;
    free(time);
    return sound ? NULL : "needs CLIP=TIME:NAME, such as Walk=0.25:step";
}

static const char *add_sync(const cli_option *option, const char *text) {
    (void)option;
    clip_sync sync = {0};
    char *time = NULL;
    const char *name;
    unsigned group = 0;
    bool sound = split(text, &sync.clip, &time, &name) && osn_float_from_text(time, &sync.mark) &&
                 !cli_set_count(&(cli_option){.target = &group}, name) && group <= INT32_MAX;
    sync.group = (int)group;
    settings.syncs = cli_grow(settings.syncs, settings.sync_count, sizeof sync);
    settings.syncs[settings.sync_count++] = sync;
    free(time);
    return sound ? NULL : "needs CLIP=TIME:GROUP with a group from 1 up, such as Walk=0.25:1";
}

/* Among many files, one that lacks the clip is no error. */
static bool has_clip(const cli_input *input, const char *name, bool many, bool *ok) {
    bool found = cli_has_animation(input, name, false);
    if (found)
        cli_list_add_once(&found_clips, name);
    if (!found && !many && *ok)
        *ok = cli_no_such_animation(input->skeleton, name) == CLI_OK;
    return found && *ok;
}

static bool add_marks(const cli_input *input, bool many) {
    osn_error error;
    osn_animset *animset = osn_skeleton_animset(input->skeleton, &error);
    bool ok = cli_check(animset != NULL, &error);
    for (size_t i = 0; i < settings.event_count; i++) {
        const clip_event *event = &settings.events[i];
        if (has_clip(input, event->clip, many, &ok))
            ok = cli_check(
                osn_animset_add_event(animset, event->clip, event->time, event->name, &error),
                &error);
    }
    for (size_t i = 0; i < settings.sync_count; i++) {
        const clip_sync *sync = &settings.syncs[i];
        if (has_clip(input, sync->clip, many, &ok))
            ok = cli_check(
                osn_animset_set_sync(animset, sync->clip, sync->group, sync->mark, &error), &error);
    }
    return ok;
}

/* The clips that --only names or matches. */
static bool choose_clips(const cli_input *input, bool many, cli_list *names) {
    size_t count = osn_skeleton_playables(input->skeleton, NULL, 0);
    osn_playable *playables = cli_allocate(count, sizeof *playables);
    osn_skeleton_playables(input->skeleton, playables, count);
    bool ok = true;
    for (size_t i = 0; ok && i < settings.only.count; i++) {
        const char *wanted = settings.only.items[i];
        bool matched = false, named = cli_has_animation(input, wanted, false);
        for (size_t at = 0; !named && at < count; at++)
            if (osn_animation_matches(playables[at].animation, wanted)) {
                cli_list_add_once(names, osn_animation_name(playables[at].animation));
                matched = true;
            }
        if (!matched && has_clip(input, wanted, many, &ok))
            cli_list_add_once(names, wanted);
    }
    free(playables);
    return ok;
}

static void report_json(const char *path, const char *target, const osn_skeleton *result,
                        const osn_animset *clips, long long bytes_before) {
    cli_json_object(&json, NULL);
    cli_json_text(&json, "file", path);
    cli_json_text(&json, "output", target);
    cli_json_integer(&json, "bytes_before", bytes_before);
    cli_json_integer(&json, "bytes_after", cli_file_size(target));
    cli_json_integer(&json, "bones", osn_skeleton_bone_count(result));
    float worst = 0;
    cli_json_array(&json, "clips");
    for (size_t i = 0; i < osn_animset_clip_count(clips); i++) {
        const osn_clip *clip = osn_animset_clip(clips, i);
        size_t bytes = 0;
        float error = 0;
        osn_clip_packing(clip, &bytes, &error);
        worst = fmaxf(worst, error);
        cli_json_object(&json, NULL);
        cli_json_text(&json, "name", osn_clip_name(clip));
        cli_json_float(&json, "length", osn_clip_length(clip));
        cli_json_integer(&json, "bytes", (long long)bytes);
        cli_json_float(&json, "worst_error", error);
        cli_json_end(&json);
    }
    cli_json_end(&json);
    cli_json_float(&json, "worst_error", worst);
    cli_json_end(&json);
}

static void report_text(const char *path, const char *target, const osn_animset *clips,
                        long long bytes_before) {
    long long bytes_after = cli_file_size(target);
    if (packed_files > 0)
        putchar('\n');
    cli_line("%s -> %s: %lld -> %lld bytes (%.1f%%)", path, target, bytes_before, bytes_after,
             bytes_before > 0 ? 100 * (double)bytes_after / (double)bytes_before : 100);
    cli_table table = {0};
    if (osn_animset_clip_count(clips) > 0)
        cli_table_heading(&table, "clip|length|bytes|worst error");
    for (size_t i = 0; i < osn_animset_clip_count(clips); i++) {
        const osn_clip *clip = osn_animset_clip(clips, i);
        size_t bytes = 0;
        float error = 0;
        osn_clip_packing(clip, &bytes, &error);
        cli_table_cell(&table, "%s", osn_clip_name(clip));
        cli_table_cell(&table, "%g", osn_clip_length(clip));
        cli_table_cell(&table, "%zu", bytes);
        cli_table_cell(&table, "%.3g", error);
        cli_table_end_row(&table);
    }
    cli_table_print(&table, 2);
}

/* The report is read back from the bytes, which proves that they open. */
static bool write_and_report(const cli_input *input, const osn_bytes *bytes, const char *target) {
    osn_error error;
    char *source = input->mesh ? cli_find_skeleton_of(input->manager, input->path) : NULL;
    long long bytes_before = cli_file_size(source ? source : input->path);
    free(source);
    osn_skeleton *result =
        osn_skeleton_read_clips(bytes->data, bytes->size, target, input->skeleton, &error);
    const osn_animset *clips = result ? osn_skeleton_animset(result, &error) : NULL;
    bool ok = cli_check(clips != NULL, &error) &&
              cli_write_file(target, bytes->data, bytes->size) && cli_commit();
    cli_progress_clear();
    if (ok && settings.json)
        report_json(input->path, target, result, clips, bytes_before);
    else if (ok)
        report_text(input->path, target, clips, bytes_before);
    packed_files += ok;
    osn_skeleton_release(result);
    return ok;
}

static bool pack(const cli_input *input, const cli_list *only, const char *target) {
    osn_pack_options options = settings.options;
    options.only = only->items;
    options.only_count = only->count;
    options.linked |= cli_has_links();
    options.progress = cli_progress;
    options.progress_user = cli_format("packing %s", cli_file_name(input->path));
    osn_error error;
    osn_bytes bytes;
    bool ok =
        cli_check(osn_skeleton_pack(input->skeleton, settings.tolerance, &options, &bytes, &error),
                  &error) &&
        cli_make_folders(target) && write_and_report(input, &bytes, target);
    osn_bytes_release(&bytes);
    free(options.progress_user);
    return ok;
}

static bool pack_file(const char *path, const char *target, bool many) {
    cli_input input;
    cli_list only = {0};
    cli_set_subject(path);
    bool ok = cli_open_skeleton(&input, path, CLI_WITH_LINKS) && add_marks(&input, many) &&
              choose_clips(&input, many, &only) &&
              ((settings.only.count && !only.count) || pack(&input, &only, target));
    cli_free_files(&only);
    cli_close(&input);
    return cli_end_job(ok);
}

static void warn_unless_found(const char *clip) {
    size_t known = found_clips.count;
    cli_list_add_once(&found_clips, clip);
    if (found_clips.count > known)
        cli_warning("no skeleton has an animation \"%s\" to mark", clip);
}

/* x.osn for x.skeleton, x.skeleton.xml or x.glb, in the same place below the output folder. */
static char *target_of(const cli_batch_file *file) {
    char *binary = osn_path_has_ending(file->name, ".xml") ? cli_other_name(file->name) : NULL;
    char *skeleton = cli_imported_name(binary ? binary : file->name, true);
    char *name = cli_format("%.*s.osn", (int)(strlen(skeleton) - strlen(".skeleton")), skeleton);
    char *target = cli_join_path(cli_output, name);
    free(binary);
    free(skeleton);
    free(name);
    return target;
}

/* A mesh has brought its skeleton into the batch. Of a skeleton that is there as binary and as XML
 * the binary sorts first, and it is the one that games load. */
static bool pack_batch(const cli_batch *batch) {
    cli_list targets = {0}, sources = {0};
    bool ok = batch->complete;
    for (size_t i = 0; i < batch->count; i++) {
        const cli_batch_file *file = &batch->files[i];
        if (cli_kind_of(file->path) == OSN_FILE_MESH)
            continue;
        char *target = target_of(file);
        size_t earlier = 0;
        while (earlier < targets.count && strcmp(targets.items[earlier], target) != 0)
            earlier++;
        cli_set_subject(NULL);
        if (earlier < targets.count)
            cli_warning("%s was left: %s is for %s", file->path, target, sources.items[earlier]);
        else
            ok &= pack_file(file->path, target, true);
        cli_list_add(&targets, target);
        cli_list_add(&sources, file->path);
    }
    cli_set_subject(NULL);
    for (size_t i = 0; i < settings.event_count; i++)
        warn_unless_found(settings.events[i].clip);
    for (size_t i = 0; i < settings.sync_count; i++)
        warn_unless_found(settings.syncs[i].clip);
    if (ok && !packed_files)
        ok = cli_error("there is no skeleton%s to pack",
                       settings.only.count ? " with such an animation" : "") == CLI_OK;
    cli_free_files(&targets);
    free(sources.items);
    return ok;
}

static int pack_many(const cli_call *call) {
    if (!cli_is_folder(cli_output) &&
        (!*cli_output || cli_exists(cli_output) || osn_file_kind_for_name(cli_output)))
        return cli_usage_error(call->command,
                               "for a folder or several files, -o must name a folder, not \"%s\"",
                               cli_output);
    if (settings.json) {
        cli_json_object(&json, NULL);
        cli_json_array(&json, "files");
    }
    cli_batch batch = cli_list_batch(call->operands, call->count, CLI_FOLLOW_MESHES);
    bool ok = pack_batch(&batch);
    cli_free_batch(&batch);
    while (json.depth > 0)
        cli_json_end(&json);
    return ok ? CLI_OK : CLI_FAILED;
}

static int pack_all(const cli_call *call) {
    if (!cli_has_output(call))
        return CLI_USAGE;
    if (isnan(settings.tolerance))
        return cli_usage_error(call->command, "--tolerance X is needed");
    json.out = stdout;
    if (cli_edits_many(call))
        return pack_many(call);
    osn_file_kind promised = osn_file_kind_for_name(cli_output);
    if (promised != OSN_FILE_PACKED && promised != OSN_FILE_UNKNOWN)
        return cli_usage_error(call->command, "OUT must end in .osn, and %s names a %s", cli_output,
                               osn_file_kind_name(promised));
    return pack_file(call->operands[0], cli_output, false) ? CLI_OK : CLI_FAILED;
}

static int run(const cli_call *call) {
    int status = pack_all(call);
    for (size_t i = 0; i < settings.event_count; i++) {
        free(settings.events[i].clip);
        free(settings.events[i].name);
    }
    for (size_t i = 0; i < settings.sync_count; i++)
        free(settings.syncs[i].clip);
    free(settings.events);
    free(settings.syncs);
    cli_free_files(&found_clips);
    return status;
}

static const cli_option options[] = {
    {"--tolerance", "X", cli_set_positive, &settings.tolerance,
     "the most a bone may move, in model units"},
    {"--skin-distance", "D", cli_set_positive, &settings.options.skin_distance,
     "also hold points this far from each bone (size / 20)"},
    {"--linked", NULL, cli_set_flag, &settings.options.linked,
     "also pack the clips of linked skeletons"},
    {"--clips-only", NULL, cli_set_flag, &settings.options.clips_only,
     "leave out the rig, which the game has loaded"},
    {"--only", "NAME", cli_set_list, &settings.only, "pack only this, or a pattern; may repeat"},
    {"--event", "CLIP=TIME:NAME", add_event, NULL, "add an event; may repeat"},
    {"--sync", "CLIP=TIME:GROUP", add_sync, NULL, "set a sync mark and group; may repeat"},
    {"--json", NULL, cli_set_flag, &settings.json, "print the report as JSON"},
    {0},
};

const cli_command cli_pack_command = {
    .name = "pack",
    .summary = "Compress a skeleton's clips into an .osn file, ready to play",
    .usage = "IN... -o OUT.osn --tolerance X",
    .details = "IN is a skeleton, or a file that has one. Reports each clip's size and worst\n"
               "error. For a folder or several files, OUT is a folder.",
    .example = "ossein pack hero.skeleton -o hero.osn --tolerance 0.001",
    .min_operands = 1,
    .max_operands = CLI_ANY_NUMBER,
    .options = {cli_output_option, options, cli_search_options, cli_read_options},
    .run = run,
};
