#include "cli/render/live/stacks.h"

#include "cli/render/profile_json.h"
#include "cli/support/terminal.h"
#include "cli/support/units.h"

#include <inttypes.h>

static void print_frame(const stack_frame *frame)
{
	(void) fputs("  ", stdout);
	terminal_text(stdout, slice_of(frame->name));
	if (frame->file[0]) {
		printf("  %s", terminal_faint(stdout));
		terminal_text(stdout, slice_of(frame->file));
		printf(":%u%s", frame->line, terminal_plain(stdout));
	}
	putchar('\n');
}

static void print_stack(const process_stack *stack)
{
	printf("%sProcess %u", terminal_bold(stdout), stack->pid);
	if (stack->problem) {
		printf("%s ", terminal_plain(stdout));
		terminal_text(stdout, slice_of(stack->problem));
		putchar('\n');
		return;
	}
	(void) fputs(": ", stdout);
	terminal_text(stdout, slice_of(stack->activity));
	(void) fputs(stack->name[0] ? " " : "", stdout);
	terminal_text(stdout, slice_of(stack->name));
	printf(", for %s%s\n", amount_format((double) stack->elapsed_ns, UNIT_NS).bytes, terminal_plain(stdout));
	for (uint32_t i = 0; i < stack->frames.count; i++) {
		print_frame(vector_at(&stack->frames, i));
	}
	if (stack->frames_left_out) {
		printf("  and %s%" PRIu64 " more\n", stack->may_have_more ? "at least " : "", stack->frames_left_out);
	}
}

void stacks_print(const process_stack *stacks, uint32_t count)
{
	for (uint32_t i = 0; i < count; i++) {
		(void) fputs(i ? "\n" : "", stdout);
		print_stack(&stacks[i]);
	}
}

static void add_stack(json *out, const process_stack *stack)
{
	json_text(out, "activity", stack->activity);
	json_text(out, "name", stack->name);
	json_number(out, "elapsed_ns", stack->elapsed_ns);
	json_open_array(out, "frames");
	for (uint32_t i = 0; i < stack->frames.count; i++) {
		const stack_frame *frame = vector_at(&stack->frames, i);

		json_open_row(out);
		json_text(out, "name", frame->name);
		if (frame->file[0]) {
			json_text(out, "file", frame->file);
			json_number(out, "line", frame->line);
		}
		json_close_object(out);
	}
	json_close_rows(out);
	json_number(out, "frames_left_out", stack->frames_left_out);
	json_bool(out, "may_have_more_frames", stack->may_have_more);
}

void stacks_print_json(const process_stack *stacks, uint32_t count)
{
	json *out = answer_open(NULL);

	json_open_array(out, "processes");
	for (uint32_t i = 0; i < count; i++) {
		json_open_row(out);
		json_number(out, "pid", stacks[i].pid);
		if (stacks[i].problem) {
			json_text(out, "problem", stacks[i].problem);
		} else {
			add_stack(out, &stacks[i]);
		}
		json_close_object(out);
	}
	json_close_rows(out);
	answer_close();
}
