/* Writes the first metric as folded stacks, the input of flame graph tools. */
#include "format/formats.h"

#include "base/escape.h"
#include "format/write/stack_walk.h"

static void write_stack(sink *out, const profile *source, const stack_walk *walk)
{
	for (uint32_t i = 0; i < walk->frame_count; i++) {
		slice name = stack_function_name(source, walk->frames[i].function);

		escape_to_sink(out, name.length ? name : slice_of("unknown"), ";");
		sink_text(out, i + 1 < walk->frame_count ? ";" : " ");
	}
	sink_number(out, walk->self[0]);
	sink_text(out, "\n");
}

void folded_write(sink *out, const profile *source)
{
	stack_walk walk;
	bool is_first = true;

	for (stack_walk_start(&walk, source); !out->error && stack_walk_next(&walk); is_first = false) {
		/* The root's line is always there: an empty file has no format. */
		if (walk.self[0] || is_first) {
			write_stack(out, source, &walk);
		}
	}
	stack_walk_end(&walk, out);
}
