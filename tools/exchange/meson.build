if have_exchange
  exchange_exe = executable(
    'ossein-exchange',
    'main.c',
    'materials.c',
    dependencies: [cli_dep, ossein_exchange_static_dep],
    install: true,
    install_dir: parts_dir,
  )
endif
