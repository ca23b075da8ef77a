test_programs += {'mesh-model': files('fixtures.c', 'model.c', 'vertices.c')}
