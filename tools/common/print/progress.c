#include "common/print/progress.h"

#include <stdatomic.h>
#include <stdio.h>

static const double FIRST_DELAY = 0.3, REDRAW_DELAY = 0.1;

static atomic_int shown_width;
static double next_draw;

void cli_progress_clear(void) {
    int width = atomic_exchange(&shown_width, 0);
    if (width > 0) {
        fprintf(stderr, "\r%*s\r", width, "");
        cli_show_output();
    }
}

bool cli_progress(void *label, size_t done, size_t total) {
    double now = cli_seconds();
    if (next_draw == 0)
        next_draw = now + FIRST_DELAY;
    if (done >= total) {
        cli_progress_clear();
    } else if (now >= next_draw) {
        next_draw = now + REDRAW_DELAY;
        cli_progress_clear();
        if (cli_stderr_is_terminal())
            shown_width = fprintf(stderr, "%s: %.0f%%", (const char *)label,
                                  100.0 * (double)done / (double)total);
        cli_show_output();
    }
    return true;
}
