#include "cli/commands.h"
#include "cli/edit/editing.h"

#include <stdlib.h>
#include <string.h>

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
    osn_bytes text = {0};
    cli_declare_output(settings.save_map, CLI_NAMED);
    ok = cli_check(ok && osn_bone_map_write(map, &text, &error), &error) &&
         cli_write_file(settings.save_map, text.data, text.size);
    osn_bytes_release(&text);
    osn_bone_map_destroy(map);
    return ok;
}

typedef struct retargeting {
    const cli_input *target;
    const osn_skeleton *source;
    const osn_retarget_options *options;
} retargeting;

static bool retarget_chosen(void *context) {
    const retargeting *job = context;
    osn_error error;
    if (cli_check_transfer(osn_skeleton_retarget_for_mesh(job->target->skeleton, job->target->mesh,
                                                          job->source, job->options, &error),
                           &error))
        return true;
    /* The map is kept all the same, since it is most wanted when nothing matches. */
    cli_commit();
    return false;
}

static bool retarget(const cli_input *character, const cli_input *input,
                     osn_retarget_options *options) {
    osn_skeleton *target = character->skeleton;
    const osn_skeleton *source = input->skeleton;
    osn_error error;
    int *handles = cli_allocate((size_t)osn_skeleton_bone_count(source), sizeof *handles);
    bool ok = cli_check(osn_bone_map_resolve(options->map, options->match, target, source, handles,
                                             &error),
                        &error) &&
              (!settings.save_map || save_map(target, source, handles)) &&
              cli_for_each_choice(input, 1, false, &options->clips, retarget_chosen,
                                  &(retargeting){character, source, options}) &&
              cli_save_skeleton(target, cli_output, true) && cli_commit();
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
    if (settings.save_map && cli_output &&
        (strcmp(settings.save_map, cli_output) == 0 ||
         cli_same_file(settings.save_map, cli_output)))
        return cli_usage_error(call->command, "--save-map and -o name the same file");
    osn_bone_map *map;
    int status = cli_begin_transfer(call, &options.clips, &map);
    if (status != CLI_OK)
        return status;
    options.map = map;
    cli_input source = {0}, target = {0};
    bool ok = cli_open_skeleton(&source, call->operands[0], CLI_WITH_LINKS) &&
              cli_open_rig(&target, call->operands[1]) &&
              cli_check_map(map, target.skeleton, &source, 1) &&
              retarget(&target, &source, &options);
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
     "do not align the limbs of the bind poses"},
    {"--travel-scale", "S", cli_set_positive, &settings.travel_scale,
     "multiply root travel by S (the ratio of the legs)"},
    {0},
};

const cli_command cli_retarget_command = {
    .name = "retarget",
    .summary = "Adapt animations to a rig with other names, axes and proportions",
    .usage = "SOURCE TARGET -o OUT [--map FILE]",
    .details = "Writes TARGET's skeleton with SOURCE's animations added, and lists which bones\n"
               "matched. Biped, Mixamo and Blender names need no map, and names like Joint12\n"
               "pair by shape. Feet stand on the ground, and stay where they are planted.\n"
               "With a mesh as TARGET, its soles are kept out of the ground too.",
    .example = "ossein retarget walk.bvh hero.mesh -o out.skeleton --save-map walk.map",
    .min_operands = 2,
    .max_operands = 2,
    .options = {cli_transfer_options, options, cli_search_options, cli_read_options,
                cli_write_options},
    .run = run,
};
