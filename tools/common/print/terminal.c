#include "common/print/terminal.h"

#include "common/os/system.h"
#include "common/print/progress.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

const char *cli_program = "ossein";

static atomic_size_t warning_count;
static FILE *log_file;
static bool errors_only;
static char *subject;

static struct {
    bool enabled;
    char *messages[64];
    size_t count;
} said;

static char *format_escaped(const char *format, va_list arguments) {
    char *raw = cli_format_list(format, arguments), *escaped = cli_escape(raw);
    free(raw);
    return escaped;
}

static void report(const char *label, bool shown, const char *format, va_list arguments) {
    char *text = format_escaped(format, arguments);
    if (*label && subject && !strstr(text, subject)) {
        char *whole = cli_format("%s: %s", subject, text);
        free(text);
        text = whole;
    }
    if (shown) {
        cli_progress_clear();
        fflush(stdout); /* keeps the order when both streams go to one place */
        fprintf(stderr, "%s: %s%s\n", cli_program, label, text);
        cli_show_output();
    }
    if (log_file)
        fprintf(log_file, "%s%s\n", label, text);
    free(text);
}

void cli_line(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = format_escaped(format, arguments);
    va_end(arguments);
    cli_progress_clear();
    puts(text);
    cli_show_output();
    free(text);
}

int cli_error(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report("error: ", true, format, arguments);
    va_end(arguments);
    return CLI_FAILED;
}

int cli_fail(const osn_error *error) {
    return cli_error("%s", error->message);
}

void cli_set_subject(const char *path) {
    free(subject);
    subject = path ? cli_escape(path) : NULL;
}

void cli_warning(const char *format, ...) {
    warning_count++;
    va_list arguments;
    va_start(arguments, format);
    report("warning: ", !errors_only, format, arguments);
    va_end(arguments);
}

void cli_note(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report("", !errors_only, format, arguments);
    va_end(arguments);
}

void cli_log(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report("", false, format, arguments);
    va_end(arguments);
}

void cli_start_warning_once(void) {
    while (said.count > 0)
        free(said.messages[--said.count]);
    said.enabled = true;
}

static bool is_repeat(const char *message) {
    if (!said.enabled)
        return false;
    for (size_t i = 0; i < said.count; i++)
        if (strcmp(said.messages[i], message) == 0)
            return true;
    if (said.count < CLI_COUNT(said.messages))
        said.messages[said.count++] = cli_format("%s", message);
    return false;
}

void cli_warn(void *user, const char *message) {
    (void)user;
    if (!is_repeat(message))
        cli_warning("%s", message);
}

size_t cli_warning_count(void) {
    return warning_count;
}

void cli_route_messages(FILE *log, bool quiet) {
    log_file = log;
    errors_only = quiet;
}

int cli_finish(int status) {
    cli_progress_clear();
    if (fflush(stdout) == 0 && !ferror(stdout))
        return status;
    cli_error("cannot write the results to stdout");
    return status == CLI_OK ? CLI_FAILED : status;
}
