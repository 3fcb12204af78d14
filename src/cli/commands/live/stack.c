#include "cli/commands/commands.h"

#include "cli/launch/live/reach.h"
#include "cli/render/live/stacks.h"
#include "os/clock.h"

/* For being let in, and then again for the answer. A process that is well takes some milliseconds. */
#define PATIENCE_NS 900000000

static process_stack receive_stack(live_process *process, uint64_t deadline_ns)
{
	process_stack stack = {.pid = process->pid, .frames = VECTOR_OF(stack_frame)};
	channel_message message;

	while (reach_receive(process, &message, deadline_ns)) {
		const char *const *fields = message.fields;

		if (strcmp(fields[0], SAY_ACTIVITY) == 0 && !stack.activity) {
			stack.activity = formatted("%s", fields[1]);
			stack.name = formatted("%s", fields[2]);
			stack.elapsed_ns = strtoull(fields[3], NULL, 10);
		} else if (strcmp(fields[0], SAY_FRAME) == 0) {
			list_add(&stack.frames,
				&(stack_frame){formatted("%s", fields[1]), formatted("%s", fields[2]),
					(uint32_t) strtoul(fields[3], NULL, 10)});
		} else if (strcmp(fields[0], SAY_DONE) == 0 && stack.activity) {
			stack.frames_left_out = strtoull(fields[1], NULL, 10);
			stack.may_have_more = strcmp(fields[2], OR_MORE) == 0;
			reach_close(process);
			return stack;
		}
	}
	reach_give_up(process);
	stack.problem = formatted("%s", process->problem);
	return stack;
}

/* All are asked before any is heard, so that they answer at the same time. */
static process_stack *collect(live_process *processes, uint32_t count)
{
	process_stack *stacks = new_array(count, sizeof(*stacks));
	uint64_t deadline_ns = clock_monotonic_ns() + PATIENCE_NS;

	for (uint32_t i = 0; i < count; i++) {
		reach_ask(&processes[i], (const char *const[]){ASK_STACK, NULL}, -1, deadline_ns);
	}
	deadline_ns = clock_monotonic_ns() + PATIENCE_NS;
	for (uint32_t i = 0; i < count; i++) {
		stacks[i] = receive_stack(&processes[i], deadline_ns);
	}
	return stacks;
}

static void free_stack(process_stack *stack)
{
	for (uint32_t i = 0; i < stack->frames.count; i++) {
		free(VECTOR_ITEMS(&stack->frames, stack_frame)[i].name);
		free(VECTOR_ITEMS(&stack->frames, stack_frame)[i].file);
	}
	vector_free(&stack->frames);
	free(stack->problem);
	free(stack->activity);
	free(stack->name);
}

/* The process itself, or else its workers. */
static vector open_processes(uint32_t pid)
{
	vector processes = VECTOR_OF(live_process), workers = VECTOR_OF(uint32_t);
	live_process opened;

	if (!reach_open(&opened, pid) && opened.is_deaf) {
		workers = reach_workers(pid);
	}
	if (!workers.count) {
		list_add(&processes, &opened);
	}
	for (uint32_t i = 0; i < workers.count; i++) {
		if (!reach_open(&opened, VECTOR_ITEMS(&workers, uint32_t)[i]) && opened.is_deaf) {
			text_copy(opened.problem, sizeof(opened.problem),
				"does not listen; a worker does from its first request");
		}
		list_add(&processes, &opened);
	}
	vector_free(&workers);
	return processes;
}

static int run(const options *given)
{
	vector processes = open_processes(reach_parse_pid(given->operands, given->operand_count, "stack"));
	process_stack *stacks = collect(VECTOR_ITEMS(&processes, live_process), processes.count);
	bool any_answered = false;

	for (uint32_t i = 0; i < processes.count; i++) {
		any_answered |= !stacks[i].problem;
	}
	if (any_answered) {
		(given->json ? stacks_print_json : stacks_print)(stacks, processes.count);
	}
	for (uint32_t i = 0; i < processes.count; i++) {
		if (!any_answered) {
			report("process %u %s", stacks[i].pid, stacks[i].problem);
		}
		free_stack(&stacks[i]);
	}
	free(stacks);
	vector_free(&processes);
	return any_answered ? EXIT_SUCCESS : EXIT_TROUBLE;
}

const command stack_command = {
	.name = "stack",
	.operands = "PID",
	.summary = "Shows what a running PHP is doing, or each worker of a server.",
	.details = "The process needs profiler.control=1. A call that it is blocked in is not disturbed.\n\n"
			   "  php-profiler stack 4711\n"
			   "  php-profiler stack --json $(cat /run/php/php8.2-fpm.pid)\n",
	.takes = TAKES_JSON,
	.run = run,
};
