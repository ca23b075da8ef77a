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
lib_deps += iconv_dep
lib_sources += files(
  'io/chunk_reader.c',
  'io/chunk_writer.c',
  'io/encoding.c',
  'io/file_set.c',
  'io/gzip.c',
  'io/identify.c',
  'io/paths.c',
  'io/task.c',
  'material/inherit.c',
  'material/lexer.c',
  'material/parse.c',
  'material/properties.c',
  'material/read.c',
  'material/translate.c',
  'material/units.c',
  'material/variables.c',
  'material/write.c',
  'mesh/binary/animation.c',
  'mesh/binary/edges.c',
  'mesh/binary/lod.c',
  'mesh/binary/read.c',
  'mesh/binary/read_geometry.c',
  'mesh/binary/write.c',
  'mesh/binary/write_geometry.c',
  'mesh/builder.c',
  'mesh/file.c',
  'mesh/repair.c',
  'mesh/version.c',
  'mesh/xml/read.c',
  'mesh/xml/read_animation.c',
  'mesh/xml/read_geometry.c',
  'mesh/xml/read_lod.c',
  'mesh/xml/read_submesh.c',
  'mesh/xml/words.c',
  'mesh/xml/write.c',
  'mesh/xml/write_animation.c',
  'mesh/xml/write_geometry.c',
  'packed/load.c',
  'packed/unpack.c',
  'packed/write.c',
  'skeleton/binary_reader.c',
  'skeleton/binary_writer.c',
  'skeleton/builder.c',
  'skeleton/file.c',
  'skeleton/xml_reader.c',
  'skeleton/xml_writer.c',
  'xml/attributes.c',
  'xml/libxml2.c',
  'xml/reader.c',
  'xml/text.c',
  'xml/writer.c',
)
