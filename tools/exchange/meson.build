if have_exchange
  exchange_exe = executable(
    'ossein-exchange',
    'like.c',
    'main.c',
    'materials.c',
    'open.c',
    dependencies: [cli_dep, ossein_exchange_static_dep],
    install: true,
    install_dir: parts_dir,
  )
endif
