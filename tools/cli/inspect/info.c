#include "cli/inspect/info.h"

static bool as_json;

void cli_info_section(cli_table *table, const char *title, size_t count, const char *heading) {
    printf("\n%s: %zu\n", title, count);
    if (count > 0)
        cli_table_heading(table, heading);
}

static size_t key_count(const osn_animation *animation) {
    size_t keys = 0;
    for (size_t i = 0; i < osn_animation_track_count(animation); i++)
        keys += osn_track_key_count(osn_animation_track(animation, i));
    return keys;
}

void cli_info_animation(cli_table *table, const osn_animation *animation) {
    const char *name = osn_animation_name(animation), *base = osn_animation_base_name(animation);
    cli_table_cell(table, "%s", name);
    cli_table_cell(table, "%g", osn_animation_length(animation));
    cli_table_cell(table, "%zu", osn_animation_track_count(animation));
    cli_table_cell(table, "%zu", key_count(animation));
    if (base)
        cli_table_cell(table, "%s at %g", *base ? base : name, osn_animation_base_time(animation));
    cli_table_end_row(table);
}

void cli_info_animation_json(cli_json *json, const osn_animation *animation) {
    cli_json_object(json, NULL);
    cli_json_text(json, "name", osn_animation_name(animation));
    cli_json_float(json, "length", osn_animation_length(animation));
    cli_json_integer(json, "tracks", (long long)osn_animation_track_count(animation));
    cli_json_integer(json, "keys", (long long)key_count(animation));
    if (osn_animation_base_name(animation)) {
        cli_json_object(json, "base");
        cli_json_text(json, "animation", osn_animation_base_name(animation));
        cli_json_float(json, "time", osn_animation_base_time(animation));
        cli_json_end(json);
    }
    cli_json_end(json);
}

typedef struct description {
    const char *kind, *form, *version, *endian; /* the last two are NULL unless it is binary */
    const osn_packed_info *packed;              /* NULL unless it is an .osn file */
} description;

static void add_json(cli_json *json, const cli_input *input, const description *file) {
    cli_json_object(json, NULL);
    cli_json_text(json, "file", input->path);
    cli_json_text(json, "kind", file->kind);
    cli_json_text(json, "form", file->form);
    cli_json_text(json, "version", file->version);
    cli_json_text(json, "endian", file->endian);
    if (file->packed)
        cli_json_float(json, "tolerance", file->packed->tolerance);
    if (file->packed && !file->packed->has_rig) {
        cli_json_integer(json, "bone_count", (long long)file->packed->bone_count);
        cli_json_integer(json, "clip_count", (long long)file->packed->clip_count);
    }
    if (input->mesh)
        cli_info_mesh_json(json, input->mesh);
    else if (input->skeleton)
        cli_info_skeleton_json(json, input->skeleton);
    if (input->mesh && input->skeleton) {
        cli_json_object(json, "imported_skeleton");
        cli_info_skeleton_json(json, input->skeleton);
        cli_json_end(json);
    }
    cli_json_end(json);
}

static void print_text(const cli_input *input, const description *file) {
    if (file->version)
        cli_line("%s: %s, %s, version %s, %s-endian", input->path, file->kind, file->form,
                 file->version, file->endian);
    else
        cli_line("%s: %s, %s", input->path, file->kind, file->form);
    if (file->packed)
        cli_line("tolerance: %g", file->packed->tolerance);
    if (file->packed && !file->packed->has_rig)
        cli_line("clips: %zu, for a rig of %zu bones", file->packed->clip_count,
                 file->packed->bone_count);
    if (input->mesh)
        cli_info_mesh(input->mesh);
    if (input->mesh && input->skeleton)
        puts("\nits skeleton");
    if (input->skeleton)
        cli_info_skeleton(input->skeleton);
}

static bool describe(const char *path, cli_json *json, bool first) {
    cli_input input = {.path = path};
    osn_packed_info info;
    bool packed = cli_describe_packed(path, &info);
    if ((!packed || info.has_rig) && !cli_open(&input, path, CLI_ALONE))
        return false;
    osn_file_format format = input.mesh       ? osn_mesh_format(input.mesh)
                             : input.skeleton ? osn_skeleton_format(input.skeleton)
                                              : (osn_file_format){0};
    description file = {.kind = input.mesh ? "mesh" : "skeleton", .form = "xml"};
    if (packed) {
        snprintf(format.version, sizeof format.version, "%u", (unsigned)info.version);
        file = (description){info.has_rig ? "skeleton" : "clips", "packed", format.version,
                             "little", &info};
    } else if (format.kind == OSN_FILE_PACKED) {
        file.form = "packed";
    } else if (cli_needs_import(input.path)) {
        file.form = "imported";
    } else if (format.form == OSN_FORM_BINARY) {
        file.form = "binary";
        file.version = format.version;
        file.endian = format.byte_order == OSN_BYTE_ORDER_BIG ? "big" : "little";
    }
    cli_progress_clear();
    if (!as_json && !first)
        putchar('\n');
    if (as_json)
        add_json(json, &input, &file);
    else
        print_text(&input, &file);
    cli_close(&input);
    return true;
}

static int run(const cli_call *call) {
    cli_list_also(OSN_FILE_PACKED);
    cli_json json = {.out = stdout};
    if (as_json && cli_is_batch(call->operands, call->count)) {
        cli_json_object(&json, NULL);
        cli_json_array(&json, "files");
    }
    cli_batch batch = cli_list_batch(call->operands, call->count, CLI_FOLLOW_NONE);
    size_t described = 0;
    for (size_t i = 0; i < batch.count; i++) {
        cli_begin_file(&batch, i, "reading");
        described += describe(batch.files[i].path, &json, described == 0);
    }
    while (json.depth > 0)
        cli_json_end(&json);
    bool ok = batch.complete && described == batch.count;
    cli_free_batch(&batch);
    return ok ? CLI_OK : CLI_FAILED;
}

static const cli_option options[] = {
    {"--json", NULL, cli_set_flag, &as_json, "print JSON"},
    {0},
};

const cli_command cli_info_command = {
    .name = "info",
    .summary = "Describe a skeleton or a mesh",
    .usage = "FILE... [--json]",
    .details = "Linked files are named but not opened. A folder stands for the Ogre files in and\n"
               "below it.",
    .example = "ossein info walker.skeleton",
    .min_operands = 1,
    .max_operands = CLI_ANY_NUMBER,
    .options = {options, cli_read_options},
    .run = run,
};
