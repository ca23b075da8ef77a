/* Loading a record with all that it links. First each is parsed, breadth first and without a lock.
 * Then, one thread at a time, they are linked, committed and published together. */
#include "base/report.h"
#include "resource/manager/manager.h"

#include <inttypes.h>

typedef struct step {
    osn_record *record;
    size_t named_by; /* the step that led here */
    uint32_t depth;
    bool published; /* by this batch */
    size_t bytes;
} step;

typedef struct batch {
    osn_manager *manager;
    step *steps; /* each pins its record; the first is the one that was asked for */
    size_t count, capacity;
    osn_names seen;
    osn_contents *fresh; /* in a reload, what will replace the first one's contents */
    uint64_t began;
} batch;

static bool add_step_locked(batch *b, step next, osn_error *error) {
    const osn_env *env = &b->manager->env;
    if (!OSN_RESERVE(env, b->steps, b->capacity, b->count + 1, error) ||
        !osn_names_put(&b->seen, env, next.record->handle_text, b->count, error))
        return false;
    next.record->pins++;
    osn_record_touch_locked(b->manager, next.record);
    b->steps[b->count++] = next;
    return true;
}

/* What a step has to link, or NULL if it is loaded. Only a holder of `linking` changes that. */
static osn_contents *pending_locked(const batch *b, size_t at) {
    osn_record *record = b->steps[at].record;
    if (at == 0 && b->fresh)
        return b->fresh;
    return record->loaded ? NULL : &record->contents;
}

static bool fail_removed(const osn_record *owner, osn_error *error) {
    return osn_fail(error, OSN_ERROR_NOT_FOUND, "%s: what it links was removed during the load",
                    owner->name);
}

static bool follow_links_locked(batch *b, size_t at, osn_error *error) {
    const osn_contents *contents = pending_locked(b, at);
    uint32_t limit = b->manager->env.limits.link_depth;
    for (size_t i = 0; contents && i < contents->link_count; i++) {
        if (!contents->links[i])
            continue;
        osn_record *target = osn_record_at_locked(b->manager, contents->links[i]);
        if (!target)
            return fail_removed(b->steps[at].record, error);
        if (osn_names_find(&b->seen, target->handle_text) != OSN_ABSENT)
            continue;
        /* The way from a mesh to its skeleton is not a link between skeletons. */
        uint32_t depth = b->steps[at].depth + (at || target->type == contents->type);
        if (depth > limit)
            return osn_fail(error, OSN_ERROR_LIMIT,
                            "%s: the link to \"%s\" is past the limit of %" PRIu32
                            " on the depth of links",
                            b->steps[0].record->name, target->name, limit);
        if (!add_step_locked(b, (step){.record = target, .named_by = at, .depth = depth}, error))
            return false;
    }
    return true;
}

/* Needs `lock` or `linking`, since a reload may be replacing the contents that it reads. */
static bool named_by_skeleton(const batch *b, size_t at) {
    return at && b->steps[b->steps[at].named_by].record->contents.type == osn_skeleton_type();
}

static bool gather(batch *b, osn_record *first, osn_error *error) {
    osn_manager *manager = b->manager;
    osn_mutex_lock(&manager->lock);
    bool ok = add_step_locked(b, (step){.record = first}, error);
    osn_mutex_unlock(&manager->lock);
    for (size_t at = 0; ok && at < b->count; at++) {
        step *s = &b->steps[at];
        osn_mutex_lock(&manager->lock);
        bool for_skeleton = named_by_skeleton(b, at);
        osn_mutex_unlock(&manager->lock);
        if (!osn_fill(manager, s->record, for_skeleton, &s->published, error)) {
            if (at)
                osn_error_prefix(error, "%s: link",
                                 osn_record_label(manager, b->steps[s->named_by].record));
            return false;
        }
        osn_mutex_lock(&manager->lock);
        ok = follow_links_locked(b, at, error);
        osn_mutex_unlock(&manager->lock);
    }
    return ok;
}

static osn_contents *pending(const batch *b, size_t at) {
    osn_mutex_lock(&b->manager->lock);
    osn_contents *contents = pending_locked(b, at);
    osn_mutex_unlock(&b->manager->lock);
    return contents;
}

static bool resolve_links(batch *b, size_t at, osn_error *error) {
    const osn_contents *contents = pending(b, at);
    for (size_t i = 0; contents && i < contents->link_count; i++) {
        if (!contents->links[i])
            continue;
        osn_mutex_lock(&b->manager->lock);
        osn_record *target = osn_record_at_locked(b->manager, contents->links[i]);
        if (target)
            target->linked_to = true;
        osn_mutex_unlock(&b->manager->lock);
        if (!target)
            return fail_removed(b->steps[at].record, error);
        /* A link that is already resolved, as by a batch that failed later, gives no type to
         * check. */
        const osn_resource_type *wanted = NULL;
        if (contents->type->link_name(contents->object, i, &wanted) && wanted &&
            wanted != target->contents.type)
            return osn_fail(error, OSN_ERROR_FORMAT, "%s: link: %s is a %s, not a %s",
                            b->steps[at].record->name, target->name, target->contents.type->name,
                            wanted->name);
        if (!contents->type->resolve(contents->object, i, target->contents.object, error))
            return false;
    }
    if (contents)
        osn_mark_from_file(contents->type, contents->object);
    return true;
}

/* A reload rebakes those that link to the record, so their sizes change with it. */
static void measure_reloaded_locked(osn_manager *manager, osn_record *changed) {
    osn_record_set_bytes_locked(manager, changed, changed->type->memory(changed->contents.object));
    if (!changed->linked_to)
        return;
    for (osn_record *record = manager->newest; record; record = record->older)
        record->marked = record == changed;
    osn_mark_dependents_locked(manager);
    for (osn_record *record = manager->newest; record; record = record->older)
        if (record->marked && record != changed)
            osn_record_set_bytes_locked(manager, record,
                                        record->type->memory(record->contents.object));
}

static bool replace(batch *b, osn_error *error) {
    osn_record *record = b->steps[0].record;
    osn_contents *fresh = b->fresh;
    /* A reload that began later has read a newer file. */
    if (record->reloaded > b->began)
        return true;
    void *object = record->contents.object;
    if (!osn_carry_over(fresh->type, object, fresh->object, error) ||
        !fresh->type->replace(object, fresh->object, error))
        return false;
    osn_carry_bone_listeners(fresh->type, object, fresh->object);
    osn_mutex_lock(&b->manager->lock);
    osn_contents old = record->contents;
    record->contents = *fresh;
    record->contents.object = old.object;
    old.object = fresh->object;
    *fresh = old;
    record->reloaded = b->began;
    record->reported = 0;
    osn_mutex_unlock(&b->manager->lock);
    return true;
}

static void publish(batch *b, size_t from) {
    for (size_t at = from; at < b->count; at++) {
        const osn_contents *contents = pending(b, at);
        if (contents)
            b->steps[at].bytes = contents->type->memory(contents->object);
    }
    osn_mutex_lock(&b->manager->lock);
    for (size_t at = from; at < b->count; at++) {
        step *s = &b->steps[at];
        if (!s->record->loaded) {
            s->record->loaded = s->published = true;
            osn_record_set_bytes_locked(b->manager, s->record, s->bytes);
        }
    }
    if (b->fresh)
        measure_reloaded_locked(b->manager, b->steps[0].record);
    osn_mutex_unlock(&b->manager->lock);
}

/* A skeleton bakes all the clips that it reaches, so baking each of many that link to each other
 * would take the square of their number. One that only lends its clips waits until it is asked for.
 */
static bool only_lends_clips(const batch *b, size_t at) {
    return b->steps[at].record->contents.type == osn_skeleton_type() && named_by_skeleton(b, at);
}

static void set_unbaked(osn_manager *manager, osn_record *record, bool unbaked) {
    osn_mutex_lock(&manager->lock);
    record->unbaked = unbaked;
    osn_mutex_unlock(&manager->lock);
}

static bool commit_step(batch *b, size_t at, osn_error *error) {
    osn_record *record = b->steps[at].record;
    const osn_contents *contents = pending(b, at);
    if (contents) {
        set_unbaked(b->manager, record, only_lends_clips(b, at));
        return record->unbaked || !contents->type->commit ||
               contents->type->commit(contents->object, error);
    }
    if (!record->unbaked || only_lends_clips(b, at))
        return true;
    if (!osn_skeleton_animset(record->contents.object, error))
        return false;
    size_t bytes = record->type->memory(record->contents.object);
    osn_mutex_lock(&b->manager->lock);
    record->unbaked = false;
    osn_record_set_bytes_locked(b->manager, record, bytes);
    osn_mutex_unlock(&b->manager->lock);
    return true;
}

static bool has_work(const batch *b) {
    osn_mutex_lock(&b->manager->lock);
    bool any = pending_locked(b, 0) || b->steps[0].record->unbaked;
    osn_mutex_unlock(&b->manager->lock);
    return any;
}

static bool link_and_commit(batch *b, osn_error *error) {
    size_t from = b->fresh ? 1 : 0;
    for (size_t at = 0; at < b->count; at++)
        if (!resolve_links(b, at, error))
            return false;
    for (size_t at = b->count; at-- > from;)
        if (!commit_step(b, at, error))
            return false;
    if (b->fresh && !replace(b, error))
        return false;
    publish(b, from);
    return true;
}

static bool run(batch *b, osn_record *record, osn_error *error) {
    osn_manager *manager = b->manager;
    bool ok = gather(b, record, error);
    if (ok && has_work(b)) {
        osn_mutex_lock(&manager->linking);
        ok = link_and_commit(b, error);
        if (b->fresh)
            osn_contents_free(&manager->env, b->fresh);
        osn_mutex_unlock(&manager->linking);
    }
    osn_names_free(&b->seen, &manager->env);
    for (size_t at = b->count; at-- > 0;) {
        if (b->steps[at].published)
            osn_record_tell(manager, b->steps[at].record, OSN_LOAD, NULL);
        osn_record_unpin(manager, b->steps[at].record);
    }
    osn_free(&manager->env, b->steps);
    return ok;
}

bool osn_load(osn_manager *manager, osn_record *record, osn_error *error) {
    return run(&(batch){.manager = manager}, record, error);
}

bool osn_reload(osn_manager *manager, osn_record *record, bool *own_fault, osn_error *error) {
    osn_contents fresh = {0};
    batch b = {.manager = manager, .fresh = &fresh};
    *own_fault = false;
    osn_mutex_lock(&manager->lock);
    bool wanted = record->loaded && (record->file || record->loader.load);
    const osn_resource_type *type = record->type;
    b.began = ++manager->clock;
    osn_mutex_unlock(&manager->lock);
    if (!wanted)
        return true;
    if (!type->replace) {
        *own_fault = true;
        return osn_fail(error, OSN_ERROR_UNSUPPORTED, "%s: a %s cannot be reloaded", record->name,
                        type->name);
    }
    bool ok = osn_parse(manager, record, &fresh, own_fault, error) && run(&b, record, error);
    osn_contents_free(&manager->env, &fresh);
    if (ok)
        osn_record_tell(manager, record, OSN_RELOAD, NULL);
    return ok;
}
