/* A line of the user's own that makes a library work hard. */
#include "cli/analysis/explain/inquiry.h"

#include "cli/analysis/loops.h"

#include <stdlib.h>

#define ADVICE_FOR_LOOP \
	"Move the call out of the loop, or remember its results. php-profiler tree shows what it does."

static const threshold least_in_loop = {0.25, MS(20)}, least_alone = {0.4, MS(100)};

static bool calls_library(const inquiry *asked, const spot *one)
{
	symbol_kind kind = view_symbol(asked->shown, one->function)->kind;

	return one->caller != SYMBOL_NONE && asked->spots.is_own[one->caller] &&
		!asked->spots.is_own[one->function] &&
		(kind == SYMBOL_FUNCTION || kind == SYMBOL_CLOSURE || kind == SYMBOL_PACKAGE);
}

static finding *report_call(inquiry *asked, const group *whole, bool is_repeated)
{
	return inquiry_report(asked, whole, "hot_line",
		is_repeated ? formatted("One line called a library %s", inquiry_times(asked, whole->calls).bytes)
					: formatted("One line keeps a library busy"),
		is_repeated ? ADVICE_FOR_LOOP
					: "Cache its result, or give it less data. php-profiler tree shows what it does.");
}

/* By node: whether the user's code runs beneath it. Such a call hands control to a framework. */
static bool *find_frameworks(const inquiry *asked)
{
	bool *calls_back = new_array(asked->spots.count, sizeof(*calls_back));

	for (uint32_t i = asked->spots.count; i-- > 1;) {
		const spot *one = &asked->spots.items[i];

		calls_back[spot_frame(&asked->spots, one)] |= calls_back[i] || asked->spots.is_own[one->function];
	}
	return calls_back;
}

static void find_on_paths(inquiry *asked)
{
	grouping grouped = grouping_none();
	bool *calls_back = find_frameworks(asked);

	EACH_SPOT(one, asked)
	{
		const spot *entry = &asked->spots.items[one->entry];

		if (one->layer == LAYER_PHP && !asked->spots.is_own[one->function] && calls_library(asked, entry)) {
			grouping_add(
				&grouped, asked, one, spot_call_place(&asked->spots, entry), entry->function, one == entry);
		}
	}
	EACH_GROUP(whole, &grouped)
	{
		bool is_repeated =
			asked->shown->counts_calls && inquiry_has_calls(asked, whole->calls, LOOP_LEAST_ROUNDS);

		if (whole->chief &&
			inquiry_weighs(asked, whole->time_ns, is_repeated ? least_in_loop : least_alone) &&
			(is_repeated || !calls_back[spot_number(&asked->spots, whole->chief)])) {
			report_call(asked, whole, is_repeated);
		}
	}
	grouping_free(&grouped);
	free(calls_back);
}

/* Without paths, all that is not a library's unclaimed work may lie beneath the call. The rest is sure to be.
 */
static void find_by_costs(inquiry *asked)
{
	uint64_t other_ns = asked->answer->total_ns, most_ns = 0;
	const spot *costliest = NULL;

	EACH_SPOT(one, asked)
	{
		other_ns -= inquiry_is_library_work(asked, one) ? one->time_ns : 0;
		if (calls_library(asked, one) && inquiry_has_calls(asked, one->calls, LOOP_LEAST_ROUNDS) &&
			spot_edge_ns(&asked->spots, one) > most_ns) {
			most_ns = spot_edge_ns(&asked->spots, one);
			costliest = one;
		}
	}
	if (most_ns > other_ns && inquiry_weighs(asked, most_ns - other_ns, least_in_loop)) {
		group whole = {.place = spot_call_place(&asked->spots, costliest),
			.calls = costliest->calls,
			.chief = costliest};

		report_call(asked, &whole, true)->time_ns =
			inquiry_take(asked, most_ns - other_ns, inquiry_is_library_work);
	}
}

void rule_library_calls(inquiry *asked)
{
	(asked->spots.has_paths ? find_on_paths : find_by_costs)(asked);
}
