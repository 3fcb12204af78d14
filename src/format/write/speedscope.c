#include "format/write/speedscope.h"

#include "base/escape.h"
#include "format/write/stack_walk.h"

#include <errno.h>

typedef struct writer {
	sink *out;
	const profile *source;
	/* By function: its index among the frames plus one, or 0. */
	uint32_t *frame_numbers;
	/* The functions, in the order of those indexes. */
	vector frames;
} writer;

static uint32_t frame_index(writer *w, uint32_t function)
{
	if (!w->frame_numbers[function]) {
		VECTOR_ITEMS(&w->frames, uint32_t)[w->frames.count++] = function;
		w->frame_numbers[function] = w->frames.count;
	}
	return w->frame_numbers[function] - 1;
}

/* Adds each stack's cost to `weights`. */
static void write_stacks(writer *w, uint32_t metric_index, vector *weights)
{
	stack_walk walk;

	for (stack_walk_start(&walk, w->source); !w->out->error && stack_walk_next(&walk);) {
		if (!walk.self[metric_index]) {
			continue;
		}
		sink_text(w->out, weights->count ? ",\n" : "\n");
		for (uint32_t i = 0; i < walk.frame_count; i++) {
			sink_text(w->out, i ? "," : "[");
			sink_number(w->out, frame_index(w, walk.frames[i].function));
		}
		sink_text(w->out, "]");
		if (!vector_append(weights, &walk.self[metric_index], 1)) {
			sink_fail(w->out, ENOMEM);
		}
	}
	stack_walk_end(&walk, w->out);
}

static void write_profile(writer *w, uint32_t metric_index)
{
	const char *name = w->source->metrics[metric_index].name;
	bool is_time = strcmp(name, METRIC_TIME) == 0;
	vector weights = VECTOR_OF(uint64_t);
	uint64_t sum = 0;

	sink_text(w->out, "{\"type\":\"sampled\",\"name\":");
	escape_to_json(w->out, slice_of(is_time ? "Time" : name));
	sink_text(w->out, ",\"unit\":\"");
	sink_text(w->out, is_time ? "nanoseconds" : strstr(name, "_(bytes)") ? "bytes" : "none");
	sink_text(w->out, "\",\"samples\":[");
	write_stacks(w, metric_index, &weights);
	sink_text(w->out, "],\n\"weights\":[");
	for (uint32_t i = 0; i < weights.count; i++) {
		uint64_t weight = VECTOR_ITEMS(&weights, uint64_t)[i] * (is_time ? METRIC_TIME_UNIT_NS : 1);

		sink_text(w->out, i ? "," : "");
		sink_number(w->out, weight);
		sum += weight;
	}
	sink_text(w->out, "],\n\"startValue\":0,\"endValue\":");
	sink_number(w->out, sum);
	sink_text(w->out, "}");
	vector_free(&weights);
}

static void write_frame(writer *w, uint32_t function)
{
	const function_symbol *symbol = stack_function_symbol(w->source, function);

	sink_text(w->out, "{\"name\":");
	escape_to_json(w->out, stack_function_name(w->source, function));
	if (symbol) {
		sink_text(w->out, ",\"file\":");
		escape_to_json(w->out, symbols_file_name(w->source->symbols, symbol->file));
		sink_text(w->out, ",\"line\":");
		sink_number(w->out, symbol->line);
	}
	sink_text(w->out, "}");
}

static void write_document(writer *w)
{
	/* speedscope knows its format by this address. */
	sink_text(w->out, "{\"$schema\":\"https://www.speedscope.app/file-format-schema.json\",\n\"exporter\":");
	escape_to_json(w->out, slice_of(w->source->creator));
	sink_text(w->out, ",\"name\":");
	escape_to_json(w->out, slice_of(w->source->command));
	sink_text(w->out, ",\"activeProfileIndex\":0,\n\"profiles\":[");
	for (uint32_t i = 0; i < w->source->metric_count; i++) {
		sink_text(w->out, i ? ",\n" : "\n");
		write_profile(w, i);
	}
	sink_text(w->out, "],\n\"shared\":{\"frames\":[");
	for (uint32_t i = 0; i < w->frames.count; i++) {
		sink_text(w->out, i ? ",\n" : "\n");
		write_frame(w, VECTOR_ITEMS(&w->frames, uint32_t)[i]);
	}
	sink_text(w->out, "]}}\n");
}

void speedscope_write(sink *out, const profile *source)
{
	vector frame_numbers = VECTOR_OF(uint32_t);
	writer w = {
		.out = out,
		.source = source,
		.frame_numbers = vector_extend_zeroed(&frame_numbers, stack_function_count(source)),
		.frames = VECTOR_OF(uint32_t),
	};

	if (w.frame_numbers && vector_reserve(&w.frames, stack_function_count(source))) {
		write_document(&w);
	} else {
		sink_fail(out, ENOMEM);
	}
	vector_free(&frame_numbers);
	vector_free(&w.frames);
}
