/* A crowd is many like siblings, none of which stands out. A holding whose bytes lie mostly in crowds, or in
 * its own blocks, is named whole. Any other gives way to those of its children that lead to something
 * sizeable, and is named only for the rest. */
#include "cli/analysis/heap/holders.h"

#include <stdlib.h>

#define CROWD_COUNT 8

typedef struct holding_verdict {
	bool is_whole;
	/* From its parent. */
	bool is_apart;
	/* It, or one that is apart from it, is named for a crowd. */
	bool leads_to_crowd;
	/* The largest among its children, or HEAP_NONE. */
	uint32_t crowd;
	int64_t rest_bytes;
	/* Of the largest holder at or below it. */
	int64_t best_bytes;
} verdict;

static bool is_crowd(const heap_ranking *self, uint32_t number)
{
	const holding *at = holding_at(self->holdings, number);

	if (at->count >= CROWD_COUNT && (at->recurs || at->largest_bytes * 3 < at->whole_bytes)) {
		return true;
	}
	/* A few will do, if there is no better container below them. */
	return at->count > 1 && at->count > holding_at(self->holdings, at->parent)->count &&
		at->largest_bytes * 3 < at->whole_bytes * 2 && !self->verdicts[number].leads_to_crowd;
}

static int64_t retained_bytes(const heap_ranking *self, uint32_t number)
{
	return holding_at(self->holdings, number)->retained_bytes;
}

static void judge_whole(heap_ranking *self, uint32_t number)
{
	const holding *at = holding_at(self->holdings, number);
	verdict *result = &self->verdicts[number];
	int64_t crowd_bytes = 0, shared_bytes = 0, best_bytes = 0;

	HOLDING_EACH_CHILD (self->holdings, number, child) {
		if (!is_crowd(self, child)) {
			best_bytes =
				self->verdicts[child].best_bytes > best_bytes ? self->verdicts[child].best_bytes : best_bytes;
			continue;
		}
		crowd_bytes += retained_bytes(self, child);
		shared_bytes += holding_at(self->holdings, child)->is_shared ? retained_bytes(self, child) : 0;
		if (result->crowd == HEAP_NONE || retained_bytes(self, child) > retained_bytes(self, result->crowd)) {
			result->crowd = child;
		}
	}

	/* Such as an ORM's maps, which each hold a part of every entity: emptying just one would free little. */
	bool holds_jointly = shared_bytes * 10 >= at->retained_bytes && best_bytes * 5 < at->retained_bytes * 3;
	result->is_whole =
		at->retained_bytes > 0 && (holds_jointly || (crowd_bytes + at->own_bytes) * 2 >= at->retained_bytes);
	result->crowd = result->is_whole ? result->crowd : HEAP_NONE;
	result->leads_to_crowd = result->crowd != HEAP_NONE;
}

/* The root and the groups are no holders. Nothing in garbage is one either. */
static bool is_group(const heap_ranking *self, uint32_t number)
{
	return route_at(&self->holdings->routes, holding_at(self->holdings, number)->route)->depth <= 1;
}

static void judge(heap_ranking *self, uint32_t number)
{
	verdict *result = &self->verdicts[number];
	int64_t bytes = retained_bytes(self, number);

	*result = (verdict){
		.is_whole = holding_is_garbage(self->holdings, number), .crowd = HEAP_NONE, .rest_bytes = bytes};
	if (!is_group(self, number)) {
		judge_whole(self, number);
	}
	HOLDING_EACH_CHILD (self->holdings, number, child) {
		verdict *below = &self->verdicts[child];
		bool is_sizeable = below->best_bytes > 0 && below->best_bytes * 10 >= bytes;

		if (is_group(self, number) && is_crowd(self, child)) {
			*below =
				(verdict){.is_whole = true, .crowd = HEAP_NONE, .rest_bytes = retained_bytes(self, child)};
		}
		below->is_apart =
			!result->is_whole && (is_group(self, number) || (is_sizeable && !is_crowd(self, child)));
		if (below->is_apart) {
			result->rest_bytes -= retained_bytes(self, child);
			result->leads_to_crowd |= below->leads_to_crowd;
			result->best_bytes =
				below->best_bytes > result->best_bytes ? below->best_bytes : result->best_bytes;
		}
	}
	result->best_bytes = result->rest_bytes > result->best_bytes ? result->rest_bytes : result->best_bytes;
}

static void collect(heap_ranking *self, uint32_t number)
{
	const verdict *result = &self->verdicts[number];
	holder found = {number, result->rest_bytes, false};

	HOLDING_EACH_CHILD (self->holdings, number, child) {
		if (!result->is_whole && self->verdicts[child].is_apart) {
			found.is_rest = true;
			collect(self, child);
		}
	}
	if (found.bytes > 0 && found.bytes * 20 >= retained_bytes(self, number) &&
		(result->is_whole || !is_group(self, number))) {
		list_add(&self->holders, &found);
	}
}

static int order_of(int64_t a_bytes, int64_t b_bytes, uint32_t a_number, uint32_t b_number)
{
	return a_bytes != b_bytes ? (a_bytes < b_bytes) - (a_bytes > b_bytes)
							  : (a_number > b_number) - (a_number < b_number);
}

static int largest_holder_first(const void *first, const void *second)
{
	const holder *a = first, *b = second;

	return order_of(a->bytes, b->bytes, a->holding, b->holding);
}

static int largest_share_first(const void *first, const void *second)
{
	const heap_share *a = first, *b = second;

	return order_of(a->bytes, b->bytes, a->key, b->key);
}

static int lowest_key_first(const void *first, const void *second)
{
	return order_of(0, 0, ((const heap_share *) first)->key, ((const heap_share *) second)->key);
}

static void sort(vector *list, int (*compare)(const void *, const void *))
{
	if (list->count) {
		qsort(list->items, list->count, list->item_bytes, compare);
	}
}

void heap_ranking_init(heap_ranking *self, const heap_holdings *holdings)
{
	*self = (heap_ranking){holdings, VECTOR_OF(holder), new_array(holdings->holdings.count, sizeof(verdict))};
	for (uint32_t number = holdings->holdings.count; number--;) {
		judge(self, number);
	}
	collect(self, HOLDING_ROOT);
	sort(&self->holders, largest_holder_first);
}

void heap_ranking_free(heap_ranking *self)
{
	vector_free(&self->holders);
	free(self->verdicts);
}

static void gather(const heap_ranking *self, holder of, share_key key, vector *shares)
{
	const holding_part *parts = VECTOR_ITEMS(&self->holdings->parts.items, holding_part);

	for (uint32_t i = holding_at(self->holdings, of.holding)->first_part; i != HEAP_NONE; i = parts[i].next) {
		if (key == BY_CLASS || (key == BY_PLACE && parts[i].place != PLACE_UNKNOWN)) {
			list_add(shares,
				&(heap_share){
					key == BY_CLASS ? parts[i].class_name : parts[i].place, parts[i].count, parts[i].bytes});
		}
	}
	HOLDING_EACH_CHILD (self->holdings, of.holding, child) {
		if (of.is_rest && self->verdicts[child].is_apart) {
			continue;
		}
		if (key == BY_CHILD) {
			list_add(shares,
				&(heap_share){child, holding_at(self->holdings, child)->count, retained_bytes(self, child)});
		} else {
			gather(self, holder_of_whole(self, child), key, shares);
		}
	}
}

vector holder_shares(const heap_ranking *self, holder of, share_key key)
{
	vector shares = VECTOR_OF(heap_share);
	uint32_t count = 0;

	gather(self, of, key, &shares);
	sort(&shares, lowest_key_first);

	heap_share *items = VECTOR_ITEMS(&shares, heap_share);
	for (uint32_t i = 0; i < shares.count;) {
		heap_share sum = {.key = items[i].key};

		for (; i < shares.count && items[i].key == sum.key; i++) {
			sum.count += items[i].count;
			sum.bytes += items[i].bytes;
		}
		if (sum.count || sum.bytes) {
			items[count++] = sum;
		}
	}
	vector_truncate(&shares, count);
	sort(&shares, largest_share_first);
	return shares;
}

int64_t holder_items(const heap_ranking *self, uint32_t number)
{
	uint32_t crowd = self->verdicts[number].crowd != HEAP_NONE ? self->verdicts[number].crowd : number;
	const holding *items = holding_at(self->holdings, crowd);
	int64_t count = items->count;

	/* The links of a list or a tree are spread over several routes. */
	if (route_at(&self->holdings->routes, items->route)->recurs) {
		vector classes = holder_shares(self, holder_of_whole(self, number), BY_CLASS);

		count = classes.count ? VECTOR_ITEMS(&classes, heap_share)[0].count : 0;
		vector_free(&classes);
	}
	return count > 1 ? count : 0;
}

char *holder_path(const heap_ranking *self, uint32_t number)
{
	const route_table *routes = &self->holdings->routes;
	uint32_t own = holding_at(self->holdings, number)->route, crowd = self->verdicts[number].crowd;
	uint32_t inner = crowd == HEAP_NONE ? own : holding_at(self->holdings, crowd)->route;
	bool has_elements = route_at(routes, inner)->parent == own && route_ends_in_element(routes, inner);

	return route_spell(routes, has_elements ? inner : own, HEAP_NONE);
}
