#include "cli/render/heap/answer.h"

#include "cli/render/profile_json.h"

#include <stdlib.h>

/* For each holding. */
#define MOST_SHARES 10
/* In all the trees of a page. */
#define MOST_BRANCHES 5000

typedef struct writer {
	json *out;
	const heap_ranking *ranking;
	bool has_trees;
	uint32_t branches_left;
	/* Of the holder whose tree is being written. */
	int64_t holder_bytes;
} writer;

/* All are below 2^53, and so exact. */
static void write_amount(json *out, const char *key, int64_t value)
{
	json_real(out, key, (double) value);
}

/* Frees the text. */
static void write_new_text(json *out, const char *key, char *text)
{
	json_text(out, key, text);
	free(text);
}

static void write_summary(json *out, const heap_summary *summary, const char *path)
{
	json_text(out, "snapshot", path);
	json_bool(out, "at_memory_limit", summary->is_at_memory_limit);
	write_amount(out, "heap_bytes", summary->totals[HEAP_USED]);
	write_amount(out, "held_bytes", summary->held_bytes);
	write_amount(out, "garbage_bytes", summary->garbage_bytes);
	write_amount(out, "code_bytes", summary->totals[HEAP_CODE]);
	write_amount(out, "engine_bytes", summary->totals[HEAP_ENGINE]);
	write_amount(out, "other_bytes", heap_unexplained_bytes(summary));
}

static void write_line(const writer *self, heap_line line)
{
	json_string(self->out, "function", holdings_text(self->ranking->holdings, line.function));
	json_string(self->out, "file", holdings_text(self->ranking->holdings, line.file));
	json_number(self->out, "line", line.line);
}

static void write_place(const writer *self, const heap_place *place)
{
	write_line(self, place->inner);
	if (place->own.line && place->own.file != place->inner.file) {
		json_open_object(self->out, "own_line");
		write_line(self, place->own);
		json_close_object(self->out);
	}
}

static void write_shares(const writer *self, holder of, share_key key, size_t limit)
{
	const heap_holdings *holdings = self->ranking->holdings;
	vector shares = holder_shares(self->ranking, of, key);

	json_open_array(self->out, key == BY_CLASS ? "classes" : "allocated");
	for (uint32_t i = 0; i < shares.count && i < limit; i++) {
		heap_share share = VECTOR_ITEMS(&shares, heap_share)[i];

		json_open_object(self->out, NULL);
		if (key == BY_CLASS) {
			json_string(self->out, "name", holdings_text(holdings, share.key));
		} else {
			write_place(self, vector_at(&holdings->places.items, share.key));
		}
		write_amount(self->out, "count", share.count);
		write_amount(self->out, "bytes", share.bytes);
		json_close_object(self->out);
	}
	json_close_array(self->out);
	vector_free(&shares);
}

static void write_contents(writer *self, holder of);

static void write_parts(writer *self, holder of)
{
	const heap_holdings *holdings = self->ranking->holdings;
	vector children = holder_shares(self->ranking, of, BY_CHILD);

	json_open_array(self->out, "parts");
	for (uint32_t i = 0; i < children.count && i < MOST_SHARES && self->branches_left; i++) {
		heap_share child = VECTOR_ITEMS(&children, heap_share)[i];

		if (child.bytes * 200 < self->holder_bytes) {
			break;
		}
		json_open_object(self->out, NULL);
		write_new_text(self->out, "path",
			route_spell(&holdings->routes, holding_at(holdings, child.key)->route,
				holding_at(holdings, of.holding)->route));
		write_amount(self->out, "retained_bytes", child.bytes);
		write_amount(self->out, "items", child.count);
		if (self->has_trees) {
			self->branches_left--;
			write_contents(self, holder_of_whole(self->ranking, child.key));
		}
		json_close_object(self->out);
	}
	json_close_array(self->out);
	vector_free(&children);
}

static void write_contents(writer *self, holder of)
{
	const heap_holdings *holdings = self->ranking->holdings;
	uint32_t other_route = holding_at(holdings, of.holding)->other_route;

	if (other_route != HEAP_NONE) {
		write_new_text(self->out, "also_held_by", route_spell(&holdings->routes, other_route, HEAP_NONE));
	}
	write_shares(self, of, BY_CLASS, MOST_SHARES);
	write_shares(self, of, BY_PLACE, MOST_SHARES);
	write_parts(self, of);
}

void heap_render_json(json *out, const heap_answer *answer, bool has_trees)
{
	const heap_ranking *ranking = answer->ranking;
	const heap_holdings *holdings = ranking->holdings;
	writer self = {out, ranking, has_trees, MOST_BRANCHES, 0};

	write_summary(out, &holdings->summary, answer->path);
	if (holdings->compares) {
		write_amount(out, "growth_bytes", holdings->summary.held_bytes - holdings->before.held_bytes);
		json_open_object(out, "before");
		write_summary(out, &holdings->before, answer->before_path);
		json_close_object(out);
	}
	json_open_array(out, "holders");
	for (uint32_t i = 0; i < ranking->holders.count && i < answer->limit; i++) {
		holder row = VECTOR_ITEMS(&ranking->holders, holder)[i];

		json_open_row(out);
		write_new_text(out, "path", holder_path(ranking, row.holding));
		write_amount(out, "retained_bytes", row.bytes);
		write_amount(out, "items", holder_items(ranking, row.holding));
		json_bool(out, "is_rest", row.is_rest);
		self.holder_bytes = row.bytes;
		write_contents(&self, row);
		json_close_object(out);
	}
	json_close_rows(out);
	write_shares(&self, holder_of_whole(ranking, HOLDING_ROOT), BY_CLASS, answer->limit);
	write_shares(&self, holder_of_whole(ranking, HOLDING_ROOT), BY_PLACE, answer->limit);
}
