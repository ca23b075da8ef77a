test_programs += {'math': files('math.c')}
