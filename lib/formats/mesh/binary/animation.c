/* Poses and animations in a binary .mesh, read and written. */
#include "formats/mesh/binary/binary.h"

static bool read_normals_flag(osn_mesh_reader *reader) {
    return reader->version >= OSN_MESH_1_8 && osn_read_bool(&reader->in);
}

static void read_pose(osn_mesh_reader *reader, const osn_chunk *own) {
    const char *name = osn_read_name(&reader->in);
    osn_build_pose_begin(&reader->build, name, osn_read_u16(&reader->in));
    bool with_normals = read_normals_flag(reader);
    osn_chunk chunk;
    while (osn_mesh_next_chunk(reader, MESH_CHUNK_POSE_VERTEX, MESH_CHUNK_POSE_VERTEX, &chunk)) {
        uint32_t vertex = osn_read_u32(&reader->in);
        osn_vec3 offset = osn_read_vec3(&reader->in);
        osn_vec3 normal = with_normals ? osn_read_vec3(&reader->in) : (osn_vec3){0};
        osn_build_pose_offset(&reader->build, vertex, offset, with_normals ? &normal : NULL);
    }
    osn_mesh_check_whole(reader, own, "a pose");
    reader->task->place = own->start;
    osn_build_pose_end(&reader->build);
}

void osn_mesh_read_poses(osn_mesh_reader *reader) {
    osn_chunk chunk;
    while (osn_mesh_next_chunk(reader, MESH_CHUNK_POSE, MESH_CHUNK_POSE, &chunk))
        read_pose(reader, &chunk);
}

static void read_morph_key(osn_mesh_reader *reader) {
    osn_mesh_build *build = &reader->build;
    bool with_normals = read_normals_flag(reader);
    if (!osn_chunk_has(&reader->in, build->vertex_count, with_normals ? 24 : 12))
        return;
    for (size_t v = 0; v < build->vertex_count; v++) {
        osn_append_vec3(&build->points, osn_read_vec3(&reader->in));
        if (with_normals)
            osn_append_vec3(&build->normals, osn_read_vec3(&reader->in));
    }
}

static void read_pose_key(osn_mesh_reader *reader) {
    osn_chunk chunk;
    while (osn_mesh_next_chunk(reader, MESH_CHUNK_POSE_REF, MESH_CHUNK_POSE_REF, &chunk)) {
        uint16_t pose = osn_read_u16(&reader->in);
        osn_build_pose_ref(&reader->build, pose, osn_read_float(&reader->in));
    }
}

static void read_track(osn_mesh_reader *reader, osn_animation *animation, const osn_chunk *own) {
    uint16_t type = osn_read_u16(&reader->in);
    bool morph = type == MESH_TRACK_MORPH;
    if (!morph && type != MESH_TRACK_POSE)
        osn_task_set_error(reader->task, OSN_ERROR_FORMAT, "unknown vertex track type %u", type);
    osn_build_track_begin(&reader->build, animation, morph ? OSN_TRACK_MORPH : OSN_TRACK_POSE,
                          osn_read_u16(&reader->in));
    uint16_t key_id = morph ? MESH_CHUNK_MORPH_KEY : MESH_CHUNK_POSE_KEY;
    osn_chunk chunk;
    while (osn_mesh_next_chunk(reader, key_id, key_id, &chunk)) {
        float time = osn_read_float(&reader->in);
        (morph ? read_morph_key : read_pose_key)(reader);
        osn_build_key(&reader->build, time);
    }
    osn_mesh_check_whole(reader, own, "a track");
    osn_build_track_end(&reader->build);
}

static void read_animation(osn_mesh_reader *reader) {
    osn_task *task = reader->task;
    const char *name = osn_read_name(&reader->in);
    osn_animation *animation =
        osn_mesh_add_animation(reader->mesh, name, osn_read_length(&reader->in), &task->cause);
    osn_task_check(task, animation);
    osn_chunk chunk;
    while (osn_mesh_next_chunk(reader, MESH_CHUNK_BASE_KEY, MESH_CHUNK_TRACK, &chunk)) {
        if (chunk.id == MESH_CHUNK_TRACK) {
            read_track(reader, animation, &chunk);
            continue;
        }
        const char *base = osn_read_name(&reader->in);
        osn_task_check(task, osn_animation_set_base(animation, base, osn_read_float(&reader->in),
                                                    &task->cause));
    }
}

void osn_mesh_read_animations(osn_mesh_reader *reader) {
    osn_chunk chunk;
    while (osn_mesh_next_chunk(reader, MESH_CHUNK_ANIMATION, MESH_CHUNK_ANIMATION, &chunk))
        read_animation(reader);
}

static void survey_track(osn_mesh_writer *writer, const osn_track *track) {
    const uint8_t both = MESH_ANIMATES_MORPH | MESH_ANIMATES_POSE;
    uint8_t *flags = &writer->animated[track->handle], before = *flags;
    *flags |= track->kind == OSN_TRACK_MORPH ? MESH_ANIMATES_MORPH : MESH_ANIMATES_POSE;
    if (osn_track_morphs_normals(track))
        *flags |= MESH_ANIMATES_NORMALS;
    if ((*flags & both) == both && (before & both) != both)
        osn_task_warn(writer->task,
                      "there are both morph and pose tracks for %s; Ogre refuses that",
                      osn_target_describe(track->handle).text);
}

bool osn_mesh_survey_animation(osn_mesh_writer *writer) {
    const osn_mesh *mesh = writer->mesh;
    writer->animated =
        osn_alloc_zero(&mesh->env, mesh->contents.submesh_count + 1, 1, &writer->task->cause);
    if (!osn_task_check(writer->task, writer->animated))
        return false;
    for (size_t i = 0; i < mesh->animations.count; i++)
        for (size_t t = 0; t < mesh->animations.items[i]->track_count; t++)
            survey_track(writer, mesh->animations.items[i]->tracks[t]);
    for (size_t i = 0; i < mesh->contents.pose_count; i++) {
        const osn_pose *pose = &mesh->contents.poses[i];
        uint8_t *flags = &writer->animated[pose->target];
        if (!(*flags & MESH_ANIMATES_MORPH))
            *flags |= MESH_ANIMATES_POSE | (pose->normals ? MESH_ANIMATES_NORMALS : 0);
    }
    return true;
}

static void write_normals_flag(osn_mesh_writer *writer, const osn_vec3 *normals) {
    if (writer->version >= OSN_MESH_1_8)
        osn_write_bool(&writer->out, normals);
}

static void write_pose(osn_mesh_writer *writer, const osn_pose *pose) {
    osn_chunk_writer *out = &writer->out;
    size_t start = osn_chunk_open(out, MESH_CHUNK_POSE);
    osn_write_name(out, pose->name);
    osn_write_u16(out, (uint16_t)pose->target);
    write_normals_flag(writer, pose->normals);
    for (size_t i = 0; i < pose->count; i++) {
        size_t vertex = osn_chunk_open(out, MESH_CHUNK_POSE_VERTEX);
        osn_write_u32(out, pose->vertices[i]);
        osn_write_vec3(out, pose->offsets[i]);
        if (pose->normals)
            osn_write_vec3(out, pose->normals[i]);
        osn_chunk_close(out, vertex);
    }
    osn_chunk_close(out, start);
}

void osn_mesh_write_poses(osn_mesh_writer *writer) {
    const osn_mesh_contents *contents = &writer->mesh->contents;
    if (!contents->pose_count)
        return;
    size_t start = osn_chunk_open(&writer->out, MESH_CHUNK_POSES);
    for (size_t i = 0; i < contents->pose_count; i++)
        write_pose(writer, &contents->poses[i]);
    osn_chunk_close(&writer->out, start);
}

static void write_morph_key(osn_mesh_writer *writer, const osn_morph_key *key) {
    size_t start = osn_chunk_open(&writer->out, MESH_CHUNK_MORPH_KEY);
    osn_write_float(&writer->out, key->time);
    write_normals_flag(writer, key->normals);
    for (size_t v = 0; v < key->vertex_count; v++) {
        osn_write_vec3(&writer->out, key->positions[v]);
        if (key->normals)
            osn_write_vec3(&writer->out, key->normals[v]);
    }
    osn_chunk_close(&writer->out, start);
}

static void write_pose_key(osn_chunk_writer *out, const osn_pose_key *key) {
    size_t start = osn_chunk_open(out, MESH_CHUNK_POSE_KEY);
    osn_write_float(out, key->time);
    for (size_t i = 0; i < key->ref_count; i++) {
        size_t ref = osn_chunk_open(out, MESH_CHUNK_POSE_REF);
        osn_write_u16(out, (uint16_t)key->refs[i].pose);
        osn_write_float(out, key->refs[i].influence);
        osn_chunk_close(out, ref);
    }
    osn_chunk_close(out, start);
}

static void write_track(osn_mesh_writer *writer, const osn_track *track) {
    bool morph = track->kind == OSN_TRACK_MORPH;
    size_t start = osn_chunk_open(&writer->out, MESH_CHUNK_TRACK);
    osn_write_u16(&writer->out, morph ? MESH_TRACK_MORPH : MESH_TRACK_POSE);
    osn_write_u16(&writer->out, (uint16_t)track->handle);
    for (size_t k = 0; k < track->key_count; k++) {
        if (morph)
            write_morph_key(writer, &osn_track_morph_keys(track)[k]);
        else
            write_pose_key(&writer->out, &osn_track_pose_keys(track)[k]);
    }
    osn_chunk_close(&writer->out, start);
}

static void write_animation(osn_mesh_writer *writer, const osn_animation *animation) {
    osn_chunk_writer *out = &writer->out;
    size_t start = osn_chunk_open(out, MESH_CHUNK_ANIMATION);
    osn_write_name(out, animation->name);
    osn_write_length(out, animation->length);
    if (animation->base_name) {
        size_t base = osn_chunk_open(out, MESH_CHUNK_BASE_KEY);
        osn_write_name(out, animation->base_name);
        osn_write_float(out, animation->base_time);
        osn_chunk_close(out, base);
    }
    for (size_t t = 0; t < animation->track_count; t++)
        write_track(writer, animation->tracks[t]);
    osn_chunk_close(out, start);
}

void osn_mesh_write_animations(osn_mesh_writer *writer) {
    const osn_animation_list *animations = &writer->mesh->animations;
    if (!animations->count)
        return;
    size_t start = osn_chunk_open(&writer->out, MESH_CHUNK_ANIMATIONS);
    for (size_t i = 0; i < animations->count; i++)
        write_animation(writer, animations->items[i]);
    osn_chunk_close(&writer->out, start);
}
