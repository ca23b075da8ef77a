os_deps = []
os_folder = on_windows ? 'windows' : 'posix'
foreach name : ['charset.c', 'file.c', 'replace.c', 'stream.c', 'thread.c']
  lib_sources += files(os_folder / name)
endforeach
if on_windows
  lib_sources += files('windows/system.c')
endif
if on_windows or get_option('runtime_only')
  subdir_done()
endif

# A prefix that holds our other libraries may hold GNU libiconv too. Its header then hides the C
# library's, so its library must be the one that is linked.
iconv_dep = dependency('iconv')
foreach neighbour : [xml_dep, zlib_dep, minizip_dep]
  if (neighbour.type_name() == 'pkgconfig'
    and cc.has_header_symbol('iconv.h', '_libiconv_version', dependencies: neighbour))
    iconv_dep = cc.find_library('iconv', dirs: neighbour.get_variable(pkgconfig: 'libdir'))
    break
  endif
endforeach
os_deps += iconv_dep
