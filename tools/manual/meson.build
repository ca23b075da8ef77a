completion_dir = get_option('datadir') / 'bash-completion' / 'completions'
foreach name : ['ossein', 'ossein-xmlconverter']
  install_data('ossein.bash', rename: name, install_dir: completion_dir)
endforeach

awk = find_program('awk', required: false)
if awk.found()
  foreach name : ['ossein.1', 'ossein-xmlconverter.1']
    custom_target(
      input: ['man.awk', meson.project_source_root() / 'docs' / 'commands.md'],
      output: name,
      command: [awk, '-v', 'version=' + meson.project_version(), '-f', '@INPUT@'],
      capture: true,
      install: true,
      install_dir: get_option('mandir') / 'man1',
    )
  endforeach
endif
