/* A libFuzzer target for the reader of heap snapshots, and for all that is worked out from one. */
#include "cli/analysis/heap/dominators.h"
#include "cli/analysis/heap/holders.h"

#include "require.h"

#include <sys/mman.h>
#include <unistd.h>

#define MOST_CHECKED_NODES 64

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

/* As bits: the nodes that can be reached from `node` without passing `avoided`, and those already `seen`. */
static uint64_t reachable(const heap_graph *graph, uint32_t node, uint32_t avoided, uint64_t seen)
{
	if (node == avoided || seen >> node & 1) {
		return seen;
	}
	seen |= UINT64_C(1) << node;
	HEAP_EACH_EDGE (graph, node, edge) {
		seen = edge->type == HEAP_EDGE_WEAK ? seen : reachable(graph, edge->to, avoided, seen);
	}
	return seen;
}

/* By the definition: without a node, just those that it dominates are out of reach. */
static void check_dominators(const heap_graph *graph)
{
	uint32_t *dominators = dominators_find(graph);
	uint64_t all = reachable(graph, HEAP_ROOT, HEAP_NONE, 0);

	for (uint32_t avoided = 1; avoided < heap_node_count(graph); avoided++) {
		uint64_t lost = all & ~reachable(graph, HEAP_ROOT, avoided, 0);

		for (uint32_t node = 1; node < heap_node_count(graph); node++) {
			uint32_t above = node;

			while (above != HEAP_ROOT && above != avoided) {
				above = dominators[above];
			}
			REQUIRE(!(all >> node & 1) || (above == avoided) == (lost >> node & 1));
		}
	}
	free(dominators);
}

static void check_holders(const heap_holdings *holdings)
{
	int64_t left_bytes = holdings->summary.held_bytes + holdings->summary.garbage_bytes;
	heap_ranking ranking;

	heap_ranking_init(&ranking, holdings);
	REQUIRE(holding_at(holdings, HOLDING_ROOT)->retained_bytes == (holdings->compares ? 0 : left_bytes));
	REQUIRE(!holdings->compares || !ranking.holders.count);
	for (uint32_t i = 0; i < ranking.holders.count; i++) {
		holder row = VECTOR_ITEMS(&ranking.holders, holder)[i];
		vector classes = holder_shares(&ranking, row, BY_CLASS);

		left_bytes -= row.bytes;
		for (uint32_t j = 0; j < classes.count; j++) {
			row.bytes -= VECTOR_ITEMS(&classes, heap_share)[j].bytes;
		}
		REQUIRE(row.bytes == 0 && left_bytes >= 0);
		free(holder_path(&ranking, row.holding));
		vector_free(&classes);
	}
	heap_ranking_free(&ranking);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
	int fd = memfd_create("input", 0);
	heap_holdings holdings;
	loaded_heap loaded;

	REQUIRE(fd >= 0 && pwrite(fd, bytes, length, 0) == (ssize_t) length);
	if (heap_snapshot_read(&loaded, fd, NULL)) {
		if (loaded.nodes.count <= MOST_CHECKED_NODES) {
			check_dominators(&loaded.graph);
		}
		holdings_init(&holdings, &loaded);
		check_holders(&holdings);
		holdings_subtract(&holdings, &loaded);
		check_holders(&holdings);
		holdings_free(&holdings);
	}
	loaded_heap_free(&loaded);
	close(fd);
	return 0;
}
