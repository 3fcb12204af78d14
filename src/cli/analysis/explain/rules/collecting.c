#include "cli/analysis/explain/inquiry.h"

static const threshold least = {0.1, MS(10)};

void rule_collecting(inquiry *asked)
{
	grouping grouped = grouping_none();
	uint64_t runs = 0, requests = 0;

	EACH_SPOT(one, asked)
	{
		if (one->layer == LAYER_GC) {
			grouping_add(&grouped, asked, one, NO_PLACE, 0, true);
			*(view_symbol(asked->shown, one->function)->kind == SYMBOL_GC ? &runs : &requests) += one->calls;
		}
	}
	EACH_GROUP(whole, &grouped)
	{
		if (inquiry_weighs(asked, whole->time_ns, least)) {
			whole->place = inquiry_main_place(asked, whole);
			/* A run that the program asks for has both frames. */
			whole->calls = runs ? runs : requests;

			finding *found = inquiry_report(asked, whole, "garbage_collection",
				asked->shown->counts_calls
					? formatted("The garbage collector ran %s", inquiry_times(asked, whole->calls).bytes)
					: formatted("The garbage collector ran for long"),
				2 * requests > runs
					? "Call gc_collect_cycles() less often: each run walks all the objects that it can reach."
					: "Hold fewer objects at a time, or avoid cycles among them. If they are all still "
					  "needed, put gc_disable() and gc_enable() around this work.");
			finding_set_evidence(found, formatted("%s", ""));
		}
	}
	grouping_free(&grouped);
}
