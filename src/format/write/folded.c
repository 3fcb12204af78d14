/* Writes the first metric as folded stacks, the input of flame graph tools. */
#include "format/formats.h"

#include "base/escape.h"
#include "format/folded_dialect.h"
#include "format/metric_names.h"
#include "format/notes.h"
#include "format/write/stack_walk.h"

static void write_frame(sink *out, slice name)
{
	escape_to_sink(out, name.length ? name : slice_of("unknown"), FOLDED_RESERVED);
}

static void write_metric(sink *out, const profile *source)
{
	char buffer[NOTE_BYTES];
	fact known;

	write_frame(out, stack_function_name(source, profile_root(source)));
	sink_text(out, ";" FOLDED_METRIC);
	write_frame(out, slice_of(metric_event(&source->metrics[0])));
	for (fact_kind kind = FACT_SAMPLES; kind <= FACT_INTERVAL_BYTES; kind++) {
		if (facts_find(&source->facts, kind, &known)) {
			note words = note_of(&known, buffer);

			sink_text(out, "};{");
			write_frame(out, words.name);
			sink_text(out, ": ");
			write_frame(out, words.value);
		}
	}
	sink_text(out, "} 0\n");
}

static void write_stack(sink *out, const profile *source, const stack_walk *walk)
{
	for (uint32_t i = 0; i < walk->frame_count; i++) {
		write_frame(out, stack_function_name(source, walk->frames[i].function));
		sink_text(out, i + 1 < walk->frame_count ? ";" : " ");
	}
	sink_number(out, walk->self[0]);
	sink_text(out, "\n");
}

void folded_write(sink *out, const profile *source)
{
	stack_walk walk;
	bool is_first = true;

	if (source->metrics[0].kind != METRIC_SAMPLES) {
		write_metric(out, source);
	}
	for (stack_walk_start(&walk, source); !out->error && stack_walk_next(&walk); is_first = false) {
		/* The root's line is always there: an empty file has no format. */
		if (walk.self[0] || is_first) {
			write_stack(out, source, &walk);
		}
	}
	stack_walk_end(&walk, out);
}
