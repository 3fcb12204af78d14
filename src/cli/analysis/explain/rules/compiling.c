#include "cli/analysis/explain/inquiry.h"

#include "cli/analysis/explain/autoloaders.h"

#include <stdlib.h>

/* Loading a file from opcache takes a few microseconds. */
#define LEAST_NS_EACH 40000
/* There the autoloader's own work counts too. */
#define LEAST_NS_EACH_IN_XDEBUG 250000

static const threshold least = {0.2, MS(20)}, least_in_xdebug = {0.4, MS(20)};

static void report_compiling(inquiry *asked, const group *whole, bool is_guess)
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
		is_guess                         ? formatted("Opcache is %s%s, and PHP spent long loading its code",
                       is_known && !is_on ? "" : "probably ", state)
			: asked->shown->counts_calls ? formatted("Opcache is %s, and PHP compiled code %s", state,
											   inquiry_times(asked, whole->calls).bytes)
										 : formatted("Opcache is %s, and PHP compiled its code", state),
		advice);

	finding_set_evidence(found, formatted("%s", ""));
}

/* Samples and Xdebug's files have no frame for compiling. It falls to the code that includes a file, which in
 * a library does little else. */
static void group_loaders(inquiry *asked, grouping *grouped)
{
	const view *shown = asked->shown;
	bool *loads = new_array(shown->totals.functions.count, sizeof(*loads));

	for (uint32_t function = 0; function < shown->totals.functions.count; function++) {
		loads[function] = view_has(shown, function) && !asked->spots.is_own[function] &&
			!view_is_internal(shown, function) &&
			(view_symbol(shown, function)->kind == SYMBOL_INCLUDE || function_is_autoloader(shown, function));
	}
	EACH_SPOT(one, asked)
	{
		if (loads[one->function]) {
			group *whole = grouping_add(grouped, asked, one, NO_PLACE, 0, false);

			whole->calls += shown->counts_calls && view_symbol(shown, one->function)->kind == SYMBOL_INCLUDE
				? one->calls
				: 0;
		}
	}
	free(loads);
}

void rule_compiling(inquiry *asked)
{
	grouping grouped = grouping_none();
	bool is_guess = !asked->shown->counts_calls || asked->is_xdebugs;

	if (is_guess) {
		group_loaders(asked, &grouped);
	}
	EACH_SPOT(one, asked)
	{
		if (one->layer == LAYER_COMPILE) {
			grouping_add(&grouped, asked, one, NO_PLACE, 0, true);
		}
	}
	EACH_GROUP(whole, &grouped)
	{
		if (inquiry_weighs(asked, whole->time_ns, asked->is_xdebugs ? least_in_xdebug : least) &&
			whole->time_ns / (asked->is_xdebugs ? LEAST_NS_EACH_IN_XDEBUG : LEAST_NS_EACH) >= whole->calls) {
			report_compiling(asked, whole, is_guess);
			/* So that a page gets the same other findings as with a warm cache. */
			asked->base_ns -= whole->time_ns;
		}
	}
	grouping_free(&grouped);
}
