test_programs += {'editing-live': files('live.c'), 'sharing': files('sharing.c')}
