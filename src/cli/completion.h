/* Shell completion. Each shell's script only relays: it runs `php-profiler completion -- candidates WORD...`
 * with the words up to the cursor, so the answer comes from the tables of the tool that is installed.
 *
 * The answer's first line says what the shell should look for by itself: "files", "folders", "programs" or
 * "nothing". Each further line is a candidate, perhaps with a tab and a description. Those for `--name=value`
 * are values alone. */
#pragma once

#include "cli/support/options.h"

extern const command completion_command;
