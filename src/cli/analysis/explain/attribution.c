#include "cli/analysis/explain/attribution.h"

#include "cli/support/messages.h"

#include <stdlib.h>

#define MOST_LEADERS_TRIED 4096

/* Clients that are written in PHP, whose streams and sleeps would otherwise count as files and sleep. */
static const struct client {
	const char *class_start;
	layer layer;
	built_in_role role;
	/* The built-in that it calls once for each request. */
	const char *sender;
} clients[] = {
	{"Predis\\", LAYER_CACHE, ROLE_ASKS_CACHE, "fwrite"},
	{"Credis_Client", LAYER_CACHE, ROLE_ASKS_CACHE, "fwrite"},
	{"GuzzleHttp\\Handler\\", LAYER_HTTP, ROLE_FETCHES, "fopen"},
	{"Symfony\\Component\\HttpClient\\", LAYER_HTTP, ROLE_NONE, ""},
	{"WpOrg\\Requests\\Transport\\", LAYER_HTTP, ROLE_FETCHES, "stream_socket_client"},
	{"Requests_Transport_", LAYER_HTTP, ROLE_FETCHES, "stream_socket_client"},
	{"WP_Http_Streams", LAYER_HTTP, ROLE_FETCHES, "stream_socket_client"},
	{"Symfony\\Component\\Process\\", LAYER_PROCESS, ROLE_NONE, ""},
};

static void classify_by_caller(const spot_list *spots, spot *one)
{
	slice caller = symbols_parts(&spots->shown->loaded.symbols, one->caller).class_name;

	for (const struct client *row = clients; row < clients + sizeof(clients) / sizeof(*clients); row++) {
		if (slice_starts_with(caller, row->class_start)) {
			one->layer = row->layer;
			one->role = slice_is(spot_parts(spots, one).name, row->sender) ? row->role : ROLE_NONE;
		}
	}
}

static void classify(spot_list *spots)
{
	const symbol_table *symbols = &spots->shown->loaded.symbols;
	struct {
		layer layer;
		built_in_role role;
	} *functions = new_array(symbols->functions.count, sizeof(*functions));

	for (uint32_t i = 0; i < symbols->functions.count; i++) {
		symbol_parts parts = symbols_parts(symbols, i);
		built_in_role role = built_in_role_of(&parts);

		/* Only a URL gets a label, and so only URLs are past the limit of labels. */
		functions[i].layer =
			role == ROLE_FETCHES && parts.detail_kind == DETAIL_OVERFLOW ? LAYER_HTTP : layer_of(&parts);
		functions[i].role =
			functions[i].layer == LAYER_FILES || role == ROLE_PREPARES_QUERY ? ROLE_NONE : role;
	}
	for (spot *one = spots->items; one < spots->items + spots->count; one++) {
		one->layer = functions[one->function].layer;
		one->role = functions[one->function].role;
		if (one->caller != SYMBOL_NONE && (one->layer == LAYER_FILES || one->layer == LAYER_SLEEP)) {
			classify_by_caller(spots, one);
		}
	}
	free(functions);
}

/* Calls that work on one thing. A leader starts the work, and the followers in its function go on with it. */
typedef enum {
	NO_FAMILY,
	STATEMENTS,
	STREAMS
} family;

static family family_led_by(const spot_list *spots, const spot *one)
{
	if (one->role == ROLE_RUNS_QUERY) {
		return STATEMENTS;
	}
	if (one->layer == LAYER_PHP) {
		return NO_FAMILY;
	}

	slice name = spot_parts(spots, one).name;
	return slice_is(name, "fopen") || slice_is(name, "popen") || slice_is(name, "proc_open") ||
			(slice_is(name, "stream_socket_client") && one->role != ROLE_NONE)
		? STREAMS
		: NO_FAMILY;
}

static family family_followed_by(const spot_list *spots, const spot *one)
{
	static const char *const stream_calls[] = {"fread", "fgets", "fgetcsv", "feof", "fwrite", "fpassthru",
		"stream_get_contents", "stream_get_line", "stream_select", "pclose", "proc_close"};

	if (one->layer == LAYER_PHP || one->role != ROLE_NONE) {
		return NO_FAMILY;
	}

	symbol_parts parts = spot_parts(spots, one);
	if (one->layer == LAYER_SQL) {
		/* The name is followed by a NUL at the end of the spelling. */
		return built_in_role_of(&parts) == ROLE_PREPARES_QUERY || strstr(parts.name.bytes, "fetch") ||
				strstr(parts.name.bytes, "_result")
			? STATEMENTS
			: NO_FAMILY;
	}
	for (size_t i = 0; i < sizeof(stream_calls) / sizeof(*stream_calls); i++) {
		if (slice_is(parts.name, stream_calls[i])) {
			return STREAMS;
		}
	}
	return NO_FAMILY;
}

/* The nearest before it, or after it for one that prepares. NULL if that could be either of two. */
static spot *choose_leader(const spot_list *spots, const spot *follower, uint32_t first, const uint32_t *next)
{
	symbol_parts parts = spot_parts(spots, follower);
	bool prepares = built_in_role_of(&parts) == ROLE_PREPARES_QUERY;
	int64_t least = INT64_MAX;
	spot *chosen = NULL;

	for (uint32_t i = first, tried = 0; i && tried < MOST_LEADERS_TRIED; i = next[i - 1], tried++) {
		spot *leader = &spots->items[i - 1];
		int64_t distance = ((int64_t) follower->line - leader->line) * (prepares ? -1 : 1);

		if (distance >= 0 && distance <= least &&
			(!prepares || slice_equals(parts.detail, spot_parts(spots, leader).detail))) {
			chosen = distance < least ? leader : NULL;
			least = distance;
		}
	}
	return chosen;
}

static void fold_into(spot *leader, spot *follower)
{
	double late_ns =
		leader->late_share * (double) leader->time_ns + follower->late_share * (double) follower->time_ns;

	leader->time_ns += follower->time_ns;
	leader->wait_ns += follower->wait_ns;
	leader->late_share = leader->time_ns ? late_ns / (double) leader->time_ns : 0;
	follower->layer = leader->layer;
	follower->time_ns = follower->wait_ns = 0;
}

void attribution_apply(spot_list *spots)
{
	/* The leaders of each frame and family, as lists of numbers plus one. An edge's `calls` is the first. */
	uint32_t *next = new_array(spots->count, sizeof(*next));
	call_graph lists;

	classify(spots);
	call_graph_init(&lists, 0);
	for (spot *one = spots->items; one < spots->items + spots->count; one++) {
		family led = one->caller == SYMBOL_NONE ? NO_FAMILY : family_led_by(spots, one);

		if (led != NO_FAMILY) {
			uint32_t list = call_graph_add(&lists, spot_frame(spots, one), led);

			require_memory(list != CALL_GRAPH_NONE);
			next[spot_number(spots, one)] = (uint32_t) call_graph_edge(&lists, list)->calls;
			call_graph_edge(&lists, list)->calls = spot_number(spots, one) + 1;
		}
	}
	for (spot *one = spots->items; one < spots->items + spots->count; one++) {
		family followed = one->caller == SYMBOL_NONE ? NO_FAMILY : family_followed_by(spots, one);
		uint32_t list = followed == NO_FAMILY ? CALL_GRAPH_NONE
											  : call_graph_find(&lists, spot_frame(spots, one), followed);
		spot *leader = list == CALL_GRAPH_NONE
			? NULL
			: choose_leader(spots, one, (uint32_t) call_graph_edge(&lists, list)->calls, next);

		if (leader && leader->role != ROLE_NONE) {
			fold_into(leader, one);
		}
	}
	call_graph_free(&lists);
	free(next);
}
