# tools/wasm/benchmark builds this itself. Here it keeps up with the API, and the linters see it.
if not on_windows and not meson.is_subproject()
  static_library('wasm-crowd', 'crowd.c', include_directories: public_includes)
endif
