lib_sources += files(
  'baked_animation.c',
  'baked_mesh.c',
  'bounds.c',
  'clip_bounds.c',
  'entity.c',
  'entity_queries.c',
  'gpu.c',
  'gpu_weights.c',
  'play.c',
  'skin.c',
  'update.c',
  'weighting.c',
  'weighting_blocks.c',
  'weighting_palette.c',
)
kernel_sources += files('kernels.c')
