#include "cli/commands.h"
#include "cli/edit/editing.h"

#include <stdlib.h>

static struct {
    int match;
    bool same_rest_pose;
    float travel_scale;
    const char *save_map;
} settings;

static void list_unmatched(const char *role, const osn_skeleton *skeleton, const bool *matched) {
    int count = osn_skeleton_bone_count(skeleton), unmatched = 0;
    for (int bone = 0; bone < count; bone++)
        unmatched += !matched[bone];
    if (unmatched)
        cli_line("unmatched in the %s (%d):", role, unmatched);
    for (int bone = 0; bone < count; bone++)
        if (!matched[bone])
            cli_line("  %s", osn_skeleton_bone_name(skeleton, bone));
}

static void report(const osn_skeleton *target, const osn_skeleton *source, const int *handles) {
    int count = osn_skeleton_bone_count(source), pairs = 0;
    bool *in_source = cli_allocate((size_t)count, sizeof(bool));
    bool *in_target = cli_allocate((size_t)osn_skeleton_bone_count(target), sizeof(bool));
    cli_table table = {0};
    for (int bone = 0; bone < count; bone++) {
        if (handles[bone] == OSN_NO_BONE)
            continue;
        in_source[bone] = in_target[handles[bone]] = true;
        cli_table_cell(&table, "%s", osn_skeleton_bone_name(source, bone));
        cli_table_cell(&table, "= %s", osn_skeleton_bone_name(target, handles[bone]));
        cli_table_end_row(&table);
        pairs++;
    }
    cli_line("matched (%d):", pairs);
    cli_table_print(&table, 2);
    list_unmatched("source", source, in_source);
    list_unmatched("target", target, in_target);
    free(in_source);
    free(in_target);
}

static bool save_map(const osn_skeleton *target, const osn_skeleton *source, const int *handles) {
    osn_error error;
    osn_bone_map *map = osn_bone_map_create(NULL, NULL, &error);
    bool ok = map != NULL;
    for (int bone = 0; ok && bone < osn_skeleton_bone_count(source); bone++)
        ok = osn_bone_map_add(map, osn_skeleton_bone_name(source, bone),
                              osn_skeleton_bone_name(target, handles[bone]), &error);
    ok = ok && osn_bone_map_save(map, settings.save_map, &error);
    osn_bone_map_destroy(map);
    return cli_check(ok, &error);
}

/* The map is saved first, since it is most wanted when nothing matches. */
static bool retarget(osn_skeleton *target, const osn_skeleton *source,
                     const osn_retarget_options *options) {
    osn_playable playable;
    if (options->clips.only &&
        !osn_skeleton_find_playable(source, options->clips.only, &playable)) {
        cli_no_such_animation(source, options->clips.only);
        return false;
    }
    osn_error error;
    int *handles = cli_allocate((size_t)osn_skeleton_bone_count(source), sizeof *handles);
    bool ok = cli_check(osn_bone_map_resolve(options->map, options->match, target, source, handles,
                                             &error),
                        &error) &&
              (!settings.save_map || save_map(target, source, handles)) &&
              cli_check_transfer(osn_skeleton_retarget(target, source, options, &error), &error) &&
              cli_save_skeleton(target, cli_output, true);
    if (ok)
        report(target, source, handles);
    free(handles);
    return ok;
}

static int run(const cli_call *call) {
    static const osn_bone_match matches[] = {OSN_MATCH_HUMANOID, OSN_MATCH_NAME, OSN_MATCH_HANDLE,
                                             OSN_MATCH_NONE};
    osn_retarget_options options = {.match = matches[settings.match],
                                    .same_rest_pose = settings.same_rest_pose,
                                    .travel_scale = settings.travel_scale,
                                    .progress = cli_progress,
                                    .progress_user = "retargeting"};
    osn_bone_map *map;
    int status = cli_begin_transfer(call, &options.clips, &map);
    if (status != CLI_OK)
        return status;
    options.map = map;
    cli_input source = {0}, target = {0};
    bool ok = cli_open_skeleton(&source, call->operands[0], CLI_WITH_LINKS) &&
              cli_open_rig(&target, call->operands[1]) &&
              cli_check_map(map, target.skeleton, &source, 1) &&
              retarget(target.skeleton, source.skeleton, &options);
    cli_close(&source);
    cli_close(&target);
    osn_bone_map_destroy(map);
    return ok ? CLI_OK : CLI_FAILED;
}

static const cli_option options[] = {
    {"--match", "humanoid|name|handle|none", cli_set_choice, &settings.match,
     "how bones pair, where the map is silent"},
    {"--save-map", "FILE", cli_set_text, &settings.save_map, "write the pairs, to edit for --map"},
    {"--same-rest-pose", NULL, cli_set_flag, &settings.same_rest_pose,
     "do not align the limbs of the binding poses"},
    {"--travel-scale", "S", cli_set_positive, &settings.travel_scale,
     "multiply root travel by S (the ratio of the legs)"},
    {0},
};

const cli_command cli_retarget_command = {
    .name = "retarget",
    .summary = "Adapt animations to a rig with other names, axes and proportions",
    .usage = "SOURCE TARGET -o OUT [--map FILE]",
    .details = "Writes TARGET's skeleton with SOURCE's animations added, and lists which bones\n"
               "matched. Biped, Mixamo and Blender names need no map.",
    .example = "ossein retarget mocap.skeleton hero.skeleton -o out.skeleton --only Walk",
    .min_operands = 2,
    .max_operands = 2,
    .options = {cli_transfer_options, options, cli_search_options, cli_read_options,
                cli_write_options},
    .run = run,
};
