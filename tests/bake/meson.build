test_programs += {
  'editing-live': files('live.c'),
  'packed-kernels': files('../runtime/packed/fixtures.c', 'packed/accuracy.c'),
  'sharing': files('sharing.c'),
}
