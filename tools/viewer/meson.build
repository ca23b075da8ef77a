viewer_deps = [cli_dep, math_dep]
viewer_found = true
foreach name : ['glfw3', 'epoxy', 'egl', 'libpng', 'stb']
  found = dependency(name, required: get_option('viewer'), include_type: 'system')
  viewer_found = viewer_found and found.found()
  viewer_deps += found
endforeach
if not viewer_found
  subdir_done()
endif

viewer_args = ['-DGLFW_INCLUDE_NONE', '-DEGL_NO_X11']
if have_exchange
  viewer_args += '-DVIEWER_IMPORTS'
  viewer_deps += ossein_exchange_static_dep
else
  # Textures need only the part of the exchange library that decodes images.
  viewer_images = static_library(
    'viewer-images',
    image_sources,
    include_directories: private_includes,
    dependencies: [ossein_static_dep, stb_dep],
  )
  viewer_deps += declare_dependency(link_with: viewer_images, dependencies: ossein_static_dep)
endif

embed = generator(
  find_program('sed'),
  arguments: ['-f', meson.current_source_dir() / 'shaders' / 'embed.sed', '@INPUT@'],
  output: '@PLAINNAME@.inc',
  capture: true,
)

# All but main, so that tests can link it.
viewer_parts = static_library(
  'viewer',
  files(
    'app/crowd.c',
    'app/moments.c',
    'app/player.c',
    'app/render.c',
    'app/scene.c',
    'app/settings.c',
    'app/source.c',
    'app/upright.c',
    'app/view.c',
    'app/viewing.c',
    'app/watch.c',
    'gl/gl.c',
    'gl/gpu_skin.c',
    'gl/model.c',
    'gl/offscreen.c',
    'gl/renderer.c',
    'gl/shapes.c',
    'gl/textures.c',
    'ui/camera.c',
    'ui/controls.c',
    'ui/framing.c',
    'ui/graph_panel.c',
    'ui/guides.c',
    'ui/hud.c',
    'ui/labels.c',
  ),
  embed.process(
    'shaders/lit.frag',
    'shaders/plain.frag',
    'shaders/plain.vert',
    'shaders/skinning.vert',
  ),
  c_args: viewer_args,
  dependencies: viewer_deps,
)
viewer_dep = declare_dependency(
  link_with: viewer_parts,
  compile_args: viewer_args,
  dependencies: viewer_deps,
)

viewer_exe = executable(
  'ossein-viewer',
  'main.c',
  dependencies: viewer_dep,
  install: true,
  install_dir: parts_dir,
)

install_data('shaders/skinning.vert', install_dir: get_option('datadir') / 'ossein' / 'shaders')
