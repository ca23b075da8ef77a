install_data(
  'giant.skeleton.xml',
  'walker.material',
  'walker.mesh.xml',
  'walker.png',
  'walker.skeleton.xml',
  install_dir: get_option('datadir') / 'ossein' / 'examples',
)
