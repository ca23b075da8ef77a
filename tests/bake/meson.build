test_programs += {'editing-live': files('live.c')}
