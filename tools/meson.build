# Optional part NAME is the executable ossein-NAME, built in tools/NAME and installed here.
# Windows finds a program's DLLs beside it.
parts_dir = on_windows ? get_option('bindir') : get_option('libexecdir') / 'ossein'

subdir('common')
subdir('cli')
subdir('xmlconverter')
subdir('exchange')
subdir('blender')
subdir('viewer')
subdir('benchmark')
subdir('manual')
subdir('wasm')
