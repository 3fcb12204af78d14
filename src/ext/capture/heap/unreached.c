#include "ext/capture/heap/unreached.h"

#include "ext/capture/heap/variables.h"

#include "zend_closures.h"

typedef struct node_state {
	uint32_t incoming : 30;
	uint32_t is_held : 1;
	uint32_t is_garbage : 1;
} node_state;

static node_state *state_of(const heap_unreached *self, uint32_t node)
{
	return vector_at(&self->states, node - self->first);
}

bool heap_unreached_open(heap_unreached *self, heap_walk *walk)
{
	self->first = walk->first_unreached;
	self->end = walk->addresses.count;
	self->states = VECTOR_OF(node_state);
	self->pending = VECTOR_OF(uint32_t);
	if (!vector_extend_zeroed(&self->states, self->end - self->first + 1)) {
		walk->has_failed = true;
		return false;
	}
	for (uint32_t node = self->first; node < self->end; node++) {
		HEAP_EACH_EDGE (&walk->graph, node, edge) {
			if (edge->to >= self->first) {
				state_of(self, edge->to)->incoming++;
			}
		}
	}
	return true;
}

static bool is_sorted(const heap_unreached *self, uint32_t node)
{
	return node < self->first || state_of(self, node)->is_held || state_of(self, node)->is_garbage;
}

static void sort(heap_unreached *self, heap_walk *walk, uint32_t node, bool is_garbage)
{
	if (!is_sorted(self, node)) {
		state_of(self, node)->is_garbage = is_garbage;
		state_of(self, node)->is_held = !is_garbage;
		walk->has_failed |= !VECTOR_PUSH(&self->pending, node);
	}
}

/* Adds the edge, and sorts all that it leads to. */
static void link_from_group(heap_unreached *self, heap_walk *walk, heap_edge first, bool is_garbage)
{
	walk->has_failed |= !VECTOR_PUSH(&walk->graph.edges, first);
	sort(self, walk, first.to, is_garbage);
	while (self->pending.count) {
		uint32_t node = VECTOR_POP(&self->pending, uint32_t);

		HEAP_EACH_EDGE (&walk->graph, node, edge) {
			sort(self, walk, edge->to, is_garbage);
			/* Or else garbage would take a share in what the program holds. */
			if (is_garbage && (edge->to < self->first || state_of(self, edge->to)->is_held)) {
				*edge = (heap_edge){edge->to, heap_edge_is_named(*edge) ? edge->name : 0, HEAP_EDGE_WEAK};
			}
		}
	}
}

static void link_if_held(heap_unreached *self, heap_walk *walk, uint32_t node)
{
	zend_refcounted *value = heap_walk_value(walk, node);
	char buffer[256];

	if (GC_REFCOUNT(value) <= state_of(self, node)->incoming) {
		return;
	}

	text name = TEXT_IN(buffer);
	text_add(&name, "(");
	if (GC_TYPE(value) != IS_OBJECT) {
		text_add(&name, "a value");
	} else if (((zend_object *) value)->ce == zend_ce_closure) {
		heap_spell_function(&name, zend_get_closure_method_def((zend_object *) value));
	} else {
		text_add(&name, ZSTR_VAL(((zend_object *) value)->ce->name));
	}
	text_add(&name, " held by PHP)");
	link_from_group(self, walk, (heap_edge){node, heap_walk_text(walk, buffer), HEAP_EDGE_PROPERTY}, false);
}

/* The other holder of an array or a string is mostly the code that has it as a literal, which is not worth a
 * name. Such a node counts only if it keeps something alive that would otherwise be garbage. */
void heap_unreached_link_held(heap_unreached *self, heap_walk *walk)
{
	for (uint32_t node = self->first; node < self->end && !walk->has_failed; node++) {
		if (GC_TYPE(heap_walk_value(walk, node)) == IS_OBJECT) {
			link_if_held(self, walk, node);
		}
	}
	for (uint32_t node = self->first; node < self->end && !walk->has_failed; node++) {
		if (!is_sorted(self, node) &&
			heap_edges_start(&walk->graph, node) < heap_edges_end(&walk->graph, node)) {
			link_if_held(self, walk, node);
		}
	}
}

void heap_unreached_link_garbage(heap_unreached *self, heap_walk *walk)
{
	for (uint32_t node = self->first, count = 0; node < self->end && !walk->has_failed; node++) {
		if (!is_sorted(self, node)) {
			link_from_group(
				self, walk, (heap_edge){node, count++ & HEAP_MOST_EDGE_NAME, HEAP_EDGE_ELEMENT}, true);
		}
	}
}

void heap_unreached_close(heap_unreached *self)
{
	vector_free(&self->states);
	vector_free(&self->pending);
}
