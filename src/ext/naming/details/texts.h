/* The distinct labels of a recording, by number. Each kind has its own allowance, so that a flood of one does
 * not crowd out the others. */
#pragma once

#include "ext/zend/compat.h"
#include "base/text.h"
#include "model/symbols.h"

#define LABEL_NONE 0
#define LABEL_BYTES 512

void label_table_clear(void);

/* Adds at most LABEL_BYTES. */
void label_shorten(text *shortened, slice label);

/* Text beyond LABEL_BYTES is cut from the middle. Past profiler.detail_limit, every new text gets the number
 * of DETAIL_OVERFLOW_TEXT. LABEL_NONE for empty text, or if memory has run out. */
uint32_t label_table_add(detail_kind kind, slice label);

/* Valid until the next label is added. */
slice label_table_text(uint32_t label);
