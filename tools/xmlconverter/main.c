/* Stands in for OgreXMLConverter in scripts and exporters. */
#include "common/cli.h"
#include "mesh_options.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { ORDER_BIG, ORDER_LITTLE, ORDER_NATIVE, MOST_TEXCOORD_SETS = 65535 };

static struct {
    bool version, quiet, keep_keys, ignored;
    int order;
    unsigned extremes;
    uint32_t merge[2];
    const char *log;
} settings = {.order = ORDER_NATIVE};

static const char *set_extremes(const cli_option *option, const char *text) {
    settings.extremes = 0;
    return strcmp(text, "0") == 0 ? NULL : cli_set_count(option, text);
}

static bool read_set(const char **cursor, uint32_t *set) {
    char *end;
    unsigned long value = strtoul(*cursor, &end, 10);
    bool ok = isdigit((unsigned char)**cursor) && value < MOST_TEXCOORD_SETS;
    *set = (uint32_t)value;
    *cursor = end;
    return ok;
}

static const char *set_merge(const cli_option *option, const char *text) {
    uint32_t *sets = option->target;
    bool ok = read_set(&text, &sets[0]);
    sets[1] = sets[0] + 1;
    if (ok && *text == ',') {
        text++;
        ok = read_set(&text, &sets[1]);
    }
    return ok && !*text ? NULL : "needs one or two set numbers";
}

static const cli_option options[] = {
    {"-v", NULL, cli_set_flag, &settings.version, "show the version"},
    {"-q", NULL, cli_set_flag, &settings.quiet, "print errors only; the log still has the rest"},
    {"-o", NULL, cli_set_flag, &settings.keep_keys, "do NOT drop idle tracks and repeated keys"},
    {"-E", "big|little|native", cli_set_choice, &settings.order, "byte order (native)"},
    {"-log", "FILE", cli_set_text, &settings.log, "the log file (OgreXMLConverter.log)"},
    {"-x", "N", set_extremes, &settings.extremes, "give each submesh up to N extreme points (0)"},
    {"-merge", "N0,N1", set_merge, settings.merge,
     "join two sets of texture coordinates (N1: N0 + 1)"},
    {"-d3d", NULL, cli_set_flag, &settings.ignored, "accepted; every Ogre reads our colours"},
    {"-gl", NULL, cli_set_flag, &settings.ignored, "the same"},
    {"-byte", NULL, cli_set_flag, &settings.ignored, "the same"},
    {0},
};

static const cli_command command = {
    .name = "",
    .usage = "[options] SOURCE [DEST]",
    .max_operands = 2,
    .options = {options},
};

/* Exporters look for the word OgreXMLConverter here. */
static void print_help(void) {
    printf("usage: %s %s\n\n"
           "Stands in for OgreXMLConverter: turns an XML skeleton or mesh into binary, and a\n"
           "binary one into XML. Without DEST, .xml is stripped or added.\n\n",
           cli_program, command.usage);
    cli_print_options(&command);
    printf("\nexample:\n  %s -q walker.mesh.xml\n", cli_program);
}

/* As in Ogre's tool, the options that change data act only on the way to binary. */
static bool adjust(const cli_input *input) {
    if (input->skeleton) {
        if (!settings.keep_keys)
            osn_skeleton_optimise(input->skeleton, true);
        return true;
    }
    if (settings.merge[0] != settings.merge[1] &&
        !merge_texcoords(input->mesh, settings.merge[0], settings.merge[1]))
        return false;
    return settings.extremes == 0 || choose_extremes(input->mesh, settings.extremes);
}

static bool save(const cli_input *input, const char *target) {
    static const osn_byte_order orders[] = {OSN_BYTE_ORDER_BIG, OSN_BYTE_ORDER_LITTLE,
                                            OSN_BYTE_ORDER_NATIVE};
    osn_file_format source =
        input->mesh ? osn_mesh_format(input->mesh) : osn_skeleton_format(input->skeleton);
    osn_write_options write = {.form = source.form == OSN_FORM_XML ? OSN_FORM_BINARY : OSN_FORM_XML,
                               .byte_order = orders[settings.order]};
    if (write.form == OSN_FORM_BINARY && !adjust(input))
        return false;
    bool ok = cli_save_as(input->mesh, input->skeleton, target, &write) && cli_commit();
    if (ok)
        cli_log("%s: wrote %s", input->path, target);
    return ok;
}

static int convert(const char *source, const char *given_target) {
    if (cli_needs_import(source))
        return cli_error("%s is not an Ogre file; \"ossein convert\" can import it", source);
    cli_input input;
    if (!cli_open(&input, source, CLI_ALONE))
        return CLI_FAILED;
    char *target = given_target ? cli_format("%s", given_target) : cli_other_name(source);
    cli_declare_output(target, given_target ? CLI_MAIN_OUTPUT : CLI_MAY_REPLACE_INPUT);
    bool ok = cli_end_job(save(&input, target));
    if (ok && !settings.quiet)
        cli_line("%s: wrote %s", source, target);
    free(target);
    cli_close(&input);
    return ok ? CLI_OK : CLI_FAILED;
}

static int convert_logged(const cli_list *files) {
    for (size_t i = 0; settings.log && i < files->count; i++)
        if (cli_same_file(settings.log, files->items[i]))
            return cli_error("the log would replace %s; choose another name", files->items[i]);
    FILE *log = cli_open_stream(settings.log ? settings.log : "OgreXMLConverter.log", "wb");
    if (!log && settings.log)
        cli_warning("%s: cannot write the log: %s", settings.log, strerror(errno));
    cli_route_messages(log, settings.quiet);
    int status = convert(files->items[0], files->count > 1 ? files->items[1] : NULL);
    cli_route_messages(NULL, settings.quiet);
    if (log)
        fclose(log);
    return status;
}

static int run(char **arguments, cli_list *files) {
    bool help = false;
    if (cli_parse(&command, arguments, files, &help) != CLI_OK)
        return CLI_USAGE;
    if (settings.version) {
        /* Exporters choose their options by the number in brackets. */
        printf("OgreXMLConverter Ossein (1.12.10) compatible\nossein %s\n", osn_version());
        return CLI_OK;
    }
    if (help || !arguments[0]) {
        print_help();
        return help ? CLI_OK : CLI_USAGE;
    }
    if (files->count == 0)
        return cli_usage_error(&command, "a file name is missing");
    return convert_logged(files);
}

int main(int argc, char **argv) {
    cli_program = "ossein-xmlconverter";
    cli_start(&argc, &argv);
    cli_list files = {0};
    int status = run(argv + (argc > 0), &files);
    free(files.items);
    return cli_finish(status);
}
