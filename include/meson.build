public_includes = include_directories('.')
install_subdir('ossein', install_dir: get_option('includedir'))
