project(
  'ossein',
  'c',
  version: '1.0.0',
  license: 'MIT',
  meson_version: '>=1.0',
  default_options: [
    'c_std=gnu11', # the code is plain C11, but Check's wrap cannot be configured in strict mode
    'cpp_std=c++17',
    'buildtype=release',
    'warning_level=3',
    'default_library=both',
  ],
)

cc = meson.get_compiler('c')

# Contraction would make the scalar level's bits depend on the compiler and the machine.
add_project_arguments(
  '-D_XOPEN_SOURCE=700',
  '-D_FILE_OFFSET_BITS=64',
  cc.get_supported_arguments(
    '-ffp-contract=off',
    '-fno-math-errno',
    '-Wshadow',
    '-Wmissing-prototypes',
    '-Wstrict-prototypes',
    '-Wvla',
  ),
  language: 'c',
)

if get_option('fuzz')
  add_project_arguments('-fsanitize=fuzzer-no-link', language: 'c')
endif

math_dep = cc.find_library('m', required: false)

if get_option('runtime_only')
  subdir('include')
  subdir('lib')
  subdir_done()
endif

threads_dep = dependency('threads')

# What the system lacks is built from subprojects/, and linked in.
wrap_options = ['default_library=static', 'c_std=gnu11', 'warning_level=0', 'werror=false']
zlib_dep = dependency(
  'zlib',
  include_type: 'system',
  default_options: wrap_options + ['tests=disabled'],
)
xml_dep = dependency(
  'libxml-2.0',
  include_type: 'system',
  default_options: wrap_options + ['python=disabled'],
)
minizip_dep = dependency(
  'minizip',
  include_type: 'system',
  default_options: wrap_options + ['tests=disabled', 'wzaes=disabled'],
)

subdir('include')
subdir('lib')
subdir('data')
subdir('tools')
subdir('tests')
subdir('docs/examples')
