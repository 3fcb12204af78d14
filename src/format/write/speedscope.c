/* Writes speedscope's JSON, with one profile per metric. */
#include "format/formats.h"

#include "base/json.h"
#include "format/metric_names.h"
#include "format/write/stack_walk.h"

#include <errno.h>

typedef struct writer {
	json out;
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

/* Adds each stack's weight to `weights`, and returns their sum. */
static uint64_t write_stacks(writer *w, uint32_t metric_index, vector *weights)
{
	uint64_t sum = 0;
	stack_walk walk;

	json_open_array(&w->out, "samples");
	for (stack_walk_start(&walk, w->source); !w->out.out->error && stack_walk_next(&walk);) {
		uint64_t weight = walk.self[metric_index] * metric_factor(&w->source->metrics[metric_index]);

		if (!weight) {
			continue;
		}
		json_break(&w->out);
		json_open_array(&w->out, NULL);
		for (uint32_t i = 0; i < walk.frame_count; i++) {
			json_number(&w->out, NULL, frame_index(w, walk.frames[i].function));
		}
		json_close_array(&w->out);
		if (!vector_append(weights, &weight, 1)) {
			sink_fail(w->out.out, ENOMEM);
		}
		sum += weight;
	}
	stack_walk_end(&walk, w->out.out);
	json_close_array(&w->out);
	return sum;
}

static void write_profile(writer *w, uint32_t metric_index)
{
	const metric *measured = &w->source->metrics[metric_index];
	vector weights = VECTOR_OF(uint64_t);

	json_break(&w->out);
	json_open_object(&w->out, NULL);
	json_text(&w->out, "type", "sampled");
	json_text(&w->out, "name", measured->unit == UNIT_NS ? "Time" : metric_event(measured));
	json_text(&w->out, "unit", measured->unit == UNIT_COUNT ? "none" : metric_pprof_unit(measured));

	uint64_t sum = write_stacks(w, metric_index, &weights);
	json_break(&w->out);
	json_numbers(&w->out, "weights", VECTOR_ITEMS(&weights, uint64_t), weights.count);
	json_break(&w->out);
	json_number(&w->out, "startValue", 0);
	json_number(&w->out, "endValue", sum);
	json_close_object(&w->out);
	vector_free(&weights);
}

static void write_frame(writer *w, uint32_t function)
{
	const function_symbol *symbol = stack_function_symbol(w->source, function);

	json_break(&w->out);
	json_open_object(&w->out, NULL);
	json_string(&w->out, "name", stack_function_name(w->source, function));
	if (symbol) {
		json_string(&w->out, "file", symbols_file_name(w->source->symbols, symbol->file));
		json_number(&w->out, "line", symbol->line);
	}
	json_close_object(&w->out);
}

static void write_document(writer *w)
{
	json_open_object(&w->out, NULL);
	/* speedscope knows its format by this address. */
	json_text(&w->out, "$schema", "https://www.speedscope.app/file-format-schema.json");
	json_break(&w->out);
	json_text(&w->out, "exporter", w->source->creator);
	json_text(&w->out, "name", w->source->command);
	json_number(&w->out, "activeProfileIndex", 0);
	json_break(&w->out);
	json_open_array(&w->out, "profiles");
	for (uint32_t i = 0; i < w->source->metric_count; i++) {
		write_profile(w, i);
	}
	json_close_array(&w->out);
	json_break(&w->out);
	json_open_object(&w->out, "shared");
	json_open_array(&w->out, "frames");
	for (uint32_t i = 0; i < w->frames.count; i++) {
		write_frame(w, VECTOR_ITEMS(&w->frames, uint32_t)[i]);
	}
	json_close_array(&w->out);
	json_close_object(&w->out);
	json_close_object(&w->out);
	sink_text(w->out.out, "\n");
}

void speedscope_write(sink *out, const profile *source)
{
	vector frame_numbers = VECTOR_OF(uint32_t);
	writer w = {
		.out = {.out = out},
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
