test_programs += {'scene': files('scene.c')}
