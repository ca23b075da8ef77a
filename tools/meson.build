# Optional part NAME is the executable ossein-NAME, built in tools/NAME and installed here.
parts_dir = get_option('libexecdir') / 'ossein'

subdir('common')
subdir('cli')
subdir('xmlconverter')
subdir('exchange')
subdir('blender')
subdir('viewer')
subdir('benchmark')
subdir('manual')
