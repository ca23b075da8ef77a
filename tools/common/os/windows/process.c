/* This program, its console, and the programs that it runs, on Windows. */
#include "common/os/windows/process.h"

#include "common/memory.h"
#include "common/os/system.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdatomic.h>
#include <stdlib.h>

/* The C library's own splitting of the command line, which no header declares. */
// NOLINTNEXTLINE(bugprone-reserved-identifier)
int __wgetmainargs(int *argc, wchar_t ***argv, wchar_t ***environment, int expand, int *mode);

enum { LONGEST_PATH = 32768 };

bool cli_is_program(const char *path) {
    return cli_is_plain_file(path);
}

char *cli_own_path(const char *argv0) {
    (void)argv0;
    wchar_t *wide = cli_allocate(LONGEST_PATH, sizeof *wide);
    char *path = GetModuleFileNameW(NULL, wide, LONGEST_PATH) ? osn_narrow(wide) : NULL;
    char *real = path ? cli_real_path(path) : NULL;
    osn_system_free(path);
    free(wide);
    return real;
}

static UINT former_code_page;

/* The console outlives us, and other programs expect its own code page. */
static void restore_console(void) {
    if (former_code_page)
        SetConsoleOutputCP(former_code_page);
}

static atomic_uint held;
static atomic_bool interrupted;

/* It runs on a thread of its own, and the process ends when it returns. */
static BOOL WINAPI on_interrupt(DWORD event) {
    (void)event;
    interrupted = true;
    if (held)
        Sleep(INFINITE);
    restore_console();
    return FALSE;
}

static void end_if_interrupted(void) {
    if (interrupted)
        exit((int)STATUS_CONTROL_C_EXIT);
}

void cli_hold_interrupts(void) {
    if (held++ == 0)
        end_if_interrupted();
}

void cli_allow_interrupts(void) {
    if (--held == 0)
        end_if_interrupted();
}

/* Quotes each argument so that the C library's splitting gives it back: backslashes are doubled
 * only before a quote. */
static wchar_t *command_line(char **argv) {
    size_t room = 1;
    for (char **argument = argv; *argument; argument++)
        room += 2 * strlen(*argument) + 3;
    char *line = cli_allocate(room, 1), *end = line;
    for (char **argument = argv; *argument; argument++) {
        *end++ = '"';
        for (const char *at = *argument; *at; at++) {
            char after_backslashes = at[strspn(at, "\\")];
            if (after_backslashes == '"' || after_backslashes == '\0')
                *end++ = '\\';
            *end++ = *at;
        }
        *end++ = '"';
        *end++ = argument[1] ? ' ' : '\0';
    }
    wchar_t *wide = osn_widen(line);
    free(line);
    return wide;
}

cli_ending cli_run_redirected(char **argv, HANDLE out, HANDLE err, int *code) {
    wchar_t *program = osn_wide_path(argv[0]), *line = command_line(argv);
    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                          .hStdOutput = out,
                          .hStdError = err};
    PROCESS_INFORMATION child;
    bool started = program && line &&
                   CreateProcessW(program, line, NULL, NULL, TRUE, 0, NULL, NULL, &start, &child);
    osn_system_free(program);
    osn_system_free(line);
    if (!started) {
        errno = osn_errno_for(GetLastError());
        return CLI_NOT_STARTED;
    }
    DWORD status = 0;
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &status);
    CloseHandle(child.hThread);
    CloseHandle(child.hProcess);
    *code = (int)status;
    if (status == STATUS_CONTROL_C_EXIT)
        return CLI_INTERRUPTED;
    return status >= ERROR_SEVERITY_WARNING ? CLI_CRASHED : CLI_EXITED;
}

cli_ending cli_run_program(char **argv, int *code) {
    return cli_run_redirected(argv, GetStdHandle(STD_OUTPUT_HANDLE), GetStdHandle(STD_ERROR_HANDLE),
                              code);
}

/* Windows cannot put one program in another's place, so this waits and passes its status on. */
void cli_become_program(char **argv) {
    int code = 0;
    cli_hold_interrupts();
    if (cli_run_program(argv, &code) != CLI_NOT_STARTED)
        exit(code);
    cli_allow_interrupts();
}

static void finish_console(void) {
    fflush(NULL);
    restore_console();
}

/* Binary, so that results have the same bytes as elsewhere. Buffered, so that a console gets each
 * character's bytes in one write. */
static void prepare_stream(FILE *stream) {
    _setmode(_fileno(stream), _O_BINARY);
    setvbuf(stream, NULL, _IOFBF, 1 << 14);
}

void cli_start(int *argc, char ***argv) {
    static char **arguments;
    wchar_t **wide = NULL, **environment;
    if (__wgetmainargs(argc, &wide, &environment, 0, &(int){0}) == 0) {
        *argv = arguments = cli_allocate((size_t)*argc + 1, sizeof *arguments);
        for (int i = 0; i < *argc; i++)
            if (!(arguments[i] = osn_narrow(wide[i])))
                abort();
    }
    prepare_stream(stdout);
    prepare_stream(stderr);
    former_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    atexit(finish_console);
    SetConsoleCtrlHandler(on_interrupt, TRUE);
    /* A batch of files must not wait for someone to close a dialog. */
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
}

static bool is_console(DWORD stream) {
    DWORD mode;
    return GetConsoleMode(GetStdHandle(stream), &mode);
}

void cli_show_output(void) {
    fflush(stderr);
    if (is_console(STD_OUTPUT_HANDLE))
        fflush(stdout);
}

double cli_seconds(void) {
    LARGE_INTEGER now, frequency;
    QueryPerformanceCounter(&now);
    QueryPerformanceFrequency(&frequency);
    return (double)now.QuadPart / (double)frequency.QuadPart;
}

bool cli_stderr_is_terminal(void) {
    return is_console(STD_ERROR_HANDLE);
}
