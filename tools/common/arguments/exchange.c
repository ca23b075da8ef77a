#include "common/arguments/exchange.h"

static cli_exchange_settings settings;

const cli_option cli_exchange_options[] = {
    {"--like", "ORIGINAL", cli_set_text, &settings.like,
     "import onto this mesh or skeleton, to fit its game"},
    {"--keep-missing", NULL, cli_set_flag, &settings.keep_missing,
     "with --like: keep animations that IN lacks"},
    {"--new-mesh", NULL, cli_set_flag, &settings.new_mesh,
     "with --like: take only the skeleton of that mesh"},
    {"--linked", NULL, cli_set_flag, &settings.linked,
     "to glTF: also linked skeletons' animations"},
    {"--plain-joints", NULL, cli_set_flag, &settings.plain_joints,
     "to glTF: add no joints for non-uniform scale"},
    {"--allow-still", NULL, cli_set_flag, &settings.allow_still,
     "import a file in which nothing is animated"},
    {"--rigid", NULL, cli_set_flag, &settings.rigid, "import a mesh without skeleton or weights"},
    {"--no-materials", NULL, cli_set_flag, &settings.no_materials,
     "glTF or import: leave out colours and textures"},
    {0},
};

cli_exchange_settings cli_exchange_chosen(void) {
    return settings;
}
