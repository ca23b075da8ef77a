# Turns each line into a C string, so that the program needs no files beside it.
s/[\\"]/\\&/g
s/.*/"&\\n",/
