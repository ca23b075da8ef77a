ogre_dep = dependency('OGRE', version: '<2', required: false, include_type: 'system', method: 'pkg-config')
if ogre_dep.found() and add_languages('cpp', required: false, native: false)
  test(
    'ogre_nodes',
    executable(
      'test-ogre_nodes',
      'nodes.cpp',
      'tracks.cpp',
      link_with: test_support,
      dependencies: [check_dep, ogre_dep, ossein_static_dep],
      # Ogre's headers take long to optimise, and nothing here needs speed.
      override_options: ['optimization=0'],
    ),
    timeout: 300,
  )
endif
