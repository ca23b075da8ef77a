# The way from bin to the optional programs, so that an installed tree can be moved.
bin_steps = (get_option('prefix') / get_option('bindir')).split('/')
part_steps = (get_option('prefix') / parts_dir).split('/')
shared_steps = 0
way_up = []
foreach step : bin_steps
  if way_up == [] and shared_steps < part_steps.length() and step == part_steps[shared_steps]
    shared_steps += 1
  else
    way_up += '..'
  endif
endforeach
way_down = []
foreach i : range(shared_steps, part_steps.length())
  way_down += part_steps[i]
endforeach

cli_includes = include_directories('..')
cli_common = static_library(
  'cli-common',
  files(
    'arguments/command.c',
    'arguments/exchange.c',
    'arguments/help.c',
    'arguments/options.c',
    'arguments/parse.c',
    'arguments/part.c',
    'files/batch.c',
    'files/files.c',
    'files/index.c',
    'files/input.c',
    'files/job.c',
    'files/links.c',
    'files/materials.c',
    'files/output.c',
    'files/packed.c',
    'memory.c',
    'play.c',
    'play_graph.c',
    'print/json.c',
    'print/progress.c',
    'print/suggest.c',
    'print/suggest_skeleton.c',
    'print/table.c',
    'print/terminal.c',
    'print/text.c',
  ),
  on_windows ? files('os/windows/files.c', 'os/windows/process.c') : files('os/posix.c'),
  c_args: [
    '-DCLI_BINDIR="@0@"'.format('/'.join(bin_steps)),
    '-DCLI_PARTS_FROM_BINDIR="@0@"'.format('/'.join(['.'] + way_up + way_down)),
  ],
  include_directories: [public_includes, private_includes, cli_includes],
  implicit_include_directories: false,
  dependencies: xml_dep,
)

# A program adds the library as well: ossein_static_dep or ossein_dep.
cli_dep = declare_dependency(link_with: cli_common, include_directories: cli_includes)
