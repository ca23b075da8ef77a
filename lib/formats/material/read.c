/* One script by itself. */
#include "formats/material/script.h"

#include <inttypes.h>

void osn_warn_of_second_material(const osn_scripts *scripts, const osn_statement *first,
                                 const osn_statement *second) {
    osn_warn(scripts->env,
             "%s:%" PRIu32 ": material \"%s\" is defined again; the one at %s:%" PRIu32 " is used",
             second->script->path, second->line, second->name, first->script->path, first->line);
}

static bool add_materials(osn_scripts *scripts, osn_script *script, osn_materials *set) {
    osn_names firsts = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < script->block_count; i++) {
        const osn_statement *block = script->blocks[i];
        size_t first = osn_names_find(&firsts, block->name);
        osn_material material;
        if (!osn_defines_material(block))
            continue;
        if (first != OSN_ABSENT)
            osn_warn_of_second_material(scripts, script->blocks[first], block);
        else
            ok = osn_names_put(&firsts, scripts->env, block->name, i, scripts->error) &&
                 osn_translate_material(scripts, script, block, &material) &&
                 osn_materials_add(set, &material, scripts->error);
    }
    osn_names_free(&firsts, scripts->env);
    osn_script_report(scripts, script);
    return ok;
}

osn_materials *osn_materials_read(const void *data, size_t size, const char *name,
                                  const osn_options *options, osn_error *error) {
    osn_env env = osn_env_make(options);
    osn_error local;
    osn_scripts scripts = {.env = &env, .error = error ? error : &local, .arena = {.env = &env}};
    osn_script *script = osn_script_parse(&scripts, name ? name : "script", data, size);
    osn_materials *set = script ? osn_materials_create(&env, error) : NULL;
    if (set && !add_materials(&scripts, script, set)) {
        osn_materials_destroy(set);
        set = NULL;
    }
    osn_scripts_free(&scripts);
    return set;
}
