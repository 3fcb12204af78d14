/* Gives a call of certain functions an id of its own for each label: a query's shape, a hook's name. The name
 * of that id is the function's, a space and the label. */
#pragma once

#include "ext/zend/compat.h"
#include "model/symbols.h"

/* After all extensions have started: lets the rules follow statements and curl's handles. `on_interrupt` may
 * be NULL. It is called when a labelled built-in is about to return with an interrupt pending, which is the
 * last moment at which its arguments can be read. */
void details_follow_built_ins(void (*on_interrupt)(void));

void details_request_start(void);
/* Each recording has its own labels, and its own allowance of them. */
void details_recording_end(void);
void details_request_end(void);

bool details_apply_to(const zend_function *function);

/* The id for this call of the function `plain_id`. Needs the guard. SYMBOL_NONE if memory has run out. */
uint32_t details_identify(symbol_table *symbols, const zend_execute_data *call, uint32_t plain_id);

/* What that has answered for such a call, or else SYMBOL_NONE. It adds no symbol, and needs no guard. */
uint32_t details_recall(const zend_execute_data *call);
