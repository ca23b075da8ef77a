test_programs += {'release': files('stored.c')}
