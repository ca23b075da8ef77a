#include "viewer/app/commands.h"
#include "viewer/app/settings.h"
#include "viewer/gl/offscreen.h"
#include "viewer/gl/renderer.h"
#include "viewer/ui/labels.h"

#include <png.h>
#include <stdlib.h>

enum { PICTURE_SIDE = 640, STRIP_CELL_WIDTH = 300, STRIP_HEIGHT = 420, CHANNELS = 3 };

static struct {
    const char *output;
    unsigned frames;
    float span;
} job = {.frames = 1};

typedef struct picture {
    int width, height;
    unsigned char *pixels; /* bottom row first */
} picture;

static int cell_start(const picture *image, size_t index) {
    return (int)((size_t)image->width * index / job.frames);
}

/* A strip of the bind pose would show one picture many times. */
static void play_something(scene *shown) {
    osn_states *states = osn_instance_states(shown->instance);
    osn_state *first = osn_states_at(states, 0);
    if (!first)
        cli_warning("%s has nothing animated", scene_path(shown));
    else if (job.frames > 1 && cli_play_count() == 0 && osn_state_set_enabled(first, true))
        cli_note("playing \"%s\"; --anim chooses another", osn_state_name(first));
}

static bool draw_moments(renderer *drawing, const offscreen *canvas, scene *shown, picture *image) {
    shot taken = shot_from_settings(shown);
    if (!scene_apply_options(shown))
        return false;
    if (!cli_graph_path() && (job.frames > 1 || shown->pieces[0].source.imported))
        play_something(shown);
    moments run = moments_begin(shown, job.frames, job.span);
    cli_graph_warn_of_late_values(run.step * (float)(run.count - 1));
    float aspect = (float)image->width / (float)job.frames / (float)image->height;
    float share = taken.names ? labels_free_share(shown, cell_start(image, 1), image->height) : 1;
    taken.floor = framing_fit(&run, &taken.view, share * aspect);
    if (taken.floor.unseen_gap > 0)
        cli_note("the floor is %.3g away from the model, and out of the picture; --floor moves it",
                 taken.floor.unseen_gap);
    if (job.frames > 1) /* each grid fades out within its own part of the strip */
        taken.floor_radius = CAMERA_SLOPE * taken.view.distance * aspect;
    posed_copies alone = scene_copies(shown);
    for (size_t i = 0; i < run.count; i++) {
        int left = cell_start(image, i), width = cell_start(image, i + 1) - left;
        moments_pose(&run, i);
        renderer_draw(drawing, shown, &alone, &taken, width, image->height);
        offscreen_read(canvas, width, image->pixels + CHANNELS * left, image->width);
    }
    moments_end(&run);
    if (drawing->names_left_out)
        cli_warning("%zu bone name(s) found no room; give a taller --size",
                    drawing->names_left_out);
    return gl_check("drawing");
}

static bool draw(const char *path, picture *image) {
    offscreen canvas;
    if (!offscreen_open(&canvas, (image->width - 1) / (int)job.frames + 1, image->height))
        return false;
    renderer drawing;
    scene *shown = renderer_open(&drawing) ? scene_open(path) : NULL;
    bool ok = shown && draw_moments(&drawing, &canvas, shown, image);
    scene_close(shown);
    renderer_close(&drawing);
    offscreen_close(&canvas);
    return ok;
}

static int save(const picture *image, const char *path) {
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)image->width,
                     .height = (png_uint_32)image->height,
                     .format = PNG_FORMAT_RGB};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    void *file = cli_allocate(size, 1);
    osn_error error;
    int status = CLI_OK;
    if (!png_image_write_to_memory(&png, file, &size, 0, image->pixels, -CHANNELS * image->width,
                                   NULL))
        status = cli_error("%s: %s", path, png.message);
    else if (!osn_file_replace(path, file, size, &error))
        status = cli_fail(&error);
    free(file);
    return status;
}

static picture blank_picture(void) {
    if (settings.width > 0)
        return (picture){settings.width, settings.height, NULL};
    if (job.frames == 1)
        return (picture){PICTURE_SIDE, PICTURE_SIDE, NULL};
    if (job.frames <= LARGEST_SIDE / STRIP_CELL_WIDTH)
        return (picture){STRIP_CELL_WIDTH * (int)job.frames, STRIP_HEIGHT, NULL};
    return (picture){LARGEST_SIDE, STRIP_HEIGHT, NULL};
}

static int run_render(const cli_call *call) {
    /* Any other ending is likely a slip, and might be the model's own. */
    if (!job.output || !osn_path_has_ending(job.output, ".png"))
        return cli_usage_error(call->command, "render needs -o with a name that ends in .png");
    if (job.span > 0 && job.frames == 1)
        return cli_usage_error(call->command, "--span needs two or more --frames");
    picture image = blank_picture();
    if (job.frames > (unsigned)image.width)
        return cli_usage_error(call->command, "%u frames do not fit in a width of %d pixels",
                               job.frames, image.width);
    image.pixels = cli_allocate((size_t)image.width * (size_t)image.height, CHANNELS);
    int status = draw(call->operands[0], &image) ? save(&image, job.output) : CLI_FAILED;
    free(image.pixels);
    return status;
}

static const cli_option render_options[] = {
    {"-o, --output", "OUT.png", cli_set_text, &job.output, "the file to write"},
    {"--frames", "N", cli_set_count, &job.frames, "moments of the clip, side by side (1)"},
    {"--span", "SECONDS", cli_set_positive, &job.span,
     "from the first of them to the last (one cycle)"},
    {0},
};

const cli_command render_command = {
    .name = "render",
    .summary = "Draw a pose, or moments side by side, to a PNG file",
    .usage = "FILE [PLAY] -o OUT.png",
    .details = "FILE is a mesh, a skeleton, or anything else that convert reads. It needs no\n"
               "display. Without --anim, one picture shows the bind pose.",
    .example = "ossein render data/walker.mesh.xml --anim walk --frames 6 -o walk.png",
    .min_operands = 1,
    .max_operands = 1,
    .options = {render_options, settings_options, cli_play_options, cli_search_options,
                cli_read_options},
    .run = run_render,
};
