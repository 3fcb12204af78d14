#include "cli/analysis/heap/holdings.h"

#include "cli/analysis/heap/dominators.h"
#include "cli/support/packages.h"

#include <stdlib.h>

#define DEEPEST_HOLDING 100

/* What the earlier snapshot had at a route, of a class and a place, and is not yet accounted for. */
typedef struct earlier_part {
	uint32_t route;
	uint32_t class_name;
	uint32_t place;
	int64_t count;
	int64_t bytes;
} earlier_part;

static int64_t least(int64_t a, int64_t b)
{
	return a < b ? a : b;
}

static uint32_t add_place(heap_holdings *self, heap_place place)
{
	uint32_t number = keyed_list_add(&self->places, (slice){(const char *) &place, sizeof(place)}, NULL);

	VECTOR_ITEMS(&self->places.items, heap_place)[number] = place;
	return number;
}

/* By call, for the caller to free. */
static uint32_t *find_places(heap_holdings *self, route_map *map)
{
	const heap_graph *graph = &map->heap->graph;
	uint32_t *places = new_array((size_t) graph->calls.count + 1, sizeof(*places));

	for (uint32_t i = 1; i < graph->calls.count; i++) {
		heap_call call = VECTOR_ITEMS(&graph->calls, heap_call)[i];
		heap_line line = VECTOR_ITEMS(&graph->lines, heap_line)[call.line];
		heap_place place = VECTOR_ITEMS(&self->places.items, heap_place)[places[call.caller]];

		if (line.line) {
			place.inner =
				(heap_line){route_map_text(map, line.function), route_map_text(map, line.file), line.line};
			place.own =
				package_is_library(loaded_heap_string(map->heap, line.file)) ? place.own : place.inner;
		}
		places[i] = add_place(self, place);
	}
	return places;
}

static uint32_t add_holding(heap_holdings *self, uint32_t parent, uint32_t route_number)
{
	uint32_t number = self->holdings.count;
	holding added = {parent, HEAP_NONE, HEAP_NONE, HEAP_NONE, route_number, .other_route = HEAP_NONE};

	if (number != HOLDING_ROOT) {
		added.depth = holding_at(self, parent)->depth + 1;
		added.next_sibling = holding_at(self, parent)->first_child;
		holding_at(self, parent)->first_child = number;
	}
	list_add(&self->holdings, &added);
	return number;
}

/* The holding that a route has above or at `below`, or HEAP_NONE. */
static uint32_t find_above(const heap_holdings *self, uint32_t below, uint32_t route_number)
{
	while (below != HOLDING_ROOT && holding_at(self, below)->route != route_number) {
		below = holding_at(self, below)->parent;
	}
	return below == HOLDING_ROOT ? HEAP_NONE : below;
}

static uint32_t holding_for(heap_holdings *self, keyed_list *known, uint32_t parent, uint32_t route_number)
{
	bool is_new;
	uint32_t *found = keyed_list_item(known, KEY(parent, route_number), &is_new);

	if (is_new) {
		*found = holding_at(self, parent)->depth == DEEPEST_HOLDING ? parent
																	: find_above(self, parent, route_number);
		if (*found == HEAP_NONE) {
			*found = add_holding(self, parent, route_number);
		} else {
			holding_at(self, *found)->recurs = true;
		}
	}
	return *found;
}

static holding_part *part_for(heap_holdings *self, uint32_t number, uint32_t class_name, uint32_t place)
{
	bool is_new;
	holding_part *part = keyed_list_item(&self->parts, KEY(number, class_name, place), &is_new);

	if (is_new) {
		*part = (holding_part){number, class_name, place, holding_at(self, number)->first_part, 0, 0};
		holding_at(self, number)->first_part = self->parts.items.count - 1;
	}
	return part;
}

static void add_up(heap_holdings *self)
{
	for (uint32_t i = 0; i < self->holdings.count; i++) {
		holding_at(self, i)->own_bytes = holding_at(self, i)->retained_bytes = 0;
	}
	for (uint32_t i = 0; i < self->parts.items.count; i++) {
		const holding_part *part = vector_at(&self->parts.items, i);

		holding_at(self, part->holding)->own_bytes += part->bytes;
	}
	for (uint32_t i = self->holdings.count; i--;) {
		holding *at = holding_at(self, i);

		at->retained_bytes += at->own_bytes;
		holding_at(self, at->parent)->retained_bytes += i == HOLDING_ROOT ? 0 : at->retained_bytes;
	}
}

/* The root and the groups hold things, but are none. */
static bool is_counted(const route_map *map, uint32_t node)
{
	return map->previous[node] != HEAP_ROOT;
}

/* Returns each node's holding, for the caller to free. */
static uint32_t *fold_nodes(heap_holdings *self, route_map *map, const uint32_t *dominators)
{
	uint32_t *holding_of = new_array(map->heap->nodes.count, sizeof(*holding_of)),
			 *places = find_places(self, map);
	keyed_list known = KEYED_LIST_OF(uint32_t);

	for (uint32_t i = 1; i < map->count; i++) {
		uint32_t node = map->order[i], parent = holding_of[dominators[node]];
		const heap_node *described = loaded_heap_node(map->heap, node);
		bool is_the_same = map->is_behind_reference[node] && dominators[node] == map->previous[node];

		holding_of[node] = is_the_same ? parent : holding_for(self, &known, parent, map->routes[node]);

		holding *at = holding_at(self, holding_of[node]);
		at->count += !map->is_behind_reference[node];
		at->is_shared |= dominators[node] != map->previous[node] && at->parent == parent;

		holding_part *part =
			part_for(self, holding_of[node], route_map_class(map, node), places[described->call]);
		part->count += is_counted(map, node);
		part->bytes += (int64_t) described->bytes;
	}
	keyed_list_free(&known);
	free(places);
	return holding_of;
}

static void find_largest(
	heap_holdings *self, const route_map *map, const uint32_t *dominators, const uint32_t *holding_of)
{
	uint64_t *retained_bytes = new_array(map->heap->nodes.count, sizeof(*retained_bytes));

	for (uint32_t i = map->count; i-- > 1;) {
		uint32_t node = map->order[i];
		holding *at = holding_at(self, holding_of[node]);

		retained_bytes[node] += loaded_heap_node(map->heap, node)->bytes;
		retained_bytes[dominators[node]] += retained_bytes[node];
		at->largest_bytes =
			retained_bytes[node] > at->largest_bytes ? retained_bytes[node] : at->largest_bytes;
	}
	free(retained_bytes);
}

/* An edge from something that the holding itself retains is no other way in. */
static void find_other_routes(heap_holdings *self, route_map *map, const uint32_t *holding_of)
{
	for (uint32_t i = 1; i < map->count; i++) {
		uint32_t node = map->order[i];

		HEAP_EACH_EDGE (&map->heap->graph, node, edge) {
			holding *to = holding_at(self, holding_of[edge->to]);

			if (edge->type != HEAP_EDGE_WEAK && to->is_shared && to->other_route == HEAP_NONE &&
				map->previous[edge->to] != node &&
				find_above(self, holding_of[node], to->route) == HEAP_NONE) {
				uint32_t other = route_map_follow(map, node, *edge);

				to->other_route = other == to->route ? HEAP_NONE : other;
			}
		}
	}
}

static bool is_garbage_route(const heap_holdings *self, uint32_t number)
{
	const route *last = route_at(&self->routes, number);

	return last->depth == 1 && slice_is(holdings_text(self, last->step), HEAP_GARBAGE_NAME);
}

bool holding_is_garbage(const heap_holdings *self, uint32_t number)
{
	return is_garbage_route(self, holding_at(self, number)->route);
}

static heap_summary summarise(const heap_holdings *self, const route_map *map)
{
	const heap_graph *graph = &map->heap->graph;
	heap_summary summary = {
		.is_at_memory_limit = graph->is_at_memory_limit, .has_places = graph->calls.count};
	bool *is_garbage = new_array(self->routes.routes.count, sizeof(*is_garbage));

	for (uint32_t i = 1; i < self->routes.routes.count; i++) {
		is_garbage[i] = is_garbage[route_at(&self->routes, i)->parent] || is_garbage_route(self, i);
	}
	for (uint32_t i = 1; i < map->count; i++) {
		int64_t *sum = is_garbage[map->routes[map->order[i]]] ? &summary.garbage_bytes : &summary.held_bytes;

		*sum += (int64_t) loaded_heap_node(map->heap, map->order[i])->bytes;
	}
	for (size_t i = 0; i < HEAP_TOTAL_COUNT; i++) {
		summary.totals[i] = (int64_t) graph->totals[i];
	}
	free(is_garbage);
	return summary;
}

void holdings_init(heap_holdings *self, const loaded_heap *heap)
{
	uint32_t *dominators = dominators_find(&heap->graph);
	route_map map;

	*self = (heap_holdings){.places = KEYED_LIST_OF(heap_place),
		.holdings = VECTOR_OF(holding),
		.parts = KEYED_LIST_OF(holding_part)};
	route_table_init(&self->routes);
	add_place(self, (heap_place){0});
	add_holding(self, HOLDING_ROOT, ROUTE_EMPTY);
	route_map_init(&map, &self->routes, heap);

	uint32_t *holding_of = fold_nodes(self, &map, dominators);
	find_largest(self, &map, dominators, holding_of);
	find_other_routes(self, &map, holding_of);
	add_up(self);
	for (uint32_t i = 0; i < self->holdings.count; i++) {
		holding_at(self, i)->whole_bytes = (uint64_t) holding_at(self, i)->retained_bytes;
	}
	self->summary = summarise(self, &map);
	route_map_free(&map);
	free(holding_of);
	free(dominators);
}

/* Several holdings may have one route. Each takes off as much as it has, in turn. */
static void subtract_counts(heap_holdings *self, const route_map *map)
{
	int64_t *counts = new_array(self->routes.routes.count, sizeof(*counts));

	for (uint32_t i = 1; i < map->count; i++) {
		counts[map->routes[map->order[i]]] += !map->is_behind_reference[map->order[i]];
	}
	for (uint32_t i = 1; i < self->holdings.count; i++) {
		holding *at = holding_at(self, i);
		int64_t count = least(at->count, counts[at->route]);

		at->count -= count;
		counts[at->route] -= count;
	}
	free(counts);
}

static void subtract_part(holding_part *part, earlier_part *earlier, int64_t count, int64_t bytes)
{
	part->count -= count;
	part->bytes -= bytes;
	earlier->count -= count;
	earlier->bytes -= bytes;
}

/* What has gone is taken off the first holding of its route, or of the nearest route before it that has one.
 */
static void subtract_rest(heap_holdings *self, keyed_list *earlier_parts)
{
	uint32_t *first = new_array(self->routes.routes.count, sizeof(*first));

	for (uint32_t i = self->holdings.count; i--;) {
		first[holding_at(self, i)->route] = i;
	}
	for (uint32_t i = 1; i < self->routes.routes.count; i++) {
		first[i] = first[i] ? first[i] : first[route_at(&self->routes, i)->parent];
	}
	for (uint32_t i = 0; i < earlier_parts->items.count; i++) {
		earlier_part *rest = vector_at(&earlier_parts->items, i);

		if (rest->count || rest->bytes) {
			subtract_part(part_for(self, first[rest->route], rest->class_name, rest->place), rest,
				rest->count, rest->bytes);
		}
	}
	free(first);
}

/* Nodes are matched by route and not by dominator, which any passing variable can change. */
void holdings_subtract(heap_holdings *self, const loaded_heap *earlier)
{
	keyed_list earlier_parts = KEYED_LIST_OF(earlier_part);
	route_map map;

	route_map_init(&map, &self->routes, earlier);

	uint32_t *places = find_places(self, &map);
	for (uint32_t i = 1; i < map.count; i++) {
		uint32_t node = map.order[i], class_name = route_map_class(&map, node);
		const heap_node *described = loaded_heap_node(earlier, node);
		uint32_t place = places[described->call];
		earlier_part *part = keyed_list_item(&earlier_parts, KEY(map.routes[node], class_name, place), NULL);

		*part = (earlier_part){map.routes[node], class_name, place, part->count + is_counted(&map, node),
			part->bytes + (int64_t) described->bytes};
	}
	for (uint32_t i = 0; i < self->parts.items.count; i++) {
		holding_part *part = vector_at(&self->parts.items, i);
		earlier_part *had = keyed_list_item(
			&earlier_parts, KEY(holding_at(self, part->holding)->route, part->class_name, part->place), NULL);

		subtract_part(part, had, least(part->count, had->count), least(part->bytes, had->bytes));
	}
	subtract_rest(self, &earlier_parts);
	subtract_counts(self, &map);
	add_up(self);
	self->compares = true;
	self->before = summarise(self, &map);
	keyed_list_free(&earlier_parts);
	route_map_free(&map);
	free(places);
}

void holdings_free(heap_holdings *self)
{
	route_table_free(&self->routes);
	keyed_list_free(&self->places);
	vector_free(&self->holdings);
	keyed_list_free(&self->parts);
}
