#include "cli/command_table.h"

#include "cli/commands/commands.h"
#include "cli/completion.h"

#include <string.h>

#define POINT_TO_COMMAND(name) &name##_command,

const command *const command_table[] = {COMMANDS(POINT_TO_COMMAND) POINT_TO_COMMAND(completion) NULL};

const command *command_named(const char *name)
{
	const command *const *each = command_table;

	while (*each && strcmp((*each)->name, name) != 0) {
		each++;
	}
	return *each;
}
