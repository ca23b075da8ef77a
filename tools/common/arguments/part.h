/* The optional parts are separate programs, so that `ossein` never loads their libraries. Part NAME
 * is the executable ossein-NAME, built in tools/NAME and installed in LIBEXECDIR/ossein. */
#ifndef CLI_PART_H
#define CLI_PART_H

/* Where the system cannot say which file is running, argv[0] is used. */
void cli_remember_program(const char *argv0);

/* Becomes the part, with the arguments from argv[1] on. Returns CLI_FAILED if that cannot be done,
 * after saying that `purpose` needs the part. */
int cli_exec_part(const char *part, const char *purpose, char **argv);

/* The same in a child process. Returns its exit status. */
int cli_run_part(const char *part, const char *purpose, char **argv);

#endif
