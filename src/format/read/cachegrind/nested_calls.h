/* Finds the calls in an Xdebug file that were made while their function was on the stack already.
 *
 * Xdebug writes a block when a call returns, with a record for each call that it made. So a block with N
 * records is the parent of the last N blocks that have none yet. Records go into a log, in which each
 * finished call owns a range; when a block ends, the records in its range that name its own function are
 * nested. Records of one edge in one range share their fate, so merging them now and then keeps the log
 * short. */
#pragma once

#include "model/call_graph.h"

typedef struct nested_calls {
	const call_graph *graph;
	/* Cleared for good when the blocks turn out not to be in that order, as happens with fibers. */
	bool in_order;
	vector log;
	uint32_t merge_at;
	/* The finished calls that have no parent yet. */
	vector orphans;
	/* By function: its last record in the log, plus one. */
	vector last_records;
	/* By edge: the costs of its nested calls. */
	vector edges;

	/* Of the open block. */
	uint32_t block_start;
	uint64_t block_records;
	uint64_t block_checksum;
} nested_calls;

void nested_calls_init(nested_calls *nested, const call_graph *graph);
void nested_calls_free(nested_calls *nested);

/* Both return false if memory has run out. A block that `may_be_cut` need not have all its records. */
bool nested_calls_add_record(nested_calls *nested, uint32_t edge, uint64_t calls, const uint64_t *costs);
bool nested_calls_end_block(nested_calls *nested, uint32_t function, bool may_be_cut);

/* Takes the nested calls out of the inclusive costs of the graph's edges, if the blocks were in order. */
void nested_calls_subtract(const nested_calls *nested);
