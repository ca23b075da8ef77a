#include "cli/commands.h"
#include "cli/edit/editing.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef enum action { RENAME, REMOVE, TRIM } action;

typedef struct step {
    action action;
    char *text;
    float from, to; /* NaN for the animation's end */
} step;

static struct {
    step *steps;
    size_t count;
} settings;

static const char *add_step(step next) {
    settings.steps = cli_grow(settings.steps, settings.count, sizeof *settings.steps);
    settings.steps[settings.count++] = next;
    return NULL;
}

static const char *add_rename(const cli_option *option, const char *text) {
    (void)option;
    const char *equals = strchr(text, '=');
    return equals && equals[1] ? add_step((step){RENAME, cli_format("%s", text), 0, 0})
                               : "needs OLD=NEW";
}

static const char *add_remove(const cli_option *option, const char *text) {
    (void)option;
    return add_step((step){REMOVE, cli_format("%s", text), 0, 0});
}

static const char *add_trim(const cli_option *option, const char *text) {
    (void)option;
    step trim = {TRIM, cli_format("%s", text), 0, NAN};
    char *from = strrchr(trim.text, '='), *to = from ? strchr(from, ':') : NULL;
    if (to) {
        *from++ = *to++ = 0;
        if ((!*from || osn_float_from_text(from, &trim.from)) &&
            (!*to || osn_float_from_text(to, &trim.to)))
            return add_step(trim);
    }
    free(trim.text);
    return "needs NAME=FROM:TO, with times in seconds";
}

static osn_animation *find(const cli_input *input, const char *name) {
    return input->mesh ? osn_mesh_find_animation(input->mesh, name)
                       : osn_skeleton_find_animation(input->skeleton, name);
}

/* Either name may hold an =, so this cuts `text` at the first one that leaves a real name before
 * it, or else at the very first. Returns the new name. */
static const char *split_rename(const cli_input *input, char *text) {
    char *first = text + strcspn(text, "="); /* parsing saw to it that there is one */
    for (char *equals = first; equals; equals = strchr(equals + 1, '=')) {
        *equals = 0;
        if (find(input, text))
            return equals + 1;
        *equals = '=';
    }
    *first = 0;
    return first + 1;
}

static bool take_step(cli_input *input, const step *s) {
    const char *new_name = s->action == RENAME ? split_rename(input, s->text) : NULL;
    osn_animation *animation = find(input, s->text);
    if (!animation) {
        if (input->mesh)
            cli_no_such_mesh_animation(input->mesh, s->text);
        else
            cli_no_such_animation(input->skeleton, s->text);
        return false;
    }
    osn_error error;
    bool ok;
    if (s->action == RENAME)
        ok = osn_animation_rename(animation, new_name, &error);
    else if (s->action == TRIM)
        ok = osn_animation_trim(animation, s->from,
                                isnan(s->to) ? osn_animation_length(animation) : s->to, &error);
    else
        ok = osn_animation_bake_dependants(animation, &error) &&
             (input->mesh ? osn_mesh_remove_animation(input->mesh, s->text)
                          : osn_skeleton_remove_animation(input->skeleton, s->text));
    if (!ok)
        cli_error("%s: %s", input->path, error.message);
    return ok;
}

static int run(const cli_call *call) {
    if (!cli_has_output(call))
        return CLI_USAGE;
    if (!settings.count)
        return cli_usage_error(call->command, "give at least one --rename, --remove or --trim");
    cli_input input;
    bool ok = cli_open_for_output(&input, call->operands[0]);
    for (size_t i = 0; ok && i < settings.count; i++)
        ok = take_step(&input, &settings.steps[i]);
    ok = ok && cli_save_input(&input);
    cli_close(&input);
    return ok ? CLI_OK : CLI_FAILED;
}

static const cli_option options[] = {
    {"--rename", "OLD=NEW", add_rename, NULL, "give an animation another name"},
    {"--remove", "NAME", add_remove, NULL, "remove an animation"},
    {"--trim", "NAME=FROM:TO", add_trim, NULL, "keep these seconds; either may be left out"},
    {0},
};

const cli_command cli_clip_command = {
    .name = "clip",
    .summary = "Rename, remove and trim animations",
    .usage = "FILE -o OUT [--rename OLD=NEW] [--remove NAME] [--trim NAME=FROM:TO]",
    .details =
        "Each option may repeat, and they act in the order given. In a mesh they act on its\n"
        "morph and pose animations.",
    .example = "ossein clip hero.skeleton -o out.skeleton --trim take1=0.5:2 --rename take1=walk",
    .min_operands = 1,
    .max_operands = 1,
    .options = {cli_output_option, options, cli_read_options, cli_write_options},
    .run = run,
};
