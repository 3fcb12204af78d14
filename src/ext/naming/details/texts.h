/* The distinct labels of a recording, by number. Each kind has its own allowance, so that a flood of one does
 * not crowd out the others. */
#ifndef PROFILER_EXTENSION_DETAILS_LABEL_TABLE_H
#define PROFILER_EXTENSION_DETAILS_LABEL_TABLE_H

#include "extension/compat.h"
#include "os/text.h"
#include "profile/symbols.h"

#define LABEL_NONE 0
#define LABEL_BYTES 512

typedef enum {
	DETAIL_SQL,
	DETAIL_HTTP,
	DETAIL_HOOKS,
	/* profiler.detail_functions. */
	DETAIL_FUNCTIONS,
	DETAIL_SPANS,
	DETAIL_KIND_COUNT
} detail_kind;

void label_table_clear(void);

/* Adds at most LABEL_BYTES. */
void label_shorten(text *shortened, span label);

/* Text beyond LABEL_BYTES is cut from the middle. Past profiler.detail_limit, every new text gets the number
 * of SYMBOL_TOO_MANY_LABELS. LABEL_NONE for empty text, or if memory has run out. */
uint32_t label_table_add(detail_kind kind, span label);

/* Valid until the next label is added. */
span label_table_text(uint32_t label);

#endif
