#include "cli/render/heap/answer.h"

#include "cli/support/terminal.h"
#include "cli/support/units.h"

#include <stdlib.h>

#define NAME_COLUMN 22
#define DETAIL_COLUMN (NAME_COLUMN + 19)
#define MOST_DETAILS 3

static amount_text amount(int64_t value, unit kind, bool is_growth)
{
	amount_text plain = amount_format((double) value, kind), result;

	(void) snprintf(
		result.bytes, sizeof(result.bytes), "%s%.30s", is_growth && value > 0 ? "+" : "", plain.bytes);
	return result;
}

static double percent(int64_t part, int64_t whole)
{
	return whole > 0 ? 100 * (double) part / (double) whole : 0;
}

static void print_total(
	const heap_holdings *holdings, const char *meaning, int64_t bytes, int64_t before_bytes)
{
	int64_t used_bytes = holdings->summary.totals[HEAP_USED];

	if (holdings->compares) {
		printf("%10s %10s %10s   %s\n", amount(before_bytes, UNIT_BYTES, false).bytes,
			amount(bytes, UNIT_BYTES, false).bytes, amount(bytes - before_bytes, UNIT_BYTES, true).bytes,
			meaning);
	} else if (used_bytes) {
		printf("%10s %7.1f%%   %s\n", amount(bytes, UNIT_BYTES, false).bytes, percent(bytes, used_bytes),
			meaning);
	} else {
		printf("%10s %8s   %s\n", amount(bytes, UNIT_BYTES, false).bytes, "", meaning);
	}
}

static void print_heading(const heap_answer *answer)
{
	const heap_holdings *holdings = answer->ranking->holdings;
	const heap_summary *now = &holdings->summary, *before = &holdings->before;

	printf("%s", terminal_bold(stdout));
	if (answer->before_path) {
		terminal_text(stdout, slice_of(answer->before_path));
		printf(" to ");
	}
	terminal_text(stdout, slice_of(answer->path));
	printf("%s%s\n", terminal_plain(stdout),
		now->is_at_memory_limit ? ", taken when memory_limit was reached" : "");
	if (holdings->compares) {
		printf("%s%10s %10s %10s%s\n", terminal_faint(stdout), "before", "after", "growth",
			terminal_plain(stdout));
	}
	/* With USE_ZEND_ALLOC=0, PHP does not know. */
	if (now->totals[HEAP_USED]) {
		print_total(holdings, "PHP's heap, of which", now->totals[HEAP_USED], before->totals[HEAP_USED]);
	}
	print_total(holdings, "held by the program", now->held_bytes, before->held_bytes);
	if (now->garbage_bytes || before->garbage_bytes) {
		print_total(holdings, "garbage, which waits for the cycle collector", now->garbage_bytes,
			before->garbage_bytes);
	}
	print_total(holdings, "compiled code and its strings (estimated)", now->totals[HEAP_CODE],
		before->totals[HEAP_CODE]);
	print_total(
		holdings, "the engine's stack and tables", now->totals[HEAP_ENGINE], before->totals[HEAP_ENGINE]);
	if (now->totals[HEAP_USED]) {
		print_total(holdings, "other, such as what extensions keep to themselves",
			heap_unexplained_bytes(now), heap_unexplained_bytes(before));
	}
}

/* Frees the text. */
static void print_detail(const char *title, const char *bytes, char *text)
{
	printf("%*s%s%-8s%s%9s  ", NAME_COLUMN, "", terminal_faint(stdout), title, terminal_plain(stdout), bytes);
	terminal_fit(stdout, slice_of(text), DETAIL_COLUMN);
	printf("\n");
	free(text);
}

static char *describe_place(const heap_holdings *holdings, uint32_t number)
{
	const heap_place *place = vector_at(&holdings->places.items, number);
	const char *file = holdings_text(holdings, place->inner.file).bytes;

	if (!place->own.line || place->own.file == place->inner.file) {
		return formatted("%s:%u", file, place->inner.line);
	}
	return formatted("%s:%u, from %s:%u", file, place->inner.line,
		holdings_text(holdings, place->own.file).bytes, place->own.line);
}

static char *describe(const heap_holdings *holdings, holder of, share_key key, heap_share share)
{
	switch (key) {
		case BY_CLASS:
			return formatted("%s x %s", amount(share.count, UNIT_COUNT, holdings->compares).bytes,
				holdings_text(holdings, share.key).bytes);
		case BY_PLACE:
			return describe_place(holdings, share.key);
		default:
			return route_spell(&holdings->routes, holding_at(holdings, share.key)->route,
				holding_at(holdings, of.holding)->route);
	}
}

static void print_shares(const heap_ranking *ranking, holder of, share_key key, const char *title)
{
	vector shares = holder_shares(ranking, of, key);
	const heap_share *items = VECTOR_ITEMS(&shares, heap_share);
	uint32_t count = 0, most = key == BY_CHILD ? MOST_DETAILS + 2 : MOST_DETAILS;

	while (count < shares.count && count < most && items[count].bytes * 20 >= of.bytes) {
		count++;
	}
	/* One child would only say again what the path does. */
	for (uint32_t i = 0; i < count && (key != BY_CHILD || count > 1); i++) {
		print_detail(i ? "" : title, amount(items[i].bytes, UNIT_BYTES, ranking->holdings->compares).bytes,
			describe(ranking->holdings, of, key, items[i]));
	}
	vector_free(&shares);
}

static void print_holder(const heap_ranking *ranking, holder row, bool has_details)
{
	const heap_holdings *holdings = ranking->holdings;
	uint32_t other_route = holding_at(holdings, row.holding)->other_route;
	int64_t items = holder_items(ranking, row.holding);
	char *path = holder_path(ranking, row.holding);

	printf("%10s %8s   %s%s", amount(row.bytes, UNIT_BYTES, holdings->compares).bytes,
		items ? amount(items, UNIT_COUNT, holdings->compares).bytes : "", row.is_rest ? "the rest of " : "",
		terminal_bold(stdout));
	terminal_text(stdout, slice_of(path));
	printf("%s\n", terminal_plain(stdout));
	free(path);
	if (has_details) {
		if (other_route != HEAP_NONE) {
			print_detail("also in", "", route_spell(&holdings->routes, other_route, HEAP_NONE));
		}
		print_shares(ranking, row, BY_CHILD, "in");
		print_shares(ranking, row, BY_CLASS, "holds");
		print_shares(ranking, row, BY_PLACE, "made at");
	}
}

static void print_titles(const char *bytes, const char *count, const char *name)
{
	printf("\n%s%10s %8s   %s%s\n", terminal_faint(stdout), bytes, count, name, terminal_plain(stdout));
}

static void print_classes(const heap_answer *answer)
{
	const heap_holdings *holdings = answer->ranking->holdings;
	vector classes = holder_shares(answer->ranking, holder_of_whole(answer->ranking, HOLDING_ROOT), BY_CLASS);

	for (uint32_t i = 0; i < classes.count && i < answer->limit; i++) {
		heap_share share = VECTOR_ITEMS(&classes, heap_share)[i];

		if (!i) {
			print_titles(holdings->compares ? "growth" : "size", "count", "class");
		}
		printf("%10s %8s   ", amount(share.bytes, UNIT_BYTES, holdings->compares).bytes,
			amount(share.count, UNIT_COUNT, holdings->compares).bytes);
		terminal_fit(stdout, holdings_text(holdings, share.key), NAME_COLUMN);
		printf("\n");
	}
	vector_free(&classes);
}

void heap_render_text(const heap_answer *answer)
{
	const heap_ranking *ranking = answer->ranking;
	const holder *holders = VECTOR_ITEMS(&ranking->holders, holder);

	print_heading(answer);
	if (ranking->holders.count) {
		print_titles(ranking->holdings->compares ? "growth" : "retained", "items", "holder");
	} else {
		printf("\n%s\n", ranking->holdings->compares ? "No holder has grown." : "The program holds nothing.");
	}
	for (uint32_t i = 0; i < ranking->holders.count && i < answer->limit; i++) {
		print_holder(ranking, holders[i], holders[i].bytes * 10 >= holders[0].bytes);
	}
	print_classes(answer);
	if (!ranking->holdings->summary.has_places) {
		printf("\n%sWith profiler.mode=memory, a snapshot also says where each thing was allocated.%s\n",
			terminal_faint(stdout), terminal_plain(stdout));
	}
}
