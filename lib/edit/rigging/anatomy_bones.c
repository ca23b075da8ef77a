/* Makes a bone of each chain that runs from one mark, fork or tip to the next. */
#include "edit/rigging/anatomy.h"

#include <stdio.h>
#include <string.h>

typedef struct part {
    const char *word, *stem, *side;
    float colour[4];
} part;

static const part ROOT = {"root", "root", NULL, {1, 1, 1, 1}};
static const part FREE = {"free", "bone", NULL, {0.6f, 0.6f, 0.6f, 1}};
static const part SPINE = {"spine", "spine", NULL, {0.9f, 0.8f, 0.2f, 1}};
static const part NECK = {"neck", "neck", NULL, {0.9f, 0.5f, 0.1f, 1}};
static const part TAIL = {"tail", "tail", NULL, {0.2f, 0.7f, 0.3f, 1}};
static const part LEFT_LIMB = {"limb", "limb", "left", {0.2f, 0.4f, 0.9f, 1}};
static const part RIGHT_LIMB = {"limb", "limb", "right", {0.9f, 0.2f, 0.2f, 1}};

typedef struct bone_plan {
    const part *part;
    size_t from, to;
    char name[64];
} bone_plan;

typedef struct point_state {
    size_t chain_start;     /* where the bone that leaves it for its children has its head */
    int bone;               /* the one that ends here */
    size_t bones_in_branch; /* so far, for a point that starts one */
} point_state;

typedef struct builder {
    const osn_anatomy *anatomy;
    osn_armature *armature;
    point_state *states;
    size_t spine_bones;
} builder;

static bool ends_bone(const osn_point_tree *tree, size_t point) {
    return osn_point_at(tree, point)->mark != OSN_MARK_NONE || tree->points[point].neighbours != 2;
}

static void name_in_branch(const osn_anatomy *anatomy, size_t branch, size_t place,
                           bone_plan *plan) {
    const osn_marks_point *start = osn_point_at(&anatomy->tree, branch);
    size_t number = anatomy->roles[branch].number, room = sizeof plan->name;
    if (start->mark == OSN_MARK_LIMB) {
        bool left = start->position.x > 0;
        plan->part = left ? &LEFT_LIMB : &RIGHT_LIMB;
        snprintf(plan->name, room, "limb%zu_%zu.%c", number, place, left ? 'L' : 'R');
        return;
    }
    plan->part = start->mark == OSN_MARK_NECK ? &NECK : &TAIL;
    if (number == 1)
        snprintf(plan->name, room, "%s%zu", plan->part->stem, place);
    else
        snprintf(plan->name, room, "%s%zu_%zu", plan->part->stem, number, place);
}

/* The bone that leads from the spine out to a limb or a tail is number 0 of that branch. */
static bone_plan plan_bone(builder *b, size_t from, size_t to) {
    const osn_anatomy *anatomy = b->anatomy;
    bone_plan plan = {.part = anatomy->free_form ? &FREE : &SPINE, .from = from, .to = to};
    size_t branch = anatomy->roles[from].branch;
    osn_mark mark = osn_point_at(&anatomy->tree, to)->mark;
    if (branch != OSN_ABSENT)
        name_in_branch(anatomy, branch, ++b->states[branch].bones_in_branch, &plan);
    else if (mark == OSN_MARK_LIMB || mark == OSN_MARK_TAIL)
        name_in_branch(anatomy, to, 0, &plan);
    else
        snprintf(plan.name, sizeof plan.name, "%s%zu", plan.part->stem, ++b->spine_bones);
    return plan;
}

static bool add_bone(builder *b, const bone_plan *plan, int parent, osn_error *error) {
    const osn_point_tree *tree = &b->anatomy->tree;
    const osn_marks_point *from = osn_point_at(tree, plan->from),
                          *to = osn_point_at(tree, plan->to);
    osn_armature_bone bone = {.name = plan->name,
                              .parent = parent,
                              .head = from->position,
                              .tail = to->position,
                              .head_radius = from->radius,
                              .tail_radius = to->radius,
                              .weightless = plan->part == &ROOT};
    memcpy(bone.colour, plan->part->colour, sizeof bone.colour);
    int handle = osn_armature_add_bone(b->armature, &bone, error);
    b->states[plan->to] = (point_state){.chain_start = plan->to, .bone = handle};
    if (handle != OSN_NO_BONE &&
        osn_armature_set_attribute(b->armature, handle, "part", plan->part->word, error) &&
        osn_armature_set_attribute(b->armature, handle, "side", plan->part->side, error) &&
        osn_armature_set_attribute(b->armature, handle, "from", from->name, error) &&
        osn_armature_set_attribute(b->armature, handle, "to", to->name, error))
        return true;
    osn_error_prefix(error, "point '%s'", to->name);
    osn_marks_locate(tree->marks, tree->marks->points[plan->to].line, error);
    return false;
}

bool osn_anatomy_add_bones(const osn_anatomy *anatomy, osn_armature *armature, osn_error *error) {
    const osn_point_tree *tree = &anatomy->tree;
    const osn_marks *marks = tree->marks;
    builder b = {.anatomy = anatomy, .armature = armature};
    b.states = osn_alloc_zero(&marks->env, marks->count, sizeof *b.states, error);
    bone_plan plan = {&ROOT, tree->order[0], tree->order[0], "root"};
    bool ok = b.states && add_bone(&b, &plan, OSN_NO_BONE, error);
    for (size_t i = 1; ok && i < marks->count; i++) {
        size_t point = tree->order[i], start = b.states[tree->points[point].parent].chain_start;
        b.states[point].chain_start = start;
        if (ends_bone(tree, point)) {
            plan = plan_bone(&b, start, point);
            ok = add_bone(&b, &plan, b.states[start].bone, error);
        }
    }
    osn_free(&marks->env, b.states);
    return ok;
}
