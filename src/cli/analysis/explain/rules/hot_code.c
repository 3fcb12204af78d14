/* A function of the user's own that takes much of the time itself, or with the many small built-ins that it
 * calls. */
#include "cli/analysis/explain/inquiry.h"

static const threshold least = {0.2, MS(20)};

/* Only sampling sees lines. Returns 0 unless one has most of the time. */
static uint32_t hot_line_of(const inquiry *asked, const group *whole)
{
	call_graph lines;
	uint32_t hot = 0;

	call_graph_init(&lines, 1);
	EACH_MEMBER(one, asked, whole)
	{
		bool has_line = one->caller == SYMBOL_NONE || !asked->spots.is_own[one->function];
		uint32_t number = call_graph_add(&lines, 0, has_line ? one->line : 0);

		require_memory(number != CALL_GRAPH_NONE);
		if ((call_graph_edge(&lines, number)->costs[0] += one->time_ns) > whole->time_ns / 2) {
			hot = has_line ? one->line : 0;
		}
	}
	call_graph_free(&lines);
	return hot == whole->place.line ? 0 : hot;
}

static void judge(inquiry *asked, group *whole)
{
	uint32_t function = whole->place.function, line = hot_line_of(asked, whole);
	uint64_t built_ins_ns = 0;

	EACH_MEMBER(one, asked, whole)
	{
		built_ins_ns += one->function == function ? 0 : one->time_ns;
	}
	whole->calls = totals_function(&asked->shown->totals, function)->calls;
	whole->place.line = line ? line : whole->place.line;

	const char *with = built_ins_ns > whole->time_ns / 10 ? ", with the built-ins that it calls" : "";
	bool is_often = asked->shown->counts_calls && inquiry_has_calls(asked, whole->calls, 2);
	finding *found = inquiry_report(asked, whole, line ? "hot_line" : "hot_function",
		line ? formatted("One line takes most of a hot function's time")
			: is_often
			? formatted("A function that ran %s is hot%s", inquiry_times(asked, whole->calls).bytes, with)
			: formatted("A function is hot%s", with),
		is_often ? "Call it less often, or remember its results. Sampling (--mode sample) shows its "
				   "costliest lines."
			: asked->shown->counts_calls ? "Look for nested loops, and for work that a loop repeats. "
										   "Sampling (--mode sample) shows its costliest lines."
										 : "Look for nested loops, and for work that a loop repeats. "
										   "php-profiler source shows each line's cost.");

	found->culprit = function;
	finding_set_evidence(found, formatted("%s", view_name(asked->shown, function).bytes));
}

void rule_hot_code(inquiry *asked)
{
	const view *shown = asked->shown;
	grouping grouped = grouping_none();

	EACH_SPOT(one, asked)
	{
		uint32_t function =
			view_symbol(shown, one->function)->kind == SYMBOL_BUILT_IN ? one->caller : one->function;

		if (one->time_ns && one->layer == LAYER_PHP && function != SYMBOL_NONE &&
			asked->spots.is_own[function]) {
			grouping_add(&grouped, asked, one,
				(code_place){function, view_symbol(shown, function)->line, true, false}, 0, true);
		}
	}
	EACH_GROUP(whole, &grouped)
	{
		if (inquiry_weighs(asked, whole->time_ns, least)) {
			judge(asked, whole);
		}
	}
	grouping_free(&grouped);
}
