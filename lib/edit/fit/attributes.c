/* A fitted set's vertices in the original's layout, which the game's shaders expect. */
#include "edit/fit/mesh.h"

#include "model/mesh/tangents.h"

#include <math.h>
#include <string.h>

/* Starts each vertex as its source in `donor`, which is the set's original or for a new set the
 * edited one. */
static bool copy_layout(osn_mesh_fit *m, const osn_fit_set *set, const osn_geometry *donor) {
    bool is_new = set->original_target < 0;
    for (uint32_t buffer = 0; buffer < donor->buffer_count; buffer++) {
        osn_vertex_element elements[OSN_MAX_VERTEX_ELEMENTS];
        size_t count = 0, stride = donor->buffers[buffer].stride;
        for (size_t i = 0; i < donor->element_count; i++)
            if (donor->elements[i].buffer == buffer)
                elements[count++] = donor->elements[i];
        if (!osn_geometry_attach(set->made, elements, count, NULL, stride, m->error))
            return false;
        osn_buffer_record *made = &set->made->buffers[buffer];
        made->binding = donor->buffers[buffer].binding;
        for (size_t i = 0; i < set->count; i++) {
            uint32_t source = is_new ? set->sources[i].edited : set->sources[i].original;
            if (source == OSN_FIT_NONE)
                continue;
            size_t local = osn_fit_local(is_new ? &m->edited : &m->original, source);
            memcpy(made->data + i * stride, donor->buffers[buffer].data + local * stride, stride);
        }
    }
    return true;
}

static bool add_attribute(osn_mesh_fit *m, osn_geometry *made, osn_vertex_element element) {
    element.offset = 0;
    while (osn_geometry_find_element(made, element.semantic, element.index))
        element.index++;
    return osn_geometry_attach(made, &element, 1, NULL, osn_vertex_type_size(element.type),
                               m->error);
}

/* An import makes up normals, so those are not added; and a new submesh gets the tangents that the
 * original's first has. */
static bool add_new_attributes(osn_mesh_fit *m, const osn_fit_set *set) {
    const osn_geometry *seen = NULL;
    for (size_t v = 0; v < set->count; v++) {
        const osn_geometry *edited =
            set->sources[v].same ? seen : osn_fit_geometry(&m->edited, set->sources[v].edited);
        for (size_t i = 0; edited != seen && i < edited->element_count; i++) {
            const osn_vertex_element *element = &edited->elements[i];
            if (osn_fit_is_editable(element) && element->semantic != OSN_SEMANTIC_NORMAL &&
                !osn_fit_counterpart(edited, element, set->made) &&
                !add_attribute(m, set->made, *element))
                return false;
        }
        seen = edited;
    }
    const osn_submesh *first = osn_mesh_submesh(m->original.mesh, 0);
    const osn_vertex_element *tangent =
        first ? osn_geometry_find_element(osn_submesh_geometry(first), OSN_SEMANTIC_TANGENT, 0)
              : NULL;
    return set->original_target >= 0 || !tangent ||
           osn_geometry_find_element(set->made, OSN_SEMANTIC_TANGENT, 0) ||
           add_attribute(m, set->made, *tangent);
}

/* Returns whether the type holds the edited value. Texture coordinates past u and v stay. */
static bool set_value(const osn_mesh_fit *m, const osn_fit_set *set, size_t vertex,
                      const osn_vertex_element *element, bool inherited) {
    osn_fit_source source = set->sources[vertex];
    unsigned char *bytes = osn_element_bytes(set->made, element, vertex);
    const osn_geometry *edited =
        source.edited == OSN_FIT_NONE ? NULL : osn_fit_geometry(&m->edited, source.edited);
    const osn_vertex_element *from =
        edited ? osn_fit_counterpart(set->made, element, edited) : NULL;
    if (!from) {
        if (!inherited && element->semantic == OSN_SEMANTIC_DIFFUSE)
            osn_vertex_encode(element->type, (double[]){1, 1, 1, 1}, bytes);
        return true;
    }
    double value[4], merged[4];
    size_t count = osn_vertex_type_components(from->type);
    count = osn_is_colour_semantic(element->semantic) ? 4 : count;
    osn_vertex_decode(from->type,
                      osn_element_bytes(edited, from, osn_fit_local(&m->edited, source.edited)),
                      value);
    osn_vertex_decode(element->type, bytes, merged);
    memcpy(merged, value, count * sizeof *value);
    osn_vertex_encode(element->type, merged, bytes);
    osn_vertex_decode(element->type, bytes, merged);
    for (size_t i = 0; i < count && i < osn_vertex_type_components(element->type); i++)
        if (fabs(merged[i] - value[i]) > 0.01 * fmax(fabs(value[i]), 1))
            return false;
    return true;
}

static void set_values(const osn_mesh_fit *m, const osn_fit_set *set, size_t inherited_elements) {
    for (size_t i = 0; i < set->made->element_count; i++) {
        const osn_vertex_element *element = &set->made->elements[i];
        size_t spoilt = 0;
        for (size_t v = 0; v < set->count; v++) {
            bool inherited = i < inherited_elements && set->sources[v].original != OSN_FIT_NONE;
            if (!inherited || !set->sources[v].same)
                spoilt += !set_value(m, set, v, element, inherited);
        }
        if (spoilt)
            osn_warn(m->fit->env,
                     "%s: in %s, the original stores each %s as %s, which cannot hold %zu of the "
                     "edited values",
                     m->fit->name, osn_target_describe(set->target).text,
                     osn_semantic_name(element->semantic), osn_vertex_type_name(element->type),
                     spoilt);
    }
}

static void encode(const osn_geometry *geometry, const osn_vertex_element *element, size_t vertex,
                   osn_vec3 v, float w) {
    if (element)
        osn_vertex_encode(element->type, (double[]){v.x, v.y, v.z, w},
                          osn_element_bytes(geometry, element, vertex));
}

static bool make_tangents(osn_mesh_fit *m, const osn_fit_set *set) {
    const osn_geometry *made = set->made;
    const osn_vertex_element *tangent = osn_geometry_find_element(made, OSN_SEMANTIC_TANGENT, 0);
    const osn_vertex_element *binormal = osn_geometry_find_element(made, OSN_SEMANTIC_BINORMAL, 0);
    float *tangents;
    osn_vec3 *normals;
    if (!tangent && !binormal)
        return true;
    if (!OSN_FIT_ARRAY(m, tangents, 4 * set->count) || !OSN_FIT_ARRAY(m, normals, set->count) ||
        !osn_mesh_tangents(m->made, set->target, 0, tangents, m->error))
        return false;
    osn_geometry_get(made, OSN_SEMANTIC_NORMAL, 0, (float *)normals, 3);
    for (size_t i = 0; i < set->count; i++) {
        const float *t = tangents + 4 * i;
        osn_vec3 along = osn_vec3_make(t[0], t[1], t[2]);
        if (set->sources[i].same)
            continue;
        encode(made, tangent, i, along, t[3]);
        encode(made, binormal, i, osn_vec3_scale(osn_vec3_cross(normals[i], along), t[3]), 1);
    }
    return true;
}

static bool set_weights(osn_mesh_fit *m, const osn_fit_set *set, const osn_geometry *original) {
    size_t given = original ? original->assignment_count : 0, count = 0, unweighted = 0;
    osn_bone_assignment *all;
    if (!OSN_FIT_ARRAY(m, all, given + OSN_DEFAULT_INFLUENCES * set->count))
        return false;
    for (size_t i = 0; i < given; i++) {
        all[count] = original->assignments[i];
        all[count].vertex =
            m->original.vertices[m->original.first_vertex[set->original_target] + all[count].vertex]
                .number;
        count += all[count].vertex != OSN_FIT_NONE;
    }
    for (uint32_t i = 0; i < set->count; i++) {
        if (set->sources[i].same)
            continue;
        const osn_influence *weights = m->edited.vertices[set->sources[i].edited].weights;
        unweighted += weights[0].weight == 0;
        for (int k = 0; k < OSN_DEFAULT_INFLUENCES && weights[k].weight > 0; k++)
            all[count++] = (osn_bone_assignment){i, (int)weights[k].bone, weights[k].weight};
    }
    if (m->fit->matched)
        osn_fit_warn_of_unweighted(m->fit, set->target, unweighted);
    return osn_geometry_set_assignments(set->made, all, count, m->error);
}

bool osn_fit_attributes(osn_mesh_fit *m, const osn_fit_set *set) {
    const osn_geometry *original =
        set->original_target < 0 ? NULL : osn_mesh_geometry(m->original.mesh, set->original_target);
    const osn_geometry *donor =
        original ? original : osn_submesh_geometry(m->pieces[set - m->sets - 1].edited);
    if (!copy_layout(m, set, donor) || !add_new_attributes(m, set))
        return false;
    set_values(m, set, donor->element_count);
    return make_tangents(m, set) && set_weights(m, set, original);
}
