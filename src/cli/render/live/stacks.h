/* Prints what running processes are doing. */
#pragma once

#include "base/vector.h"

typedef struct stack_frame {
	char *name;
	/* Empty and 0 for a built-in. */
	char *file;
	uint32_t line;
} stack_frame;

typedef struct process_stack {
	uint32_t pid;
	/* Unless NULL, why there is none of the rest: what follows "process N" in a sentence. */
	char *problem;
	/* "idle", "script", "request" or "job". */
	char *activity;
	char *name;
	uint64_t elapsed_ns;
	/* Innermost first. */
	vector frames;
	uint64_t frames_left_out;
	/* Whether the process stopped counting them. */
	bool may_have_more;
} process_stack;

void stacks_print(const process_stack *stacks, uint32_t count);
void stacks_print_json(const process_stack *stacks, uint32_t count);
