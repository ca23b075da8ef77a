simd_levels = []
foreach level, flags : kernel_levels
  simd_levels += static_library(
    'test-simd-' + level,
    files('integers/operations.c', 'operations.c', 'vertices/operations.c'),
    c_args: test_args + flags + ['-DOSN_LEVEL_' + level.to_upper()],
    include_directories: [public_includes, test_includes],
    dependencies: check_dep,
  )
endforeach

test(
  'simd-kernels',
  executable('test-simd-kernels', 'suite.c', link_with: simd_levels, dependencies: test_dep),
)
