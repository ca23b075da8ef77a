#include "cli/commands.h"
#include "cli/edit/editing.h"

enum { MOST_INFLUENCES = 8 };

static struct {
    const char *mesh;
    unsigned influences;
    float blend;
    bool json;
} settings;

static void print_json(const osn_armature *armature, const osn_skeleton *skeleton) {
    cli_json json = {.out = stdout};
    cli_json_object(&json, NULL);
    cli_json_array(&json, "bones");
    for (int handle = 0; handle < osn_armature_bone_count(armature); handle++) {
        const osn_armature_bone *bone = osn_armature_get_bone(armature, handle);
        cli_json_object(&json, NULL);
        cli_json_bone(&json, skeleton, handle);
        cli_json_vec3(&json, "head", bone->head);
        cli_json_vec3(&json, "tail", bone->tail);
        cli_json_float(&json, "head_radius", bone->head_radius);
        cli_json_float(&json, "tail_radius", bone->tail_radius);
        cli_json_floats(&json, "colour", bone->colour, CLI_COUNT(bone->colour));
        cli_json_object(&json, "attributes");
        for (size_t i = 0; i < osn_armature_attribute_count(armature, handle); i++) {
            osn_armature_attribute attribute = osn_armature_get_attribute(armature, handle, i);
            cli_json_text(&json, attribute.key, attribute.value);
        }
        cli_json_end(&json);
        cli_json_end(&json);
    }
    cli_json_end(&json);
    cli_json_end(&json);
}

static void print_text(const osn_armature *armature, const osn_skeleton *skeleton) {
    cli_table table = {0};
    cli_table_heading(&table, "bone|parent|from|to");
    for (int bone = 0; bone < osn_skeleton_bone_count(skeleton); bone++) {
        const char *parent =
            osn_skeleton_bone_name(skeleton, osn_skeleton_bone_parent(skeleton, bone));
        cli_table_cell(&table, "%s", osn_skeleton_bone_name(skeleton, bone));
        cli_table_cell(&table, "%s", parent ? parent : "-");
        cli_table_cell(&table, "%s", osn_armature_find_attribute(armature, bone, "from"));
        cli_table_cell(&table, "%s", osn_armature_find_attribute(armature, bone, "to"));
        cli_table_end_row(&table);
    }
    cli_table_print(&table, 0);
}

static bool skin(const osn_armature *armature, osn_skeleton *skeleton) {
    cli_input input;
    if (!cli_open(&input, settings.mesh, CLI_ALONE))
        return false;
    if (!input.mesh)
        cli_error("%s is a skeleton, not a mesh", settings.mesh);
    osn_skeleton_release(input.skeleton);
    input.skeleton = osn_skeleton_retain(skeleton);
    osn_weigh_options options = {.influences = settings.influences,
                                 .blend = settings.blend,
                                 .progress = cli_progress,
                                 .progress_user = "weighing"};
    osn_error error;
    bool ok = input.mesh &&
              cli_check(osn_armature_weigh(armature, input.mesh, &options, &error), &error) &&
              cli_save_mesh_and_skeleton(&input, !settings.json);
    cli_close(&input);
    return ok;
}

static bool rig(const char *path) {
    osn_options options = cli_library_options();
    osn_error error;
    cli_declare_input(path);
    osn_marks *marks = osn_marks_load(path, &options, &error);
    osn_armature *armature = marks ? osn_marks_create_armature(marks, &error) : NULL;
    osn_skeleton *skeleton = armature ? osn_armature_create_skeleton(armature, &error) : NULL;
    bool ok = cli_check(skeleton != NULL, &error) &&
              (settings.mesh ? skin(armature, skeleton)
                             : cli_save_skeleton(skeleton, cli_output, true) && cli_commit());
    if (ok)
        (settings.json ? print_json : print_text)(armature, skeleton);
    osn_skeleton_release(skeleton);
    osn_armature_destroy(armature);
    osn_marks_destroy(marks);
    return ok;
}

static const char *find_misuse(const char *marks) {
    if (settings.influences > MOST_INFLUENCES)
        return "--influences is 8 at most";
    if (settings.blend > 1)
        return "--blend is 1 at most";
    if (!settings.mesh && (settings.influences || settings.blend > 0))
        return "--influences and --blend need --mesh";
    if (settings.mesh && osn_file_kind_for_name(cli_output) == OSN_FILE_SKELETON)
        return "with --mesh, OUT is the new mesh: -o x.mesh also writes x.skeleton";
    if (osn_file_kind_at(marks) != OSN_FILE_UNKNOWN)
        return "MARKS is a text file of points; give a mesh with --mesh";
    return cli_same_file(marks, cli_output) ? "OUT would replace the marks" : NULL;
}

static int run(const cli_call *call) {
    if (!cli_has_output(call))
        return CLI_USAGE;
    const char *misuse = find_misuse(call->operands[0]);
    if (misuse)
        return cli_usage_error(call->command, "%s", misuse);
    return rig(call->operands[0]) ? CLI_OK : CLI_FAILED;
}

static const cli_option options[] = {
    {"--mesh", "FILE", cli_set_text, &settings.mesh, "compute weights for this mesh"},
    {"--influences", "N", cli_set_count, &settings.influences,
     "the most bones for a vertex, up to 8 (4)"},
    {"--blend", "X", cli_set_positive, &settings.blend,
     "how widely bones share vertices, up to 1 (0.5)"},
    {"--json", NULL, cli_set_flag, &settings.json, "list the bones as JSON"},
    {0},
};

const cli_command cli_rig_command = {
    .name = "rig",
    .summary = "Build a skeleton, and weights for a mesh, from marked points",
    .usage = "MARKS -o OUT [--mesh FILE]",
    .details = "MARKS is text, with lines of two kinds:\n"
               "  point NAME X Y Z RADIUS [neck|limb|tail|joint]\n"
               "  link NAME NAME...\n"
               "With --mesh, OUT is the skinned x.mesh, and x.skeleton is written beside it.",
    .example = "ossein rig hound.marks --mesh hound.mesh.xml -o rigged.mesh",
    .min_operands = 1,
    .max_operands = 1,
    .options = {cli_output_option, options, cli_read_options, cli_write_options},
    .run = run,
};
