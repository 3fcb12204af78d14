/* The commands, in the order of the help. NAME_command is in this folder's NAME.c, which parses the command
 * line, calls an analysis and hands the answer to a renderer. */
#pragma once

#include "cli/files/open.h"
#include "cli/support/messages.h"

#include <stdlib.h>

#define COMMANDS(ROW) \
	ROW(run) \
	ROW(explain) \
	ROW(list) \
	ROW(serve) \
	ROW(stack) \
	ROW(attach) \
	ROW(top) \
	ROW(tree) \
	ROW(callers) \
	ROW(source) \
	ROW(heap) \
	ROW(diff) \
	ROW(check) \
	ROW(convert) \
	ROW(merge) \
	ROW(push) \
	ROW(html)

#define DECLARE_COMMAND(name) extern const command name##_command;

COMMANDS(DECLARE_COMMAND)
