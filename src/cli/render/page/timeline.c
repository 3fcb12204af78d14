/* When the calls took place. Times are in the units of the first metric's costs. */
#include "cli/render/page/data.h"
#include "cli/support/messages.h"

static uint64_t cost_at(const timeline *run, uint64_t time)
{
	return timeline_ns(run, time) / METRIC_TIME_UNIT_NS;
}

/* One list, with each start as the step from the last, which keeps the numbers short. */
static void write_calls(const timeline *run, const uint32_t *page_nodes, json *out)
{
	vector order = VECTOR_OF(uint32_t);
	uint64_t latest = 0;

	require_memory(timeline_order_by_start(run, &order));
	json_open_array(out, "calls");
	for (uint32_t i = 0; i < order.count; i++) {
		const timeline_call *call = timeline_at(run, VECTOR_ITEMS(&order, uint32_t)[i]);
		uint64_t start = cost_at(run, call->start), end = cost_at(run, call->end);
		uint64_t step = start > latest ? start - latest : 0;

		latest += step;
		json_number(out, NULL, page_nodes[call->node]);
		json_number(out, NULL, step);
		json_number(out, NULL, end > latest ? end - latest : 0);
	}
	json_close_array(out);
	vector_free(&order);
}

void page_timeline_write(const timeline *run, const uint32_t *page_nodes, json *out)
{
	json_open_object(out, "timeline");
	json_number(out, "end", cost_at(run, run->end));
	if (run->responded_at != TIMELINE_NEVER) {
		json_number(out, "respondedAt", cost_at(run, run->responded_at));
	}
	json_open_array(out, "leastDurations");
	for (timeline_group group = 0; group < TIMELINE_GROUP_COUNT; group++) {
		uint64_t least = cost_at(run, run->least_durations[group]);

		json_number(out, NULL, least ? least : run->least_durations[group] != 0);
	}
	json_close_array(out);
	json_numbers(out, "memory", VECTOR_ITEMS(&run->memory, uint64_t), run->memory.count);
	json_real(
		out, "memoryStep", (double) (UINT64_C(1) << run->memory_shift) * run->unit_ns / METRIC_TIME_UNIT_NS);
	write_calls(run, page_nodes, out);
	json_close_object(out);
}
