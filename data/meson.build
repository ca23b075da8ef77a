install_data(
  'giant.skeleton.xml',
  'hound.marks',
  'hound.mesh.xml',
  'moves.skeleton.xml',
  'walker.graph',
  'walker.material',
  'walker.mesh.xml',
  'walker.png',
  'walker.skeleton.xml',
  install_dir: get_option('datadir') / 'ossein' / 'examples',
)
