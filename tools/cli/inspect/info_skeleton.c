#include "cli/inspect/info.h"

#include <stdlib.h>

/* Deeper bones are not indented further, or a long chain's text would grow with its square. */
enum { DEEPEST_INDENT = 24 };

static const char *blend_name(const osn_skeleton *skeleton) {
    return osn_skeleton_blend_mode(skeleton) == OSN_BLEND_AVERAGE ? "average" : "cumulative";
}

typedef struct relatives {
    int first_child, next_sibling;
} relatives;

/* Entry `count` stands for the parent of the roots. End with free. */
static relatives *find_relatives(const osn_skeleton *skeleton, int count) {
    relatives *tree = cli_allocate((size_t)count + 1, sizeof *tree);
    for (int bone = 0; bone <= count; bone++)
        tree[bone] = (relatives){OSN_NO_BONE, OSN_NO_BONE};
    for (int bone = count - 1; bone >= 0; bone--) {
        int parent = osn_skeleton_bone_parent(skeleton, bone);
        relatives *above = &tree[parent == OSN_NO_BONE ? count : parent];
        tree[bone].next_sibling = above->first_child;
        above->first_child = bone;
    }
    return tree;
}

static void add_bone(cli_table *table, const osn_skeleton *skeleton, int bone, int depth) {
    int parent = osn_skeleton_bone_parent(skeleton, bone);
    cli_table_cell(table, "%d", bone);
    if (parent == OSN_NO_BONE)
        cli_table_cell(table, "-");
    else
        cli_table_cell(table, "%d", parent);
    cli_table_cell(table, "%*s%s", 2 * (depth < DEEPEST_INDENT ? depth : DEEPEST_INDENT), "",
                   osn_skeleton_bone_name(skeleton, bone));
    cli_table_end_row(table);
}

static void print_tree(const osn_skeleton *skeleton) {
    int count = osn_skeleton_bone_count(skeleton);
    relatives *tree = find_relatives(skeleton, count);
    cli_table table = {0};
    cli_info_section(&table, "bones", (size_t)count, "handle|parent|name");
    for (int bone = tree[count].first_child, depth = 0; bone != OSN_NO_BONE;) {
        add_bone(&table, skeleton, bone, depth);
        if (tree[bone].first_child != OSN_NO_BONE) {
            bone = tree[bone].first_child;
            depth++;
            continue;
        }
        for (; depth > 0 && tree[bone].next_sibling == OSN_NO_BONE; depth--)
            bone = osn_skeleton_bone_parent(skeleton, bone);
        bone = tree[bone].next_sibling;
    }
    cli_table_print(&table, 2);
    free(tree);
}

void cli_info_skeleton(const osn_skeleton *skeleton) {
    cli_line("blend mode: %s", blend_name(skeleton));
    print_tree(skeleton);

    cli_table table = {0};
    size_t animations = osn_skeleton_animation_count(skeleton);
    cli_info_section(&table, "animations", animations, CLI_INFO_ANIMATION_HEADING);
    for (size_t i = 0; i < animations; i++)
        cli_info_animation(&table, osn_skeleton_animation(skeleton, i));
    cli_table_print(&table, 2);

    cli_info_section(&table, "links", osn_skeleton_link_count(skeleton), "name|scale");
    for (size_t i = 0; i < osn_skeleton_link_count(skeleton); i++) {
        osn_link link = osn_skeleton_link(skeleton, i);
        cli_table_cell(&table, "%s", link.name);
        cli_table_cell(&table, "%g", link.scale);
        cli_table_end_row(&table);
    }
    cli_table_print(&table, 2);
}

void cli_info_skeleton_json(cli_json *json, const osn_skeleton *skeleton) {
    cli_json_text(json, "blend", blend_name(skeleton));
    cli_json_array(json, "bones");
    for (int bone = 0; bone < osn_skeleton_bone_count(skeleton); bone++) {
        osn_transform binding = osn_skeleton_binding(skeleton, bone);
        cli_json_object(json, NULL);
        cli_json_bone(json, skeleton, bone);
        cli_json_transform(json, &binding);
        cli_json_end(json);
    }
    cli_json_end(json);

    cli_json_array(json, "animations");
    for (size_t i = 0; i < osn_skeleton_animation_count(skeleton); i++)
        cli_info_animation_json(json, osn_skeleton_animation(skeleton, i));
    cli_json_end(json);

    cli_json_array(json, "links");
    for (size_t i = 0; i < osn_skeleton_link_count(skeleton); i++) {
        osn_link link = osn_skeleton_link(skeleton, i);
        cli_json_object(json, NULL);
        cli_json_text(json, "name", link.name);
        cli_json_float(json, "scale", link.scale);
        cli_json_end(json);
    }
    cli_json_end(json);
}
