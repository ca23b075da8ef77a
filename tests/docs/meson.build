if have_exchange and viewer_found
  test(
    'example-commands',
    find_program('commands.sh'),
    args: ossein_exe,
    depends: [exchange_exe, viewer_exe],
    timeout: 300,
  )
endif
