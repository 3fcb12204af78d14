/* Lists PHP's stack with names and lines, from any thread or from a signal handler. It goes by copies: see
 * frame_copy.h. */
#pragma once

#include "base/vector.h"
#include "ext/zend/compat.h"

typedef struct stack_listing {
	/* Innermost first: each frame's name, file and line, as texts that end in a NUL. The last two are empty
	 * for a built-in. */
	vector texts;
	uint32_t count;
	/* The outer frames that were not listed. */
	uint32_t left_out;
	/* Whether counting them has stopped at its limit. */
	bool may_have_more;
} stack_listing;

typedef struct listed_frame {
	const char *name, *file, *line;
} listed_frame;

/* Lists at most `most_frames`, and looks at no more than `most_counted`. False if not all could be read.
 * Either way, stack_listing_free() must follow.
 */
bool stack_listing_make(
	stack_listing *self, const zend_execute_data *top, uint32_t most_frames, uint32_t most_counted);
void stack_listing_free(stack_listing *self);

/* Start with `*cursor` at 0. */
bool stack_listing_next(const stack_listing *self, size_t *cursor, listed_frame *next);
