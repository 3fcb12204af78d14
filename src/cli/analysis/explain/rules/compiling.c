#include "cli/analysis/explain/inquiry.h"

/* Loading a file from opcache takes a few microseconds. */
#define LEAST_NS_EACH 40000

static const threshold least = {0.2, MS(20)};

static void report_compiling(inquiry *asked, const group *whole)
{
	const fact_list *facts = &asked->shown->loaded.profile.facts;
	fact opcache;
	bool is_known = facts_find(facts, FACT_OPCACHE, &opcache),
		 is_on = is_known && slice_is(opcache.text, "on");
	const char *state = !is_known ? "off or cold" : is_on ? "cold" : "off";
	const char *advice = is_known && !facts_have(facts, FACT_REQUEST)
		? "Each command-line run compiles anew, unless opcache.enable_cli=1 and opcache.file_cache are set. "
		  "If "
		  "this is a web page, profile it under its server."
		: is_on || !is_known
		? "Profile a second request. If that compiles too, see that opcache is on, and raise "
		  "opcache.memory_consumption and opcache.max_accelerated_files."
		: "Load the opcache extension and set opcache.enable=1.";
	finding *found = inquiry_report(asked, whole,
		!is_known   ? "compiling"
			: is_on ? "opcache_cold"
					: "opcache_off",
		asked->shown->counts_calls ? formatted("Opcache is %s, and PHP compiled code %s", state,
										 inquiry_times(asked, whole->calls).bytes)
								   : formatted("Opcache is %s, and PHP compiled its code", state),
		advice);

	finding_set_evidence(found, formatted("%s", ""));
}

void rule_compiling(inquiry *asked)
{
	grouping grouped = grouping_none();

	EACH_SPOT(one, asked)
	{
		if (one->layer == LAYER_COMPILE) {
			grouping_add(&grouped, asked, one, NO_PLACE, 0, true);
		}
	}
	EACH_GROUP(whole, &grouped)
	{
		if (inquiry_weighs(asked, whole->time_ns, least) && whole->time_ns / LEAST_NS_EACH >= whole->calls) {
			report_compiling(asked, whole);
			/* So that a page gets the same other findings as with a warm cache. */
			asked->base_ns -= whole->time_ns;
		}
	}
	grouping_free(&grouped);
}
