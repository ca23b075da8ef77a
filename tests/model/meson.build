subdir('ogre_nodes')
test_programs += {
  'animation': files('animation.c'),
  'node': files('node.c'),
  'sampling': files('sampling.c'),
  'skeleton': files('skeleton.c'),
}
