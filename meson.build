project(
  'ossein',
  'c',
  version: '1.1.0',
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
on_windows = host_machine.system() == 'windows'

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

if on_windows
  # MinGW's own printf, since that of msvcrt.dll lacks %zu and rounds differently.
  add_project_arguments('-D_WIN32_WINNT=0x0A00', '-D__USE_MINGW_ANSI_STDIO=1', language: 'c')
endif

if cc.get_id() == 'msvc'
  add_project_arguments('/experimental:c11atomics', '/utf-8', language: 'c')
endif

if get_option('fuzz')
  add_project_arguments('-fsanitize=fuzzer-no-link', language: 'c')
endif

math_dep = cc.find_library('m', required: false)

# What the system lacks is built from subprojects/, and linked in.
wrap_options = ['default_library=static', 'c_std=gnu11', 'warning_level=0', 'werror=false']

if get_option('runtime_only')
  subdir('include')
  subdir('lib')
  if get_option('tests').enabled()
    subdir('tests')
  endif
  subdir_done()
endif

threads_dep = on_windows ? declare_dependency() : dependency('threads')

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
subdir('docs/reference')
subdir('docs/tutorial')
