# What lets pkg-config and CMake find the installed libraries.
import('pkgconfig').generate(
  libossein_runtime,
  name: 'Ossein runtime',
  filebase: 'ossein-runtime',
  description: 'Plays packed skeletal animation, with no dependencies',
)
if not get_option('runtime_only')
  import('pkgconfig').generate(
    libossein,
    name: 'Ossein',
    filebase: 'ossein',
    description: 'Skeletal and vertex animation for Ogre files',
  )
endif

# The way from the CMake files back to the prefix, so that an installed tree can be moved.
cmake_dir = get_option('libdir') / 'cmake' / 'ossein'
cmake_prefix = '${CMAKE_CURRENT_LIST_DIR}'
foreach step : cmake_dir.split('/')
  cmake_prefix += '/..'
endforeach

foreach name : ['ossein-config.cmake', 'ossein-config-version.cmake']
  configure_file(
    input: name + '.in',
    output: name,
    configuration: {
      'version': meson.project_version(),
      'major': meson.project_version().split('.')[0],
      'prefix': cmake_dir.startswith('/') ? get_option('prefix') : cmake_prefix,
      'bindir': get_option('bindir'),
      'libdir': get_option('libdir'),
      'includedir': get_option('includedir'),
      'exchange_needs': have_assimp ? 'assimp jansson' : 'jansson',
    },
    install_dir: cmake_dir,
  )
endforeach
