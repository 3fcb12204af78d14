/* What `run` prints on stderr when the program has ended. */
#pragma once

#include "cli/analysis/view.h"

void run_summary_print(view *shown, bool file_is_readable);
