/* An autoloader that asks the disk where each class is. */
#include "cli/analysis/explain/inquiry.h"

#include "cli/analysis/explain/autoloaders.h"

#include <stdlib.h>

#define LEAST_CHECKS 100

static const threshold least = {0.1, MS(5)};

static bool is_check(const inquiry *asked, const spot *one)
{
	static const char *const names[] = {"file_exists", "is_file", "is_readable", "is_dir", "realpath", "glob",
		"scandir", "stream_resolve_include_path"};
	symbol_parts parts = spot_parts(&asked->spots, one);

	for (size_t i = 0; i < sizeof(names) / sizeof(*names); i++) {
		if (slice_is(parts.name, names[i])) {
			return true;
		}
	}
	/* The iterators over folders. */
	return parts.class_name.length;
}

void rule_autoloading(inquiry *asked)
{
	const view *shown = asked->shown;
	enum {
		UNKNOWN,
		LOADER,
		OTHER
	} *callers = new_array(shown->totals.functions.count, sizeof(*callers));
	grouping grouped = grouping_none();

	EACH_SPOT(one, asked)
	{
		if (one->layer == LAYER_FILES && one->caller != SYMBOL_NONE && is_check(asked, one)) {
			if (callers[one->caller] == UNKNOWN) {
				callers[one->caller] = function_is_autoloader(shown, one->caller) ? LOADER : OTHER;
			}
			if (callers[one->caller] == LOADER) {
				grouping_add(&grouped, asked, one, NO_PLACE, 0, true);
			}
		}
	}
	EACH_GROUP(whole, &grouped)
	{
		if (inquiry_weighs(asked, whole->time_ns, least) &&
			(!shown->counts_calls || inquiry_has_calls(asked, whole->calls, LEAST_CHECKS))) {
			/* The line that first needs a class is not to blame. */
			whole->place = spot_call_place(&asked->spots, whole->chief);
			inquiry_report(asked, whole, "autoloader",
				shown->counts_calls ? formatted("An autoloader searched the disk %s",
										  inquiry_times(asked, whole->calls).bytes)
									: formatted("An autoloader searched the disk"),
				"Give it a map of the classes. For Composer: composer dump-autoload "
				"--classmap-authoritative.");
		}
	}
	grouping_free(&grouped);
	free(callers);
}
