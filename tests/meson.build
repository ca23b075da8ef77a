tests_wanted = get_option('tests').disable_auto_if(meson.is_subproject())
check_dep = dependency(
  'check',
  required: tests_wanted,
  include_type: 'system',
  default_options: wrap_options,
)
if not check_dep.found()
  subdir_done()
endif

# The tests' own code needs no speed, and compiles in half the time so.
test_args = lib_args + [
  '-UOSN_BUILDING_DLL',
  cc.get_supported_arguments('-O0'),
  '-DTEST_SOURCE_DIR="@0@"'.format(meson.project_source_root()),
  cc.get_supported_arguments('-Wno-gnu-zero-variadic-macro-arguments', '-Wno-format-extra-args'),
]
if on_windows
  # Check's header would have its messages checked as msvcrt.dll's formats, which lack %zu.
  test_args += '-Wno-format'
endif
test_includes = [private_includes, include_directories('.')]

subdir('support')

test_dep = declare_dependency(
  link_with: test_support,
  sources: test_resources,
  compile_args: test_args,
  include_directories: test_includes,
  dependencies: [check_dep, ossein_static_dep],
)

# Each folder adds `test_programs += {'name': files(...)}`; one of the files defines test_suite().
test_programs = {}
subdir('simd')
subdir('runtime')
subdir('control')
subdir('bake')
if get_option('runtime_only')
  # Those that need no files or threads, and so run in WebAssembly too.
  portable = {}
  foreach name : ['control', 'layers', 'packed-kernels', 'pose-buffers', 'pose-kernels',
                  'skinning-kernels']
    portable += {name: test_programs[name]}
  endforeach
  test_programs = portable
else
  subdir('base')
  subdir('math')
  subdir('model')
  subdir('formats')
  subdir('scene')
  subdir('skinning')
  subdir('resource')
  subdir('edit')
  subdir('cli')
  subdir('exchange')
  subdir('limits')
  subdir('release')
  subdir('viewer')
  subdir('docs')
  subdir('fuzz')
endif

foreach name, sources : test_programs
  test(name, executable('test-' + name, sources, dependencies: test_dep), timeout: 300)
endforeach
