lib_sources += files(
  'anatomy.c',
  'anatomy_bones.c',
  'anatomy_limbs.c',
  'armature.c',
  'bone_search.c',
  'marks.c',
  'marks_text.c',
  'point_tree.c',
  'weigh.c',
)
