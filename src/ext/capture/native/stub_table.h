/* The process's stubs, one per PHP function, and /tmp/perf-PID.map, which names them. Thread-safe.
 *
 * A line of the map is "ADDRESS SIZE NAME [FILE:LINE]", or ends at the name for a built-in. */
#pragma once

#include "model/symbols.h"
#include "os/stubs.h"

void stub_table_startup(void);
void stub_table_shutdown(void);

/* Around a fork. */
void stub_table_lock(void);
void stub_table_unlock(void);

/* Creates this process's map if it has none, with all that it has inherited through a fork. */
void stub_table_claim_map(void);

/* The same function gets the same stub in every request. NULL if no stub can be made. */
stub_function stub_table_find(const symbol_table *symbols, uint32_t function);

/* A second stub with the same name. */
static inline stub_function stub_twin(stub_function stub)
{
	return (stub_function) ((uintptr_t) stub + STUB_BYTES);
}
