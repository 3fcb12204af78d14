/* Gives a call of certain functions an id of its own for each detail: a query's shape, a hook's name. The
 * name of that id is the function's, a space and the detail. */
#pragma once

#include "ext/zend/compat.h"
#include "model/symbols.h"

/* After all extensions have started: lets the extractors follow statements and curl's handles.
 * `reports_returns` is for a subscriber to on_detailed_return. */
void details_follow_built_ins(bool reports_returns);

/* Without `reads_arguments`, only spans get details. */
void details_request_start(bool reads_arguments);
/* Each recording has its own details, and its own allowance of them. */
void details_recording_end(void);
void details_request_end(void);

/* For a moment at which arguments cannot be read: only spans get details meanwhile. */
void details_mute(bool is_muted);

bool details_apply_to(const zend_function *function);

/* The id for this call of the function `plain_id`. Needs the guard. SYMBOL_NONE if memory has run out. */
uint32_t details_identify(symbol_table *symbols, const zend_execute_data *call, uint32_t plain_id);

/* What that has answered for such a call, or else SYMBOL_NONE. It adds no symbol, and needs no guard. */
uint32_t details_recall(const zend_execute_data *call);
