/* The public calls that read and write meshes. */
#include "formats/io/paths.h"
#include "formats/mesh/binary/binary.h"
#include "formats/mesh/xml/xml.h"

osn_mesh *osn_task_read_mesh(osn_task *task) {
    osn_mesh *mesh = NULL;
    if (osn_task_expect(task, OSN_FILE_MESH)) {
        mesh = osn_mesh_create(task->name, &task->env, &task->cause);
        if (osn_task_check(task, mesh) &&
            (task->format.form == OSN_FORM_XML ? osn_mesh_read_xml : osn_mesh_read_binary)(task,
                                                                                           mesh))
            mesh->contents.origin = osn_origin_of(&task->format);
    }
    if (osn_task_end(task))
        return mesh;
    osn_mesh_release(mesh);
    return NULL;
}

osn_mesh *osn_mesh_read(const void *data, size_t size, const char *name, const osn_options *options,
                        osn_error *error) {
    osn_task task;
    osn_task_begin(&task, name, options, error);
    osn_task_open(&task, data, size);
    return osn_task_read_mesh(&task);
}

osn_mesh *osn_mesh_load(const char *path, const osn_options *options, osn_error *error) {
    osn_bytes bytes;
    if (!osn_file_load(path, options, &bytes, error))
        return NULL;
    osn_mesh *mesh = osn_mesh_read(bytes.data, bytes.size, path, options, error);
    osn_bytes_release(&bytes);
    return mesh;
}

static bool write_as(const osn_mesh *mesh, const char *name, const osn_write_options *options,
                     osn_bytes *bytes, osn_error *error) {
    *bytes = (osn_bytes){0};
    if (!osn_mesh_check(mesh, error)) {
        if (*name)
            osn_error_prefix(error, "%s", name);
        return false;
    }
    osn_task task;
    osn_task_begin(&task, name, &mesh->env, error);
    osn_write_options plan = osn_task_plan(&task, options, &mesh->contents.origin);
    const char *link = mesh->contents.skeleton_name;
    if (link && !*link)
        osn_task_warn(&task, "the skeleton has no name, so the link to it is lost");
    return plan.form == OSN_FORM_XML ? osn_mesh_write_xml(&task, mesh, bytes)
                                     : osn_mesh_write_binary(&task, mesh, &plan, bytes);
}

bool osn_mesh_write(const osn_mesh *mesh, const osn_write_options *options, osn_bytes *bytes,
                    osn_error *error) {
    return write_as(mesh, mesh->name, options, bytes, error);
}

bool osn_mesh_save(const osn_mesh *mesh, const char *path, const osn_write_options *options,
                   osn_error *error) {
    osn_write_options chosen = osn_options_for_path(options, path);
    osn_bytes bytes;
    return write_as(mesh, path, &chosen, &bytes, error) &&
           osn_store_bytes(&mesh->env, path, &bytes, error);
}

osn_file_format osn_mesh_format(const osn_mesh *mesh) {
    return osn_format_of(&mesh->contents.origin, OSN_FILE_MESH);
}
