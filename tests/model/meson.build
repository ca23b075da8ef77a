subdir('mesh')
subdir('ogre_nodes')
test_programs += {
  'animation': files('animation/animation.c'),
  'materials': files('material/materials.c'),
  'node': files('node/node.c'),
  'sampling': files('animation/sampling.c'),
  'skeleton': files('skeleton/skeleton.c'),
}
