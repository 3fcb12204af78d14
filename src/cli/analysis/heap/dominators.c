/* Lengauer and Tarjan's algorithm with path compression, and without recursion. Vertices are the nodes,
 * numbered from 1 in depth-first order, so that 0 is none. */
#include "cli/analysis/heap/dominators.h"

#include "cli/support/messages.h"

#include <stdlib.h>

typedef struct vertex {
	uint32_t node;
	/* Its parent in the search, until it is linked; then an ancestor. */
	uint32_t ancestor;
	uint32_t semi;
	/* The vertex of least `semi` on the way to `ancestor`. */
	uint32_t best;
	/* Until it is known, the next in the same bucket. */
	uint32_t dominator;
	/* The first of those whose `semi` it is. */
	uint32_t bucket;
} vertex;

typedef struct search {
	const heap_graph *graph;
	uint32_t *vertex_of;
	vertex *vertices;
	uint32_t count;
	/* Those of vertex v lie from starts[v] to starts[v + 1]. */
	uint32_t *predecessors;
	uint32_t *starts;
	vector path;
} search;

static uint32_t add_vertex(search *self, uint32_t node, uint32_t parent)
{
	uint32_t number = self->vertex_of[node] = ++self->count;

	self->vertices[number] = (vertex){.node = node, .ancestor = parent, .semi = number, .best = number};
	return number;
}

/* Meanwhile `bucket` counts the edges that a vertex has followed. */
static void number_vertices(search *self)
{
	for (uint32_t current = add_vertex(self, HEAP_ROOT, 0); current;) {
		vertex *at = &self->vertices[current];
		const heap_edge *edge = heap_edges_start(self->graph, at->node) + at->bucket;

		if (edge == heap_edges_end(self->graph, at->node)) {
			at->bucket = 0;
			current = at->ancestor;
			continue;
		}
		at->bucket++;
		if (edge->type != HEAP_EDGE_WEAK) {
			current = self->vertex_of[edge->to] ? current : add_vertex(self, edge->to, current);
			self->starts[self->vertex_of[edge->to]]++;
		}
	}
}

static void list_predecessors(search *self)
{
	for (uint32_t v = 1; v <= self->count; v++) {
		self->starts[v + 1] += self->starts[v];
	}
	for (uint32_t v = 1; v <= self->count; v++) {
		HEAP_EACH_EDGE (self->graph, self->vertices[v].node, edge) {
			if (edge->type != HEAP_EDGE_WEAK) {
				self->predecessors[--self->starts[self->vertex_of[edge->to]]] = v;
			}
		}
	}
}

/* The vertices from `first_linked` on have been linked to their parents. */
static uint32_t evaluate(search *self, uint32_t start, uint32_t first_linked)
{
	vertex *vertices = self->vertices;

	for (uint32_t v = start; vertices[v].ancestor >= first_linked; v = vertices[v].ancestor) {
		require_memory(VECTOR_PUSH(&self->path, v));
	}
	while (self->path.count) {
		vertex *at = &vertices[VECTOR_POP(&self->path, uint32_t)];
		const vertex *above = &vertices[at->ancestor];

		if (vertices[above->best].semi < vertices[at->best].semi) {
			at->best = above->best;
		}
		at->ancestor = above->ancestor;
	}
	return vertices[start].best;
}

static void settle_bucket(search *self, uint32_t owner, uint32_t first_linked)
{
	vertex *vertices = self->vertices;

	while (vertices[owner].bucket) {
		uint32_t v = vertices[owner].bucket, best = evaluate(self, v, first_linked);

		vertices[owner].bucket = vertices[v].dominator;
		vertices[v].dominator = vertices[best].semi < vertices[v].semi ? best : owner;
	}
}

static void find_dominators(search *self)
{
	vertex *vertices = self->vertices;

	for (uint32_t v = self->count; v > 1; v--) {
		vertex *at = &vertices[v];

		for (uint32_t i = self->starts[v]; i < self->starts[v + 1]; i++) {
			uint32_t semi = vertices[evaluate(self, self->predecessors[i], v + 1)].semi;

			at->semi = semi < at->semi ? semi : at->semi;
		}
		at->dominator = vertices[at->semi].bucket;
		vertices[at->semi].bucket = v;
		settle_bucket(self, at->ancestor, v);
	}
	for (vertex *at = vertices + 2; at <= vertices + self->count; at++) {
		if (at->dominator != at->semi) {
			at->dominator = vertices[at->dominator].dominator;
		}
	}
}

uint32_t *dominators_find(const heap_graph *graph)
{
	size_t count = heap_node_count(graph);
	search self = {
		.graph = graph,
		.vertex_of = new_array(count, sizeof(uint32_t)),
		.vertices = new_array(count + 1, sizeof(vertex)),
		.predecessors = new_array((size_t) graph->edges.count + 1, sizeof(uint32_t)),
		.starts = new_array(count + 2, sizeof(uint32_t)),
		.path = VECTOR_OF(uint32_t),
	};

	number_vertices(&self);
	list_predecessors(&self);
	find_dominators(&self);

	uint32_t *dominators = self.vertex_of;
	for (size_t node = 0; node < count; node++) {
		dominators[node] = self.vertices[self.vertices[self.vertex_of[node]].dominator].node;
	}
	free(self.vertices);
	free(self.predecessors);
	free(self.starts);
	vector_free(&self.path);
	return dominators;
}
