#include "cli/edit/clip_steps.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

cli_clip_steps cli_steps;

static cli_setter add_plain, add_pair, add_number, add_trim, add_split, add_additive;

/* In the order of cli_clip_action. */
const cli_option cli_step_options[] = {
    {"--rename", "OLD=NEW", add_pair, NULL, "give an animation another name"},
    {"--copy", "OLD=NEW", add_pair, NULL, "add a copy"},
    {"--split", "NAME=NEW:FROM:TO,...", add_split, NULL, "add these seconds as new animations"},
    {"--remove", "NAME", add_plain, NULL, "remove an animation"},
    {"--keep", "NAME", add_plain, NULL, "remove all that no --keep names"},
    {"--trim", "NAME=FROM:TO", add_trim, NULL, "keep these seconds; either may be left out"},
    {"--speed", "NAME=FACTOR", add_number, NULL, "2 is twice as fast, and -1 backwards"},
    {"--resample", "NAME=FPS", add_number, NULL, "give each track a key on every frame"},
    {"--loop", "NAME", add_plain, NULL, "end in the first pose, at the first place"},
    {"--additive", "NAME=BASE:TIME", add_additive, NULL, "subtract the pose of BASE at TIME"},
    {"--mirror", "NAME", add_plain, NULL, "swap left and right"},
    {"--in-place", "NAME", add_plain, NULL, "remove the travel over the ground"},
    {"--recentre", "NAME", add_plain, NULL, "start above the origin"},
    {"--rotate", "NAME=DEGREES", add_number, NULL, "face another way, anticlockwise from above"},
    {0},
};

bool cli_step_has_two_names(const cli_clip_step *step) {
    return step->action <= CLI_CLIP_SPLIT || step->action == CLI_CLIP_ADDITIVE;
}

/* A step that a later fault in the option leaves behind is never run. */
static cli_clip_step *add_step(const cli_option *option, char *names) {
    cli_steps.items = cli_grow(cli_steps.items, cli_steps.count, sizeof *cli_steps.items);
    cli_clip_step *step = &cli_steps.items[cli_steps.count++];
    *step = (cli_clip_step){
        .action = (cli_clip_action)(option - cli_step_options), .option = option->name, .to = NAN};
    step->names = names;
    return step;
}

/* Cuts the number after the last `mark` off the text. An empty one leaves `value` as it is. */
static bool cut_number(char *text, char mark, float *value) {
    char *at = strrchr(text, mark);
    float number = *value;
    if (!at || (at[1] && !osn_float_from_text(at + 1, &number)))
        return false;
    *value = number;
    *at = '\0';
    return true;
}

static bool has_new_name(const char *names) {
    const char *equals = strchr(names, '=');
    return equals && equals[1];
}

static const char *add_plain(const cli_option *option, const char *text) {
    add_step(option, cli_format("%s", text));
    return NULL;
}

static const char *add_pair(const cli_option *option, const char *text) {
    return has_new_name(text) ? add_plain(option, text) : "needs OLD=NEW";
}

static const char *add_number(const cli_option *option, const char *text) {
    cli_clip_step *step = add_step(option, cli_format("%s", text));
    step->amount = NAN;
    if (!cut_number(step->names, '=', &step->amount) || isnan(step->amount))
        return "needs a name, an = and a number";
    if (step->action == CLI_CLIP_SPEED && step->amount == 0)
        return "needs a factor other than 0";
    return step->action == CLI_CLIP_RESAMPLE && step->amount <= 0 ? "needs a rate above 0" : NULL;
}

static const char *add_trim(const cli_option *option, const char *text) {
    cli_clip_step *step = add_step(option, cli_format("%s", text));
    return cut_number(step->names, ':', &step->to) && cut_number(step->names, '=', &step->from)
               ? NULL
               : "needs NAME=FROM:TO, with times in seconds";
}

/* One step for each part. Only the take's name may hold an = or a comma. */
static const char *add_split(const cli_option *option, const char *text) {
    const char *equals = strrchr(text, '='), *part = equals;
    bool ok = equals != NULL;
    while (ok && *part) {
        int length = (int)strcspn(++part, ",");
        cli_clip_step *step =
            add_step(option, cli_format("%.*s=%.*s", (int)(equals - text), text, length, part));
        char *own = step->names + (equals - text) + 1;
        ok = cut_number(own, ':', &step->to) && cut_number(own, ':', &step->from) && *own;
        part += length;
    }
    return ok ? NULL : "needs parts such as take=walk:0:1.5,run:2:3, with times in seconds";
}

/* Without a time, as in "wave=idle", the base's start is meant. */
static const char *add_additive(const cli_option *option, const char *text) {
    cli_clip_step *step = add_step(option, cli_format("%s", text));
    cut_number(step->names, ':', &step->amount);
    return strchr(step->names, '=') ? NULL : "needs NAME=BASE:TIME, with the time in seconds";
}
