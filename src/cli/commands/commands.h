/* One file in this folder for each. */
#pragma once

#include "cli/support/options.h"

extern const command run_command;
extern const command top_command;
extern const command tree_command;
extern const command callers_command;
extern const command source_command;
extern const command diff_command;
extern const command check_command;
extern const command convert_command;
extern const command merge_command;
extern const command html_command;
