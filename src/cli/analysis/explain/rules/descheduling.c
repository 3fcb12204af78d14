/* PHP code waits for nothing, so what it spends off the processor was the machine's doing. */
#include "cli/analysis/explain/inquiry.h"

static const threshold least = {0.5, MS(20)}, least_to_mention = {0.2, MS(10)};

static bool only_computes(const inquiry *asked, const spot *one)
{
	return one->layer == LAYER_PHP || one->layer == LAYER_COMPILE || one->layer == LAYER_GC;
}

static bool is_built_in(const inquiry *asked, const spot *one)
{
	return view_symbol(asked->shown, one->function)->kind == SYMBOL_BUILT_IN;
}

/* That time is left out of all other findings, even if it is too little for one of its own. */
static uint64_t take_waiting(inquiry *asked, uint64_t *late_ns)
{
	uint64_t code_ns = 0, code_wait_ns = 0, taken_ns = 0;

	EACH_SPOT(one, asked)
	{
		if (only_computes(asked, one) && !is_built_in(asked, one)) {
			code_ns += one->time_ns;
			code_wait_ns += one->wait_ns;
		}
	}
	EACH_SPOT(one, asked)
	{
		uint64_t wait_ns = one->wait_ns < one->time_ns ? one->wait_ns : one->time_ns;
		/* An extension that we do not know may well talk to a server. */
		bool waits_by_nature =
			is_built_in(asked, one) && code_wait_ns <= code_ns / 10 && wait_ns >= one->time_ns / 10 * 9;

		if (only_computes(asked, one) && !waits_by_nature) {
			one->time_ns -= wait_ns;
			one->wait_ns = 0;
			taken_ns += wait_ns;
			*late_ns += (uint64_t) ((one->late_share < 1 ? one->late_share : 1) * (double) wait_ns);
		}
	}
	return taken_ns;
}

/* With only the run's total, it is what remains if all that can wait did nothing else. */
static uint64_t take_unexplained(inquiry *asked)
{
	uint64_t explained_ns = asked->answer->cpu_ns;

	EACH_SPOT(one, asked)
	{
		explained_ns += only_computes(asked, one) && !is_built_in(asked, one) ? 0 : one->time_ns;
	}
	return asked->answer->has_cpu && explained_ns < asked->answer->wall_ns
		? inquiry_take(asked, asked->answer->wall_ns - explained_ns, only_computes)
		: 0;
}

void rule_descheduling(inquiry *asked)
{
	uint64_t late_ns = 0;
	uint64_t lost_ns = profile_find_metric(&asked->shown->loaded.profile, METRIC_OFF_CPU) >= 0
		? take_waiting(asked, &late_ns)
		: take_unexplained(asked);

	if (inquiry_weighs(asked, lost_ns, least)) {
		finding *found = inquiry_report(asked, &(group){.place = NO_PLACE}, "descheduled",
			formatted("PHP code was kept off the processor, so do not trust these times"),
			"The machine was busy or swapping, or a container's CPU limit was reached. Profile again when it "
			"is "
			"quiet, or go by --metric cpu.");

		found->time_ns = lost_ns;
		found->after_response_ns = late_ns;
	} else if (inquiry_weighs(asked, lost_ns, least_to_mention)) {
		static const char *const caveat =
			"The machine was busy. The layers include PHP's wait for a processor, and findings do not.";

		list_add(&asked->answer->caveats, &caveat);
	}
	asked->base_ns -= lost_ns;
}
