#include "model/animation/animation.h"

#include <string.h>

static size_t find(const osn_journal *journal, const osn_animation *animation) {
    size_t index = 0;
    while (index < journal->edited_count && journal->edited[index] != animation)
        index++;
    return index;
}

void osn_journal_add(osn_journal *journal, osn_animation *animation) {
    if (!journal->complete || find(journal, animation) < journal->edited_count)
        return;
    journal->complete = journal->edited_count < OSN_JOURNAL_ENTRIES;
    if (journal->complete)
        journal->edited[journal->edited_count++] = animation;
}

void osn_journal_remove(osn_journal *journal, const osn_animation *animation) {
    size_t index = find(journal, animation);
    if (index < journal->edited_count)
        memmove(&journal->edited[index], &journal->edited[index + 1],
                (--journal->edited_count - index) * sizeof(osn_animation *));
    if (!journal->complete || !animation->clip_id)
        return;
    journal->complete = journal->removed_count < OSN_JOURNAL_ENTRIES;
    if (journal->complete)
        journal->removed[journal->removed_count++] = animation->clip_id - 1;
}
