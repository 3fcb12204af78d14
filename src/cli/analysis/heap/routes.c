#include "cli/analysis/heap/routes.h"

#include <stdlib.h>

/* In steps, of a recursion that is recognised. */
#define LONGEST_CYCLE 8

typedef enum {
	AS_IT_IS,
	AS_PROPERTY,
	AS_KEY,
	AS_PART,
	SPELLING_COUNT
} spelling;

/* The first texts. */
enum {
	TEXT_EMPTY,
	TEXT_ELEMENT,
	TEXT_ARRAY,
	TEXT_CLOSURE
};

static uint32_t add_text(route_table *table, const char *text)
{
	uint32_t number = string_set_add(&table->texts, slice_of(text));

	require_memory(number != STRING_NONE);
	return number;
}

void route_table_init(route_table *table)
{
	static const char *const texts[] = {"", "[*]", HEAP_ARRAY_NAME, "Closure"};

	*table = (route_table){STRING_SET, VECTOR_OF(route), KEYED_LIST_OF(uint32_t)};
	for (size_t i = 0; i < sizeof(texts) / sizeof(*texts); i++) {
		add_text(table, texts[i]);
	}
	list_add(&table->routes, &(route){0});
}

void route_table_free(route_table *table)
{
	string_set_free(&table->texts);
	vector_free(&table->routes);
	keyed_list_free(&table->followers);
}

char *route_spell(const route_table *table, uint32_t number, uint32_t start)
{
	const route *last = route_at(table, number);
	const char *step = string_set_at(&table->texts, last->step).bytes;

	if (number == start || last->depth <= 1) {
		return formatted("%s", number == start ? "" : step);
	}

	/* A variable's name needs no group before it. */
	bool is_variable = last->depth == 2 && last->step != TEXT_ELEMENT;
	char *before = is_variable ? formatted("%s", "") : route_spell(table, last->parent, start);
	char *whole = last->recurs ? formatted("%s(%s)+", before, step) : formatted("%s%s", before, step);
	free(before);
	return whole;
}

static uint32_t spell(route_map *map, uint32_t string, spelling form)
{
	static const char *const around[][2] = {{"", ""}, {"->", ""}, {"['", "']"}, {"->{", "}"}};
	uint32_t *known = &map->spellings[(size_t) string * SPELLING_COUNT + form];

	if (!*known) {
		char *text = formatted(
			"%s%s%s", around[form][0], loaded_heap_string(map->heap, string).bytes, around[form][1]);

		*known = add_text(map->table, text) + 1;
		free(text);
	}
	return *known - 1;
}

uint32_t route_map_text(route_map *map, uint32_t string)
{
	return spell(map, string, AS_IT_IS);
}

uint32_t route_map_class(route_map *map, uint32_t node)
{
	const heap_node *described = loaded_heap_node(map->heap, node);

	return described->type == HEAP_NODE_CLOSURE ? TEXT_CLOSURE : route_map_text(map, described->name);
}

static uint32_t step_of(route_map *map, uint32_t node, heap_edge edge)
{
	if (node == HEAP_ROOT) {
		return route_map_class(map, edge.to);
	}
	if (edge.type == HEAP_EDGE_ELEMENT) {
		return TEXT_ELEMENT;
	}
	if (edge.type != HEAP_EDGE_PROPERTY) {
		return spell(map, edge.name, AS_PART);
	}
	return spell(map, edge.name,
		map->previous[node] == HEAP_ROOT               ? AS_IT_IS
			: route_map_class(map, node) == TEXT_ARRAY ? AS_KEY
													   : AS_PROPERTY);
}

/* One object within another of its class is common, and no recursion. Nor is a table of a few dimensions. */
static uint32_t find_recurrence(route_table *table, route next)
{
	uint32_t earlier = next.parent, repeats = 0, needed = next.step == TEXT_ELEMENT ? 4 : 2;

	for (int i = 0; i < LONGEST_CYCLE * 2 && route_at(table, earlier)->depth > 2; i++) {
		const route *candidate = route_at(table, earlier);
		bool is_alike = candidate->step == next.step && candidate->owner == next.owner;

		if (is_alike && ++repeats == needed) {
			return earlier;
		}
		if (!is_alike && next.step == TEXT_ELEMENT) {
			break;
		}
		earlier = candidate->parent;
	}
	return next.depth > ROUTE_DEEPEST ? next.parent : HEAP_NONE;
}

uint32_t route_map_follow(route_map *map, uint32_t node, heap_edge edge)
{
	route_table *table = map->table;
	uint32_t from = map->routes[node];
	bool is_new;

	if (edge.type == HEAP_EDGE_HIDDEN && node != HEAP_ROOT) {
		return from;
	}

	uint32_t step = step_of(map, node, edge),
			 *follower = keyed_list_item(&table->followers, KEY(from, step), &is_new);
	if (is_new) {
		route next = {from, step, route_map_class(map, node), route_at(table, from)->depth + 1, false};

		*follower = find_recurrence(table, next);
		if (*follower == HEAP_NONE) {
			*follower = table->routes.count;
			list_add(&table->routes, &next);
		} else {
			route_at(table, *follower)->recurs = true;
		}
	}
	return *follower;
}

static void reach(route_map *map, uint32_t node, heap_edge edge)
{
	if (edge.type != HEAP_EDGE_WEAK && map->routes[edge.to] == HEAP_NONE) {
		map->routes[edge.to] = route_map_follow(map, node, edge);
		map->previous[edge.to] = node;
		map->is_behind_reference[edge.to] = edge.type == HEAP_EDGE_HIDDEN;
		map->order[map->count++] = edge.to;
	}
}

static bool is_lasting(const route_map *map, uint32_t group)
{
	slice name = loaded_heap_string(map->heap, loaded_heap_node(map->heap, group)->name);

	return slice_is(name, HEAP_GLOBALS_NAME) || slice_is(name, HEAP_STATICS_NAME);
}

static void search_from_groups(route_map *map, bool wants_lasting)
{
	uint32_t next = map->count;

	HEAP_EACH_EDGE (&map->heap->graph, HEAP_ROOT, edge) {
		if (is_lasting(map, edge->to) == wants_lasting) {
			reach(map, HEAP_ROOT, *edge);
		}
	}
	for (; next < map->count; next++) {
		HEAP_EACH_EDGE (&map->heap->graph, map->order[next], edge) {
			reach(map, map->order[next], *edge);
		}
	}
}

void route_map_init(route_map *map, route_table *table, const loaded_heap *heap)
{
	size_t count = heap->nodes.count;

	*map = (route_map){
		.table = table,
		.heap = heap,
		.order = new_array(count, sizeof(uint32_t)),
		.count = 1,
		.previous = memset(new_array(count, sizeof(uint32_t)), 0xff, count * sizeof(uint32_t)),
		.routes = memset(new_array(count, sizeof(uint32_t)), 0xff, count * sizeof(uint32_t)),
		.is_behind_reference = new_array(count, sizeof(bool)),
		.spellings = new_array((size_t) heap->strings.count * SPELLING_COUNT, sizeof(uint32_t)),
	};
	map->routes[HEAP_ROOT] = ROUTE_EMPTY;
	search_from_groups(map, true);
	search_from_groups(map, false);
}

void route_map_free(route_map *map)
{
	free(map->order);
	free(map->previous);
	free(map->routes);
	free(map->is_behind_reference);
	free(map->spellings);
}
