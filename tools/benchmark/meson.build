if not add_languages('cpp', required: get_option('benchmark'), native: false)
  subdir_done()
endif
cpp = meson.get_compiler('cpp')

benchmark_sources = files(
  'animset.cpp',
  'detail.cpp',
  'files.cpp',
  'game.cpp',
  'graph.cpp',
  'main.cpp',
  'ossein.cpp',
  'packed.cpp',
  'race.cpp',
  'scaling.cpp',
  'skinner.cpp',
  'work.cpp',
)
benchmark_deps = [ossein_static_dep]
benchmark_includes = []
benchmark_args = ['-DDATA_DIR="@0@"'.format(meson.project_source_root() / 'data')]

ogre_dep = dependency('OGRE', required: false, include_type: 'system', method: 'pkg-config')
if ogre_dep.found()
  benchmark_sources += files('ogre.cpp')
  benchmark_deps += ogre_dep
  benchmark_args += '-DHAVE_OGRE'
endif

# ozz's maths is inline, so its flags must reach the code that calls it.
ozz_prefix = get_option('ozz_prefix')
if ozz_prefix != ''
  ozz_deps = [ossein_static_dep]
  foreach name : ['ozz_animation_offline', 'ozz_animation', 'ozz_geometry', 'ozz_base']
    ozz_deps += cpp.find_library(name, dirs: ozz_prefix / 'lib')
  endforeach
  benchmark_deps += declare_dependency(
    link_with: static_library(
      'benchmark-ozz',
      files('ozz.cpp', 'ozz_game.cpp', 'ozz_rig.cpp'),
      cpp_args: ['-march=native', '-DNDEBUG'],
      include_directories: include_directories(ozz_prefix / 'include', is_system: true),
      dependencies: ozz_deps,
    ),
  )
  benchmark_args += '-DHAVE_OZZ'
endif

# ACL is all headers, and so is RTM, its submodule.
acl_source = get_option('acl_source')
if acl_source != ''
  benchmark_deps += declare_dependency(
    link_with: static_library(
      'benchmark-acl',
      'acl.cpp',
      cpp_args: ['-march=native', '-DNDEBUG', '-Wno-ignored-attributes'],
      include_directories: include_directories(
        acl_source / 'includes',
        acl_source / 'external' / 'rtm' / 'includes',
        is_system: true,
      ),
      dependencies: ossein_static_dep,
    ),
  )
  benchmark_args += '-DHAVE_ACL'
endif

marrow_source = get_option('marrow_source')
if marrow_source != ''
  benchmark_sources += files('marrow.cpp')
  benchmark_includes += include_directories(
    marrow_source,
    marrow_source / 'tools' / 'authoring',
    is_system: true,
  )
  benchmark_deps += [
    cpp.find_library('mrw_authoring', dirs: marrow_source / 'build' / 'tools'),
    cpp.find_library('marrow', dirs: marrow_source / 'build'),
  ]
  benchmark_args += '-DHAVE_MARROW'
endif

benchmark_exe = executable(
  'ossein-benchmark',
  benchmark_sources,
  cpp_args: benchmark_args + ['-DOSSEIN_COMMAND="@0@"'.format(ossein_exe.full_path())],
  include_directories: benchmark_includes,
  dependencies: benchmark_deps,
  link_depends: ossein_exe,
  build_by_default: false,
)

# It fails if a peer's results differ from ours. No time is asserted.
if not get_option('tests').disabled()
  test('benchmark', benchmark_exe, args: '--quick', timeout: 300)
endif
