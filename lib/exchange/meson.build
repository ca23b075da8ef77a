# Only stb's headers are used, so it needs no library for the host.
stb_dep = dependency('stb', required: false, include_type: 'system').partial_dependency(
  compile_args: true,
  includes: true,
)
have_stb = cc.has_header('stb_image_write.h', dependencies: stb_dep, required: get_option('exchange'))
image_sources = files('image/dds.c', 'image/image.c', 'image/stb.c')

jansson_dep = dependency('jansson', required: get_option('exchange'), include_type: 'system')
have_exchange = jansson_dep.found() and have_stb
if not have_exchange
  subdir_done()
endif

exchange_deps = [assimp_dep, jansson_dep, stb_dep, xml_dep, zlib_dep, math_dep, threads_dep]
exchange_sources = image_sources + files(
  'bvh/hierarchy.c',
  'bvh/motion.c',
  'bvh/words.c',
  'curve.c',
  'gltf/bytes.c',
  'gltf/export/clips.c',
  'gltf/export/export.c',
  'gltf/export/json.c',
  'gltf/export/materials.c',
  'gltf/export/mesh.c',
  'gltf/export/motion.c',
  'gltf/export/rig.c',
  'gltf/export/scale.c',
  'gltf/export/shapes.c',
  'gltf/export/skin.c',
  'gltf/export/weights.c',
  'gltf/handles.c',
  'gltf/import/accessors.c',
  'gltf/import/animations.c',
  'gltf/import/buffers.c',
  'gltf/import/document.c',
  'gltf/import/materials.c',
  'gltf/import/members.c',
  'gltf/import/meshes.c',
  'gltf/import/nodes.c',
  'gltf/import/vertices.c',
  'import.c',
  'loader.c',
  'material/import.c',
  'material/textures.c',
  'scene/bind.c',
  'scene/bones.c',
  'scene/clips.c',
  'scene/convert.c',
  'scene/geometry.c',
  'scene/keys.c',
  'scene/matrices.c',
  'scene/mesh.c',
  'scene/names.c',
  'scene/pose_tracks.c',
  'scene/poses.c',
  'scene/scene.c',
  'scene/sharing.c',
  'scene/tracks.c',
  'scene/weld.c',
  'source.c',
)
if have_assimp
  exchange_sources += files(
    'assimp/assimp.c',
    'assimp/materials.c',
    'assimp/meshes.c',
    'collada/animations.c',
    'collada/archive.c',
    'collada/clips.c',
    'collada/collada.c',
    'collada/document.c',
    'collada/limits.c',
    'collada/meshes.c',
    'collada/morphs.c',
    'collada/nodes.c',
    'fbx/binary.c',
    'fbx/curves.c',
    'fbx/layers.c',
    'fbx/meshes.c',
    'fbx/nodes.c',
    'fbx/objects.c',
    'fbx/records.c',
    'fbx/rewrite.c',
    'fbx/shapes.c',
    'fbx/takes.c',
    'fbx/text.c',
  )
else
  exchange_sources += files('assimp/absent.c')
endif

libossein_exchange = library(
  'ossein-exchange',
  exchange_sources,
  'core_version.c',
  c_args: lib_args,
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
  description: 'glTF, FBX, COLLADA and BVH for Ossein',
  requires: libossein,
)
