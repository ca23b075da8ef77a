/* BVH's frames as keys. Memory follows the rows that are there, never the count that is stated. */
#include "exchange/bvh/reader.h"

#include "formats/io/encoding.h"

#include <math.h>

#define RADIANS_PER_DEGREE 0.017453292519943295f

typedef struct motion {
    uint64_t stated; /* frames */
    size_t stated_line;
    float frame_time;
    float *values;
    size_t rows, capacity;
} motion;

static bool read_header(osn_bvh_reader *reader, motion *frames) {
    frames->stated_line = reader->line;
    if (!osn_bvh_expect(reader, "Frames"))
        return false;
    osn_bvh_accept(reader, ":");
    if (!osn_bvh_count(reader, &frames->stated) ||
        !(osn_bvh_accept(reader, "FrameTime") ||
          (osn_bvh_expect(reader, "Frame") && osn_bvh_expect(reader, "Time"))))
        return false;
    osn_bvh_accept(reader, ":");
    return osn_bvh_number(reader, &frames->frame_time);
}

/* A row may go on over several lines, but it must end where a line does. */
static bool read_row(osn_bvh_reader *reader, float *row) {
    size_t width = reader->channels.count, first_line = reader->line, on_first_line = 0, count = 0;
    if (osn_is_word(reader->word.text, reader->word.length, "HIERARCHY") ||
        osn_is_word(reader->word.text, reader->word.length, "MOTION"))
        return osn_fail(reader->error, OSN_ERROR_FORMAT,
                        "line %zu: a second take starts here: put each in a file of its own",
                        first_line);
    for (size_t line = first_line; reader->word.length && (count < width || reader->line == line);
         count++) {
        float value;
        line = reader->line;
        on_first_line += line == first_line;
        if (!osn_bvh_number(reader, &value))
            return false;
        if (count < width)
            row[count] = value;
    }
    return count == width || osn_fail(reader->error, OSN_ERROR_FORMAT,
                                      "line %zu: the row has %zu values for %zu channels",
                                      first_line, on_first_line, width);
}

static bool read_rows(osn_bvh_reader *reader, motion *frames) {
    const osn_import_source *source = reader->source;
    size_t width = reader->channels.count;
    for (; reader->word.length; frames->rows++)
        if (!OSN_RESERVE(source->env, frames->values, frames->capacity,
                         (frames->rows + 1) * width + 1, reader->error) ||
            !read_row(reader, frames->values + frames->rows * width))
            return false;
    if (width && frames->rows < frames->stated)
        return osn_fail(reader->error, OSN_ERROR_FORMAT,
                        "line %zu: it states %llu frames, but ends after %zu, at line %zu",
                        frames->stated_line, (unsigned long long)frames->stated, frames->rows,
                        reader->line);
    if (frames->rows > 1 && !(frames->frame_time > 0))
        return osn_fail(reader->error, OSN_ERROR_FORMAT,
                        "line %zu: the frame time is not above zero", frames->stated_line + 1);
    if (frames->rows > frames->stated)
        osn_warn(source->env, "%s: line %zu: it states %llu frames, but has %zu; all are kept",
                 source->name, frames->stated_line, (unsigned long long)frames->stated,
                 frames->rows);
    return true;
}

/* A position replaces that part of the offset. Rotations multiply in the order of their channels.
 */
static void fill_key(const osn_scene_node *node, const osn_bvh_channel *channels, size_t count,
                     const float *row, osn_key_path path, float *value) {
    osn_vec3 rest = path == OSN_PATH_POSITION ? node->parts.position : node->parts.scale;
    osn_quat rotation = osn_quat_identity();
    memcpy(value, &rest, sizeof rest);
    for (size_t i = 0; i < count; i++) {
        int axis = channels[i].axis;
        if (channels[i].path == path && path == OSN_PATH_ROTATION)
            rotation = osn_quat_mul(
                rotation,
                osn_quat_from_axis_angle(
                    osn_vec3_make((float)(axis == 0), (float)(axis == 1), (float)(axis == 2)),
                    fmodf(row[i], 720) * RADIANS_PER_DEGREE));
        else if (channels[i].path == path)
            value[axis] = row[i];
    }
    if (path == OSN_PATH_ROTATION)
        memcpy(value, &rotation, sizeof rotation);
}

/* The keys of one path of the node whose columns are `count` from `first`, if it has that path. */
static bool add_keys(osn_bvh_reader *reader, const motion *frames, size_t first, size_t count,
                     osn_key_path path) {
    const osn_bvh_channel *channels = reader->channels.items + first;
    bool driven = false;
    for (size_t i = 0; i < count; i++)
        driven |= channels[i].path == path;
    if (!driven)
        return true;
    osn_scene_channel channel = {.node = channels->node, .path = path, .keys.count = frames->rows};
    if (!OSN_SCENE_ARRAY(reader->scene, channel.keys.items, frames->rows, reader->error))
        return false;
    for (size_t i = 0; i < frames->rows; i++) {
        channel.keys.items[i].time = (float)i * frames->frame_time;
        fill_key(&reader->scene->nodes.items[channel.node], channels, count,
                 frames->values + i * reader->channels.count + first, path,
                 channel.keys.items[i].value);
    }
    return osn_scene_add_channel(reader->scene, &channel, reader->error);
}

static bool add_animation(osn_bvh_reader *reader, const motion *frames) {
    osn_scene_animation animation = {.name = "Motion",
                                     .length = (float)(frames->rows - 1) * frames->frame_time};
    bool ok = OSN_SCENE_ADD(reader->scene, animations, &animation, reader->error);
    const osn_bvh_channel *channels = reader->channels.items;
    for (size_t first = 0, end = 0; ok && first < reader->channels.count; first = end) {
        while (end < reader->channels.count && channels[end].node == channels[first].node)
            end++;
        for (int path = 0; ok && path < OSN_TRANSFORM_PATHS; path++)
            ok = add_keys(reader, frames, first, end - first, (osn_key_path)path);
    }
    return ok;
}

bool osn_bvh_read_motion(osn_bvh_reader *reader) {
    motion frames = {0};
    bool ok = read_header(reader, &frames) && read_rows(reader, &frames) &&
              (!frames.rows || add_animation(reader, &frames));
    osn_free(reader->source->env, frames.values);
    return ok;
}
