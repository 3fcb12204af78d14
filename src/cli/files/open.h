/* Reads the profiles that a command is given. Each fails with a message. */
#pragma once

#include "cli/analysis/view.h"
#include "cli/support/options.h"

/* "-" is stdin; for other paths see ids_resolve() and profile_files_choose(). Applies --metric and the
 * filters. */
void view_open(view *shown, const char *path, const options *given);

/* For a command that takes a NAME and then perhaps a FILE. Fails if they seem to be swapped. */
void view_open_after_name(view *shown, const options *given);

/* Fails, and suggests names like it. */
_Noreturn void view_fail_unmatched(const view *shown, const char *pattern);

/* Fails unless both have the same metrics in the same order. CPU time against wall time gets only a warning
 * if it `tolerates_clocks`. If only one has processor time and waiting, it loses them. */
void view_require_same_metrics(view *first, view *other, bool tolerates_clocks);
