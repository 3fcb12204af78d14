/* What `run` prints on stderr when the program has ended. */
#pragma once

#include "cli/analysis/explain/explanation.h"

/* `answer` may be NULL. */
void run_summary_print(view *shown, const explanation *answer, bool file_is_readable);
