#include "viewer/gl/offscreen.h"

#include "common/print/terminal.h"

enum { MOST_DEVICES = 8, SAMPLES = 4 };

static bool start_context(offscreen *canvas, EGLDisplay display) {
    static const EGLint wanted[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE,
                                    EGL_OPENGL_BIT, EGL_NONE};
    static const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3,
                                     EGL_NONE}; /* the core profile is the default */
    if (display == EGL_NO_DISPLAY || !eglInitialize(display, NULL, NULL))
        return false;
    EGLConfig config;
    EGLint count = 0;
    EGLContext context = EGL_NO_CONTEXT;
    if (eglBindAPI(EGL_OPENGL_API) && eglChooseConfig(display, wanted, &config, 1, &count) && count)
        context = eglCreateContext(display, config, EGL_NO_CONTEXT, version);
    if (context == EGL_NO_CONTEXT ||
        !eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
        eglTerminate(display);
        return false;
    }
    canvas->display = display;
    canvas->context = context;
    return true;
}

/* Mesa has a platform without surfaces; other drivers are reached by device. */
static bool find_context(offscreen *canvas) {
    if (!epoxy_has_egl())
        return false;
    if (epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless") &&
        start_context(canvas, eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, NULL, NULL)))
        return true;
    EGLDeviceEXT devices[MOST_DEVICES];
    EGLint count = 0;
    if (epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_EXT_platform_device"))
        eglQueryDevicesEXT(MOST_DEVICES, devices, &count);
    for (EGLint i = 0; i < count; i++)
        if (start_context(canvas,
                          eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, devices[i], NULL)))
            return true;
    return false;
}

/* The storage ends with the context. */
static void attach_storage(const offscreen *canvas, GLenum attachment, GLenum format, int samples) {
    GLuint storage;
    glGenRenderbuffers(1, &storage);
    glBindRenderbuffer(GL_RENDERBUFFER, storage);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, canvas->width,
                                     canvas->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, storage);
}

static bool create_framebuffers(offscreen *canvas) {
    GLint samples = 0;
    glGetIntegerv(GL_MAX_SAMPLES, &samples);
    samples = samples < SAMPLES ? samples : SAMPLES;
    glGenFramebuffers(1, &canvas->pixels);
    glBindFramebuffer(GL_FRAMEBUFFER, canvas->pixels);
    attach_storage(canvas, GL_COLOR_ATTACHMENT0, GL_RGBA8, 0);
    glGenFramebuffers(1, &canvas->samples);
    glBindFramebuffer(GL_FRAMEBUFFER, canvas->samples);
    attach_storage(canvas, GL_COLOR_ATTACHMENT0, GL_RGBA8, samples);
    attach_storage(canvas, GL_DEPTH_STENCIL_ATTACHMENT, GL_DEPTH24_STENCIL8, samples);
    return glGetError() == GL_NO_ERROR &&
           glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
}

bool offscreen_open(offscreen *canvas, int width, int height) {
    *canvas = (offscreen){.width = width, .height = height};
    if (!find_context(canvas)) {
        cli_error("no EGL driver offers OpenGL 3.3; Mesa's software driver will do "
                  "(on Debian: libegl1, libegl-mesa0 and libgl1-mesa-dri)");
        return false;
    }
    if (create_framebuffers(canvas))
        return true;
    cli_error("the OpenGL driver cannot draw %dx%d pixels; try a smaller --size", width, height);
    offscreen_close(canvas);
    return false;
}

void offscreen_close(offscreen *canvas) {
    eglMakeCurrent(canvas->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(canvas->display, canvas->context);
    /* No eglTerminate: it unloads Mesa's driver, whose globals a leak checker then finds lost. */
    eglReleaseThread();
}

void offscreen_read(const offscreen *canvas, int width, unsigned char *pixels, int stride) {
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, canvas->pixels);
    glBlitFramebuffer(0, 0, width, canvas->height, 0, 0, width, canvas->height, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, canvas->pixels);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glPixelStorei(GL_PACK_ROW_LENGTH, stride);
    glReadPixels(0, 0, width, canvas->height, GL_RGB, GL_UNSIGNED_BYTE, pixels);
    glBindFramebuffer(GL_FRAMEBUFFER, canvas->samples);
}
