/* The engine's interrupts, and pcntl, which runs the program's signal handlers at them. */
#pragma once

#include <stdbool.h>

/* After all extensions have started. `raises` says whether we will raise interrupts of our own. */
void interrupts_install(bool raises);
void interrupts_request_start(void);

/* Does the work at the VM's next stop. Only one piece can wait. Async-signal-safe. */
void interrupts_defer(void (*work)(void));

/* In MINIT: for the one listener that hears of each interrupt, whatever is being recorded. May be NULL. */
void interrupts_listen(void (*listener)(void));

/* Whether pcntl is running the program's handlers. It has then blocked all signals, and will restore the mask
 * that it found. */
bool interrupts_in_dispatch(void);

typedef enum {
	AFTER_DISPATCH_SNAPSHOTS,
	AFTER_DISPATCH_FATAL_SIGNALS,
	AFTER_DISPATCH_COUNT
} dispatch_waiter;

/* Does the work once it has. Each waiter can have one piece. */
void interrupts_after_dispatch(dispatch_waiter waiter, void (*work)(void));
