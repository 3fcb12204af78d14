/* Picks the holdings that are worth naming: the container that accumulates, and neither the root above it nor
 * each leaf below. No byte is in two of them. */
#pragma once

#include "cli/analysis/heap/holdings.h"

typedef struct holder {
	uint32_t holding;
	int64_t bytes;
	/* It leaves out the holdings below it that are listed apart. */
	bool is_rest;
} holder;

typedef struct heap_ranking {
	const heap_holdings *holdings;
	/* Largest first. None is empty, or has shrunk. */
	vector holders;
	/* By holding. */
	struct holding_verdict *verdicts;
} heap_ranking;

/* A class or a place, with what a holder has of it. */
typedef struct heap_share {
	uint32_t key;
	int64_t count;
	int64_t bytes;
} heap_share;

typedef enum {
	BY_CLASS,
	BY_PLACE,
	BY_CHILD
} share_key;

void heap_ranking_init(heap_ranking *self, const heap_holdings *holdings);
void heap_ranking_free(heap_ranking *self);

/* A vector of heap_share, largest first, for the caller to free. The key is a text, a known place or a
 * holding. */
vector holder_shares(const heap_ranking *self, holder of, share_key key);

/* How many like things a holding has accumulated, or 0. */
int64_t holder_items(const heap_ranking *self, uint32_t number);

/* Its route, which ends in "[*]" if those things are its elements. For the caller to free. */
char *holder_path(const heap_ranking *self, uint32_t number);

static inline holder holder_of_whole(const heap_ranking *self, uint32_t number)
{
	return (holder){number, holding_at(self->holdings, number)->retained_bytes, false};
}
