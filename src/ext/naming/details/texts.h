/* The distinct details of a recording, by number. Each kind has its own allowance, so that a flood of one
 * does not crowd out the others. */
#pragma once

#include "ext/zend/compat.h"
#include "base/text.h"
#include "model/symbols.h"

#define NO_DETAIL 0
#define DETAIL_BYTES 512

void detail_texts_clear(void);

/* Adds at most DETAIL_BYTES. */
void detail_shorten(text *shortened, slice detail);

/* Text beyond DETAIL_BYTES is cut from the middle. Past profiler.detail_limit, every new text gets the number
 * of DETAIL_OVERFLOW_TEXT. NO_DETAIL for empty text, or if memory has run out. */
uint32_t detail_texts_add(detail_kind kind, slice detail);

/* Valid until the next detail is added. */
slice detail_text(uint32_t detail);
