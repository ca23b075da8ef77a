private_includes = include_directories('.')
lib_args = [
  '-DOSN_VERSION="@0@"'.format(meson.project_version()),
  '-DOSN_CORE_VERSION=osn_core_' + meson.project_version().underscorify(),
]
if get_option('b_sanitize') != 'none'
  lib_args += '-DOSN_INSTRUMENTED'
endif
if on_windows and get_option('default_library') != 'static'
  lib_args += '-DOSN_BUILDING_DLL'
endif

# The library's calls to its own functions are direct, and not through the symbol table.
lib_link_args = cc.get_supported_link_arguments('-Wl,-Bsymbolic-functions')
# Outside the kernels, the vectoriser's wide loads of narrow stores stall more than they save.
runtime_args = cc.get_supported_arguments('-fno-tree-vectorize')
if host_machine.system() != 'emscripten'
  runtime_args += cc.get_supported_arguments('-fno-semantic-interposition')
endif

# libossein-runtime needs only the C library. libossein holds all of it too, and lib_sources.
runtime_sources = []
lib_sources = []

# Each of these is compiled once for each CPU level; see simd/simd.h.
kernel_sources = []

subdir('base')
subdir('math')
subdir('runtime')
subdir('control')
subdir('skinning')
if not get_option('runtime_only') or get_option('tests').enabled()
  subdir('model')
  subdir('scene')
  subdir('bake')
endif
if not get_option('runtime_only')
  lib_deps = [math_dep, threads_dep, xml_dep, zlib_dep, minizip_dep] + os_deps
  subdir('formats')
  subdir('resource')
  subdir('edit')
endif

kernel_levels = {'scalar': []}
if host_machine.cpu_family() == 'x86_64' and cc.get_id() == 'msvc'
  kernel_levels += {'sse2': [], 'avx2': ['/arch:AVX2'], 'avx512': ['/arch:AVX512']}
elif host_machine.cpu_family() == 'x86_64'
  # On Windows GCC spills wide registers with aligned moves to a stack that it does not align.
  wide = on_windows and cc.get_id() == 'gcc' ? ['-Wa,-muse-unaligned-vector-move'] : []
  kernel_levels += {'sse2': [], 'avx2': wide + ['-mavx2', '-mfma']}
  kernel_levels += {'avx512': wide + ['-mavx512f', '-mavx512vl', '-mavx512dq', '-mavx512bw', '-mfma']}
elif host_machine.cpu_family() == 'aarch64' and host_machine.endian() == 'little'
  kernel_levels += {'neon': []}
elif host_machine.cpu_family() == 'wasm32'
  kernel_levels += {'wasm': ['-msimd128']}
endif
foreach level, flags : kernel_levels
  lib_args += '-DOSN_HAVE_' + level.to_upper()
endforeach

kernel_objects = []
foreach level, flags : kernel_levels
  kernel_objects += static_library(
    'kernels-' + level,
    kernel_sources,
    c_args: lib_args + flags + ['-DOSN_LEVEL_' + level.to_upper()],
    include_directories: [public_includes, private_includes],
    gnu_symbol_visibility: 'hidden',
    pic: true,
  ).extract_all_objects(recursive: false)
endforeach

libossein_runtime = library(
  'ossein-runtime',
  runtime_sources,
  objects: kernel_objects,
  c_args: lib_args + runtime_args,
  include_directories: [public_includes, private_includes],
  dependencies: math_dep,
  gnu_symbol_visibility: 'hidden',
  link_args: lib_link_args,
  version: meson.project_version(),
  install: true,
)

ossein_runtime_dep = declare_dependency(
  link_with: libossein_runtime,
  include_directories: public_includes,
)
meson.override_dependency('ossein-runtime', ossein_runtime_dep)

if get_option('runtime_only')
  if get_option('tests').enabled()
    # The runtime's tests build their rigs as models, which need no other library either.
    ossein_static_dep = declare_dependency(
      link_with: static_library(
        'ossein-models',
        lib_sources + files('formats/packed/write.c'),
        objects: libossein_runtime.extract_all_objects(recursive: true),
        c_args: lib_args,
        include_directories: [public_includes, private_includes],
        override_options: 'optimization=0',
      ),
      include_directories: public_includes,
      dependencies: math_dep,
    )
  endif
  have_assimp = false
  subdir('package')
  subdir_done()
endif

libossein = library(
  'ossein',
  lib_sources,
  objects: libossein_runtime.extract_all_objects(recursive: true),
  link_args: lib_link_args,
  c_args: lib_args,
  include_directories: [public_includes, private_includes],
  dependencies: lib_deps,
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  install: true,
)

ossein_dep = declare_dependency(link_with: libossein, include_directories: public_includes)
meson.override_dependency('ossein', ossein_dep)

# The same objects with the hidden symbols in reach: for tests, and for commands that start fast.
libossein_internal = static_library(
  'ossein-internal',
  objects: libossein.extract_all_objects(recursive: true),
)
ossein_static_dep = declare_dependency(
  link_with: libossein_internal,
  include_directories: public_includes,
  dependencies: lib_deps,
)

assimp_dep = dependency(
  'assimp',
  required: get_option('assimp').disable_auto_if(get_option('exchange').disabled()),
  include_type: 'system',
)
have_assimp = assimp_dep.found()

subdir('package')
subdir('exchange')
