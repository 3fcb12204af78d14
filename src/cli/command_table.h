/* Every command, for the help, for dispatch and for completion. */
#pragma once

#include "cli/support/options.h"

/* It ends with NULL. */
extern const command *const command_table[];

/* Or NULL. */
const command *command_named(const char *name);
