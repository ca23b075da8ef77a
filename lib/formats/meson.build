lib_deps += dependency('iconv')
lib_sources += files(
  'chunk_reader.c',
  'chunk_writer.c',
  'encoding.c',
  'gzip.c',
  'identify.c',
  'paths.c',
  'task.c',
  'xml_attributes.c',
  'xml_reader.c',
  'xml_text.c',
  'xml_writer.c',
)
