/* A profile's time, cut into pieces that do not overlap, so that a rule can take some for its finding.
 *
 * With true paths there is a spot for each node of the tree, and otherwise one for each edge of the totals.
 * It has that node's or edge's number. */
#pragma once

#include "cli/analysis/explain/explanation.h"
#include "cli/analysis/own_lines.h"

typedef struct spot {
	/* Whose own time it is. */
	uint32_t function;
	/* SYMBOL_NONE for the root, and for a function's own work on one line. */
	uint32_t caller;
	/* Of the call, or of that work. */
	uint32_t line;
	/* With paths: the nearest node on its path that the user's code called, or 0. */
	uint32_t entry;
	layer layer;
	/* ROLE_NONE unless it sends a query, a request or a command. */
	built_in_role role;
	/* When sampling, how often the timeline shows it: a lower bound. */
	uint64_t calls;
	/* What no finding has taken yet. */
	uint64_t time_ns;
	/* The part of it off the processor, if that is known. */
	uint64_t wait_ns;
	/* The share of its time that came after the response. */
	double late_share;
} spot;

typedef struct spot_list {
	const view *shown;
	bool has_paths;
	spot *items;
	uint32_t count;
	/* By function. */
	bool *is_own;
	/* NULL with paths. */
	own_line *own_lines;
} spot_list;

/* In the view's metric, which must be a time. */
spot_list spots_of(const view *shown);
void spots_free(spot_list *self);

static inline uint32_t spot_number(const spot_list *self, const spot *one)
{
	return (uint32_t) (one - self->items);
}

static inline symbol_parts spot_parts(const spot_list *self, const spot *one)
{
	return symbols_parts(&self->shown->loaded.symbols, one->function);
}

/* The same for all the calls that one function makes, on one path if there are paths. */
uint32_t spot_frame(const spot_list *self, const spot *one);

/* Without paths: all that is spent during these calls, whether or not a finding has taken it. */
uint64_t spot_edge_ns(const spot_list *self, const spot *one);

/* The line that makes the call, whoever's it is. */
code_place spot_call_place(const spot_list *self, const spot *one);

/* The call that leads there from the user's own code, or NULL. */
const spot *spot_entry(const spot_list *self, const spot *one);

/* The nearest line of the user's own, or failing that the line that makes the call. */
code_place spot_place(const spot_list *self, const spot *one);

/* Without paths: the user's function whose calls can lead there and take about `time_ns`, at the costliest of
 * them. NO_PLACE if there is none. It takes a few passes over the edges. */
code_place spot_guess_place(const spot_list *self, const spot *one, uint64_t time_ns);

/* The loop that makes `calls` of these calls, `rounds` or more at a time: the call that stands in it, or
 * NULL. Without paths it takes many passes over the edges. */
const spot *spot_loop(const spot_list *self, const spot *one, uint64_t calls, uint64_t rounds);

/* Whether each of its calls sends one query, request or command. */
bool spot_sends(const spot_list *self, const spot *one);
/* Whether it serves transfers that run side by side. */
bool spot_is_concurrent(const spot_list *self, const spot *one);
