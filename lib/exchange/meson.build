assimp_dep = dependency('assimp', required: get_option('exchange'), include_type: 'system')
jansson_dep = dependency('jansson', required: get_option('exchange'), include_type: 'system')
have_exchange = assimp_dep.found() and jansson_dep.found()
if not have_exchange
  subdir_done()
endif

exchange_deps = [assimp_dep, jansson_dep, xml_dep, math_dep, threads_dep]
exchange_sources = files(
  'curve.c',
  'encoding.c',
  'foreign.c',
  'foreign_accessor.c',
  'foreign_assimp.c',
  'foreign_clips.c',
  'foreign_collada.c',
  'foreign_gltf.c',
  'foreign_xml.c',
  'gltf.c',
  'gltf_clips.c',
  'gltf_json.c',
  'gltf_mesh.c',
  'gltf_motion.c',
  'gltf_rig.c',
  'gltf_scale.c',
  'gltf_shapes.c',
  'gltf_skin.c',
  'import.c',
  'influences.c',
  'keys.c',
  'loader.c',
  'scene_bind.c',
  'scene_bones.c',
  'scene_channels.c',
  'scene_clips.c',
  'scene_materials.c',
  'scene_mesh.c',
  'scene_nodes.c',
  'scene_poses.c',
  'scene_tracks.c',
  'weld.c',
)

# libossein hides these, so this library has its own copies.
exchange_base_sources = files(
  '../base/buffer.c',
  '../base/env.c',
  '../base/names.c',
  '../base/os_file.c',
  '../base/os_thread.c',
  '../base/report.c',
  '../base/sort.c',
)

exchange_exports = '-Wl,--version-script=' + meson.current_source_dir() / 'exports.map'

libossein_exchange = library(
  'ossein-exchange',
  exchange_sources,
  exchange_base_sources,
  c_args: lib_args,
  link_args: cc.get_supported_link_arguments(exchange_exports),
  link_depends: 'exports.map',
  include_directories: private_includes,
  dependencies: [ossein_dep, exchange_deps],
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  install: true,
  install_rpath: '$ORIGIN',
)

ossein_exchange_dep = declare_dependency(link_with: libossein_exchange, dependencies: ossein_dep)
meson.override_dependency('ossein-exchange', ossein_exchange_dep)

# For tests and for our own programs, which then run from any prefix with no library path.
ossein_exchange_static_dep = declare_dependency(
  link_with: static_library(
    'ossein-exchange-internal',
    objects: libossein_exchange.extract_objects(exchange_sources),
  ),
  dependencies: [ossein_static_dep, exchange_deps],
)

import('pkgconfig').generate(
  libossein_exchange,
  name: 'Ossein exchange',
  filebase: 'ossein-exchange',
  description: 'glTF export and Assimp import for Ossein',
  requires: libossein,
)
