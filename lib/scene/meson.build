lib_sources += files('anchors.c', 'bone_tree.c', 'pool.c', 'scene.c', 'states_apply.c')
