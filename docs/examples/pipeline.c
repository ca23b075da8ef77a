/* An asset pipeline: packs each skeleton of a folder or a zip, with the clips that it links to, as
 * OUT/NAME.osn. A broken file does not stop the rest. usage: pipeline IN OUT */
#include <ossein/ossein.h>

#include <stdio.h>
#include <string.h>

#define TOLERANCE 0.0005f /* in model units */

typedef struct pipeline {
    osn_manager *manager;
    const char *out;
    int failures;
} pipeline;

static void warn(void *user, const char *message) {
    fprintf(user, "warning: %s\n", message);
}

/* Ogre's files cannot hold events, so the pipeline adds them, and the .osn file keeps them. */
static bool add_footsteps(osn_animset *clips, const char *name, osn_error *error) {
    const osn_clip *clip = osn_animset_find_clip(clips, name);
    float half = osn_clip_length(clip) / 2;
    return !clip || (osn_animset_add_event(clips, name, 0, "footstep", error) &&
                     osn_animset_add_event(clips, name, half, "footstep", error));
}

/* Opens the bytes as the game will. */
static bool report(const osn_bytes *bytes, const char *path, osn_error *error) {
    osn_packed_file file = {.data = bytes->data, .size = bytes->size, .name = path};
    osn_animset *packed = osn_animset_open(&file, NULL, error);
    if (!packed)
        return false;
    float worst = 0, bound;
    for (size_t i = 0; osn_clip_packing(osn_animset_clip(packed, i), NULL, &bound); i++)
        worst = bound > worst ? bound : worst;
    printf("%s: %zu clips in %zu bytes, within %.5f\n", path, osn_animset_clip_count(packed),
           bytes->size, worst);
    osn_animset_release(packed);
    return true;
}

static bool pack(void *context, const char *name) {
    pipeline *job = context;
    if (osn_file_kind_for_name(name) != OSN_FILE_SKELETON)
        return true;
    /* OUT needs no subfolders: a/b.skeleton becomes a-b.osn. */
    char stem[256], path[1024];
    snprintf(stem, sizeof stem, "%.*s", (int)(strstr(name, ".skeleton") - name), name);
    for (char *slash; (slash = strchr(stem, '/')) != NULL;)
        *slash = '-';
    snprintf(path, sizeof path, "%s/%s.osn", job->out, stem);

    osn_error error;
    osn_bytes bytes = {0};
    osn_pack_options options = {.linked = true};
    osn_skeleton *skeleton = osn_manager_load_skeleton(job->manager, name, &error);
    osn_animset *clips = skeleton ? osn_skeleton_animset(skeleton, &error) : NULL;
    if (!clips || !add_footsteps(clips, "stride", &error) ||
        !osn_skeleton_pack(skeleton, TOLERANCE, &options, &bytes, &error) ||
        !osn_file_replace(path, bytes.data, bytes.size, &error) || !report(&bytes, path, &error)) {
        fprintf(stderr, "%s\n", error.message);
        job->failures++;
    }
    osn_bytes_release(&bytes);
    osn_skeleton_release(skeleton);
    return true;
}

int main(int argc, char **argv) {
    osn_error error = {.message = "usage: pipeline IN OUT"};
    osn_options options = {.warn = warn, .warn_user = stderr};
    pipeline job = {.manager = argc == 3 ? osn_manager_create(&options, &error) : NULL,
                    .out = argv[argc - 1]};
    bool ok = job.manager && osn_manager_add_location(job.manager, argv[1], NULL, &error) &&
              osn_manager_list_files(job.manager, NULL, "*.skeleton*", pack, &job, &error);
    if (!ok)
        fprintf(stderr, "%s\n", error.message);
    osn_manager_destroy(job.manager);
    return !ok || job.failures > 0;
}
