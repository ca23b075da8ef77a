# Name: [its source, its seeds]. A name that ends in _binary has its XML seeds converted.
skeleton_seeds = files(
  '../../data/giant.skeleton.xml',
  'seeds/latin1.skeleton.xml',
  'seeds/whole.skeleton.xml',
)
mesh_xml_seeds = files('seeds/whole.mesh.xml')
# The words of tests/formats/mesh/binary/assemble.c, assembled.
mesh_binary_seeds = files(
  'seeds/v1.100.mesh',
  'seeds/v1.20.mesh',
  'seeds/v1.30.mesh',
  'seeds/v1.41.mesh',
)
fuzz_targets = {
  'archive': [files('archive.c'), files('seeds/ring.zip')],
  'bone_map': [files('bone_map.c'), files('seeds/whole.map')],
  'graph': [files('graph.c'), files('../control/graph/v1.graph')],
  'material': [files('material.c'), files('seeds/imports.material', 'seeds/whole.material')],
  'mesh_binary': [files('mesh.c', 'mesh_binary.c'), mesh_binary_seeds + mesh_xml_seeds],
  'mesh_xml': [files('mesh.c', 'mesh_xml.c'), mesh_xml_seeds],
  'packed': [files('packed.c'), files('../runtime/packed/v1.osn', 'seeds/small.osn')],
  'rig_marks': [files('rig_marks.c'), files('../../data/hound.marks', 'seeds/free.marks')],
  'skeleton_binary': [files('skeleton_binary.c'), skeleton_seeds],
  'skeleton_xml': [files('skeleton_xml.c'), skeleton_seeds],
  'snapshot': [
    files('../control/snapshot/character.c', 'snapshot.c'),
    files('../control/snapshot/v1.snapshot'),
  ],
}
if have_exchange
  fuzz_targets += {
    'bvh': [files('bvh.c', 'import.c'), files('seeds/arm.bvh')],
    'dds': [files('dds.c'), files('seeds/small.dds')],
    'gltf': [files('gltf.c', 'import.c'), files('seeds/arm.glb', 'seeds/arm.gltf')],
  }
endif
if have_exchange and have_assimp
  fuzz_targets += {'fbx': [files('fbx.c'), files('seeds/arm.fbx', 'seeds/arm-binary.fbx')]}
endif

fuzz_dep = declare_dependency(
  include_directories: test_includes,
  dependencies: [have_exchange ? ossein_exchange_static_dep : ossein_static_dep, stb_dep],
)
fuzz_support = static_library('fuzz-support', 'support.c', dependencies: fuzz_dep)

foreach name, target : fuzz_targets
  # Compiled in every build, so that it keeps up with the API and the linters see it.
  code = static_library('fuzz-' + name + '-code', target[0], dependencies: fuzz_dep)
  if get_option('fuzz')
    fuzzer = executable(
      'fuzz-' + name,
      link_whole: code,
      link_with: fuzz_support,
      link_args: '-fsanitize=fuzzer',
      dependencies: fuzz_dep,
    )
    test(
      'fuzz-' + name,
      find_program('drive'),
      args: [fuzzer, ossein_exe, files('seeds/words.dict'), target[1]],
      suite: 'fuzz',
      timeout: 0,
    )
  endif
endforeach
