/* Any other built-in that takes much of the time through one line. */
#include "cli/analysis/explain/inquiry.h"

#include "cli/analysis/loops.h"

#include <math.h>
#include <stdlib.h>

#define COPIERS " array_merge array_merge_recursive array_replace "

static const threshold least_in_loop = {0.15, MS(10)}, least_alone = {0.15, MS(20)};

/* The first row that fits counts. */
static const struct remedy {
	layer layer;
	bool needs_loop;
	/* Each between spaces, or NULL for all. */
	const char *names;
	/* NULL for that of any built-in. */
	const char *kind;
	const char *advice;
} remedies[] = {
	{LAYER_PHP, true, " in_array array_search array_keys ", NULL,
		"It reads the whole array each time. Make the values keys once, with array_flip(), and use isset()."},
	{LAYER_PHP, true, COPIERS, NULL,
		"It copies the whole array each time. Append with $all[] = $item, or merge once: "
		"array_merge(...$parts)."},
	{LAYER_PHP, true, " array_shift array_unshift array_splice array_slice ", NULL,
		"It moves the whole array each time. Keep an index, work at the array's end, or use SplQueue."},
	{LAYER_PHP, true,
		" array_unique array_diff array_intersect array_values array_column array_flip array_filter "
		"array_sum "
		"sort rsort asort arsort ksort usort uasort uksort ",
		NULL,
		"It goes through the whole array each time. Do that once, outside the loop, or look items up by "
		"key."},
	{LAYER_PHP, false, " password_hash password_verify hash_pbkdf2 crypt ", NULL,
		"It is slow by design. Call it no more often than you must, and lower its cost in tests."},
	{LAYER_PHP, false, " preg_match preg_match_all preg_replace preg_replace_callback preg_split ", NULL,
		"Look for backtracking in the pattern, anchor it, or rule most input out first with str_contains()."},
	{LAYER_PHP, true, NULL, NULL, "Move it out of the loop, remember its results, or give it less data."},
	{LAYER_PHP, false, NULL, NULL, "Cache its result, or give it less data."},
	{LAYER_SLEEP, false, NULL, "sleep",
		"Remove the pause, wait for the event itself, or move the work to a queue."},
	{LAYER_SQL, false, " __construct connect real_connect mysqli_connect mysqli_real_connect pg_connect ",
		"slow_connection",
		"Connect once and only when needed, by address, or use a persistent connection or a pool."},
	{LAYER_SQL, false, NULL, "slow_query",
		"Fetch fewer rows and columns, and commit less often. Look at the query's plan with EXPLAIN."},
	{LAYER_HTTP, false, NULL, "slow_http",
		"Cache the answer, or ask from a queue or after the response. Set a timeout."},
	{LAYER_CACHE, false, NULL, "slow_cache", "Ask for many keys at once, and keep values small."},
	{LAYER_PROCESS, false, NULL, "slow_process", "Cache its result, or run it from a queue."},
	{LAYER_FILES, false, " session_start ", "slow_io",
		"It waits for other requests of the same session. Call session_write_close() early in those."},
	{LAYER_FILES, false, " file_get_contents fopen file readfile copy ", "slow_io",
		"Read it once and keep the result. If it is a URL, profiler.details=urls shows which."},
	{LAYER_FILES, true, NULL, "slow_io",
		"Read and write in larger pieces, and remember what the disk has answered."},
	{LAYER_FILES, false, NULL, "slow_io",
		"See what is at the other end: a slow disk, a lock, a socket or a pipe."},
};

static const struct remedy *remedy_for(const inquiry *asked, const spot *chief, bool is_repeated)
{
	slice name = spot_parts(&asked->spots, chief).name;
	char *word = formatted(" %.*s ", (int) name.length, name.bytes);
	const struct remedy *row = remedies;

	while (row->layer != chief->layer || (row->needs_loop && !is_repeated) ||
		(row->names && !strstr(row->names, word))) {
		row++;
	}
	free(word);
	return row;
}

/* The function that stores each new copy also frees the old one, which takes about as long as making it. */
static void add_freeing(inquiry *asked, finding *found, const spot *chief)
{
	uint64_t left_ns = found->time_ns + found->time_ns / 2;

	EACH_SPOT(one, asked)
	{
		bool is_elsewhere = !asked->shown->counts_calls && one->line != chief->line;

		if (one->function == chief->caller && !is_elsewhere) {
			uint64_t part_ns = one->time_ns < left_ns ? one->time_ns : left_ns;

			one->time_ns -= part_ns;
			left_ns -= part_ns;
			found->time_ns += part_ns;
			found->after_response_ns += (uint64_t) (fmin(one->late_share, 1) * (double) part_ns);
		}
	}
}

static void judge(inquiry *asked, const group *whole)
{
	const spot *chief = whole->chief;
	bool counts = asked->shown->counts_calls,
		 is_repeated = inquiry_has_calls(asked, whole->calls, LOOP_LEAST_ROUNDS);

	if (!inquiry_weighs(asked, whole->time_ns, is_repeated ? least_in_loop : least_alone)) {
		return;
	}

	/* When sampling, the advice for a loop is the better guess. */
	const struct remedy *row = remedy_for(asked, chief, is_repeated || !counts);
	const spot *in_loop = spot_loop(&asked->spots, chief, chief->calls, LOOP_LEAST_ROUNDS);
	bool waits = chief->layer == LAYER_PHP && chief->wait_ns > chief->time_ns / 2;
	char *text = chief->layer == LAYER_SLEEP
		? formatted("The program slept%s%s", counts && whole->calls > 1 ? " " : "",
			  counts && whole->calls > 1 ? inquiry_times(asked, whole->calls).bytes : "")
		: is_repeated ? formatted("A built-in was called %s %s", inquiry_times(asked, whole->calls).bytes,
							in_loop ? "in a loop" : "from one line")
					  : formatted("A built-in %s", waits ? "waited for long" : "was slow");
	finding *found = inquiry_report(asked, whole,
		row->kind         ? row->kind
			: waits       ? "slow_io"
			: is_repeated ? "built_in_in_loop"
						  : "slow_built_in",
		text,
		waits ? "It waited for a server or a lock, or the machine was busy. Cache its result, or call it "
				"from a queue."
			  : row->advice);

	if (row->names && strcmp(row->names, COPIERS) == 0) {
		add_freeing(asked, found, chief);
	}
	if (in_loop && asked->spots.is_own[in_loop->caller] && in_loop->caller != whole->place.function) {
		finding_set_evidence(found,
			formatted("%s, from the loop at %s:%u", found->evidence,
				view_file(asked->shown, in_loop->caller).bytes, in_loop->line));
	}
}

void rule_built_in_calls(inquiry *asked)
{
	grouping grouped = grouping_none();

	EACH_SPOT(one, asked)
	{
		if (one->time_ns && one->role == ROLE_NONE && one->layer != LAYER_GC && one->layer != LAYER_COMPILE &&
			view_symbol(asked->shown, one->function)->kind == SYMBOL_BUILT_IN) {
			grouping_add(&grouped, asked, one, spot_place(&asked->spots, one), one->function, true);
		}
	}
	EACH_GROUP(whole, &grouped)
	{
		judge(asked, whole);
	}
	grouping_free(&grouped);
}
