/* An FBX file's objects, their connections and their properties. */
#include "base/sort.h"
#include "exchange/fbx/fbx.h"

enum { FIRST_PROPERTY_VALUE = 4 }; /* after the name, two types and the flags */

static osn_fbx_kind kind_of(const osn_fbx *file, const osn_fbx_record *record) {
    static const struct {
        const char *name, *type; /* NULL for any type */
        osn_fbx_kind kind;
    } kinds[] = {{"Model", NULL, OSN_FBX_MODEL},
                 {"NodeAttribute", "Camera", OSN_FBX_ATTACHMENT},
                 {"NodeAttribute", "Light", OSN_FBX_ATTACHMENT},
                 {"Geometry", "Shape", OSN_FBX_SHAPE},
                 {"Geometry", NULL, OSN_FBX_GEOMETRY},
                 {"Deformer", "Skin", OSN_FBX_SKIN},
                 {"Deformer", "Cluster", OSN_FBX_CLUSTER},
                 {"Deformer", "BlendShape", OSN_FBX_BLEND_SHAPE},
                 {"Deformer", "BlendShapeChannel", OSN_FBX_SHAPE_CHANNEL},
                 {"Deformer", "VertexCacheDeformer", OSN_FBX_CONSTRAINT},
                 {"Constraint", NULL, OSN_FBX_CONSTRAINT},
                 {"AnimationStack", NULL, OSN_FBX_TAKE},
                 {"AnimationLayer", NULL, OSN_FBX_LAYER},
                 {"AnimationCurveNode", NULL, OSN_FBX_CURVE_NODE},
                 {"AnimationCurve", NULL, OSN_FBX_CURVE}};
    osn_fbx_text type = osn_fbx_value_at(&file->records, record, 2).text;
    /* A character definition is stored as a constraint, but moves nothing. */
    for (size_t i = 0; !osn_fbx_is(type, "Character") && i < OSN_COUNT_OF(kinds); i++)
        if (osn_fbx_is(record->name, kinds[i].name) &&
            (!kinds[i].type || osn_fbx_is(type, kinds[i].type)))
            return kinds[i].kind;
    return OSN_FBX_OTHER;
}

const osn_fbx_link *osn_fbx_find(const osn_fbx_link *link, osn_fbx_kind kind) {
    while (link && link->object->kind != kind)
        link = link->next;
    return link;
}

/* The binary form has "name\0\1Class", and the text form "Class::name". */
const char *osn_fbx_name(osn_fbx *file, const osn_fbx_object *object) {
    osn_fbx_text text = osn_fbx_value_at(&file->records, object->record, 1).text;
    const char *name =
        osn_scene_text(file->scene, text.data ? text.data : "", text.size, file->error);
    const char *colons = name && !file->records.binary ? strstr(name, "::") : NULL;
    return colons ? colons + 2 : name;
}

static const osn_fbx_record *find_property(const osn_fbx *file, const osn_fbx_record *record,
                                           const char *name) {
    const osn_fbx_record *list = osn_fbx_child(record, "Properties70");
    for (const osn_fbx_record *at = list ? list->child : NULL; at; at = at->next)
        if (osn_fbx_is(osn_fbx_value_at(&file->records, at, 0).text, name))
            return at;
    return record && osn_fbx_is(record->name, "Model")
               ? find_property(file, file->model_template, name)
               : NULL;
}

static double property_value(const osn_fbx *file, const osn_fbx_record *property, size_t index,
                             double absent) {
    osn_fbx_value value = osn_fbx_value_at(&file->records, property, FIRST_PROPERTY_VALUE + index);
    return value.end ? value.number : absent;
}

double osn_fbx_number(const osn_fbx *file, const osn_fbx_record *record, const char *name,
                      double absent) {
    return property_value(file, find_property(file, record, name), 0, absent);
}

osn_vec3 osn_fbx_vector(const osn_fbx *file, const osn_fbx_record *record, const char *name,
                        float absent) {
    const osn_fbx_record *property = find_property(file, record, name);
    return osn_vec3_make((float)property_value(file, property, 0, absent),
                         (float)property_value(file, property, 1, absent),
                         (float)property_value(file, property, 2, absent));
}

static void find_template(osn_fbx *file) {
    const osn_fbx_record *definitions = osn_fbx_child(&file->records.root, "Definitions");
    for (const osn_fbx_record *at = definitions ? definitions->child : NULL; at; at = at->next)
        if (osn_fbx_is(osn_fbx_value_at(&file->records, at, 0).text, "Model"))
            file->model_template = osn_fbx_child(at, "PropertyTemplate");
}

typedef struct id_entry {
    int64_t id;
    osn_fbx_object *object;
} id_entry;

static bool id_before(const void *a, const void *b) {
    return ((const id_entry *)a)->id < ((const id_entry *)b)->id;
}

/* Of two objects with one id the later counts, as it does in Assimp. */
static osn_fbx_object *find_object(osn_fbx *file, const id_entry *ids, int64_t id) {
    size_t at;
    OSN_SEARCH(at, file->object_count, ids[at].id <= id);
    return !id ? &file->root : at && ids[at - 1].id == id ? ids[at - 1].object : NULL;
}

static bool add_connection(osn_fbx *file, const id_entry *ids, const osn_fbx_record *record) {
    osn_fbx_records *records = &file->records;
    osn_fbx_object *child = find_object(file, ids, osn_fbx_value_at(records, record, 1).integer);
    osn_fbx_object *parent = find_object(file, ids, osn_fbx_value_at(records, record, 2).integer);
    osn_fbx_text property = osn_fbx_value_at(records, record, 3).text;
    if (!child || !parent || (property.size && child->kind == OSN_FBX_MODEL))
        return true;
    if (property.size && child->kind == OSN_FBX_CURVE_NODE) {
        child->driven = (osn_fbx_link){parent, property, NULL};
        return true;
    }
    /* With one parent each, the models that hang from the root are a tree. */
    if (child->kind == OSN_FBX_MODEL && (parent->kind == OSN_FBX_MODEL || parent == &file->root)) {
        if (child->parent)
            return osn_fbx_fault(records, record->start, "a model is given a second parent");
        child->parent = parent;
    }
    osn_fbx_link *link = osn_fbx_take(records, &records->arena, 1, sizeof *link);
    if (!link)
        return false;
    *link = (osn_fbx_link){child, property, NULL};
    *(parent->children ? &parent->last_child->next : &parent->children) = link;
    parent->last_child = link;
    return true;
}

static bool read_objects(osn_fbx *file) {
    osn_fbx_records *records = &file->records;
    const osn_fbx_record *objects = osn_fbx_child(&records->root, "Objects");
    const osn_fbx_record *connections = osn_fbx_child(&records->root, "Connections");
    if (!objects || !connections)
        return osn_fbx_fault(records, records->size, "the file ends before its Connections");
    for (const osn_fbx_record *at = objects->child; at; at = at->next)
        file->object_count++;
    file->objects = osn_fbx_take(records, &records->arena, file->object_count, sizeof file->root);
    id_entry *ids = osn_fbx_take(records, &records->arena, file->object_count, sizeof *ids);
    if (!file->objects || !ids)
        return false;
    size_t count = 0;
    for (const osn_fbx_record *at = objects->child; at; at = at->next, count++) {
        osn_fbx_object *object = &file->objects[count];
        *object = (osn_fbx_object){.id = osn_fbx_value_at(records, at, 0).integer,
                                   .record = at,
                                   .kind = kind_of(file, at),
                                   .node = OSN_NO_NODE};
        ids[count] = (id_entry){object->id, object};
        file->scene->warnings[OSN_WARN_CONSTRAINTS] += object->kind == OSN_FBX_CONSTRAINT;
    }
    bool ok = osn_sort(file->scene->env, ids, count, sizeof *ids, id_before, file->error);
    for (const osn_fbx_record *at = connections->child; ok && at; at = at->next)
        ok = add_connection(file, ids, at);
    return ok;
}

bool osn_fbx_open(osn_fbx *file, const osn_import_source *source, osn_scene *scene,
                  osn_error *error) {
    *file = (osn_fbx){.scene = scene, .error = error};
    if (!osn_fbx_parse(&file->records, source, scene, error))
        return false;
    find_template(file);
    return read_objects(file) && osn_fbx_read_nodes(file) && osn_fbx_read_takes(file) &&
           osn_fbx_check_inheritance(file);
}

void osn_fbx_close(osn_fbx *file) {
    osn_free(file->scene->env, file->models.items);
    osn_free(file->scene->env, file->meshes.items);
    osn_free(file->scene->env, file->targets.items);
    osn_fbx_close_records(&file->records);
}
