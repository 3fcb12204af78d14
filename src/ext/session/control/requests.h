/* What php-profiler can ask of a process: see os/control/protocol.h.
 *
 * A request is answered on the control thread, one at a time. That thread must not touch PHP's memory,
 * settings or log. It can take the guard, or have PHP's thread do the work. */
#pragma once

#include "ext/zend/compat.h"
#include "os/control/channel.h"
#include "os/control/protocol.h"

/* Both descriptors are closed after the answer. To keep one, move it elsewhere and leave -1, under the guard.
 */
typedef struct control_client {
	int channel;
	channel_message request;
} control_client;

/* One row for each: its name, and the function in this folder that answers it. */
#define CONTROL_REQUESTS(ROW) \
	ROW(ASK_STACK, stack_answer) \
	ROW(ASK_HEAP, heap_answer) \
	ROW(ASK_ATTACH, attach_answer)

#define DECLARE_ANSWER(name, answer) void answer(control_client *client);

CONTROL_REQUESTS(DECLARE_ANSWER)

/* For an answer: has PHP's thread do the work at its next interrupt, and waits for the end of that. False if
 * it has not begun within that time, as when PHP is blocked or between requests, or before the client has
 * gone, or if it bailed out. */
bool control_run_on_php_thread(void (*work)(void *context), void *context, uint32_t patience_ms);

/* On any thread. */
void control_interrupt_php(void);

/* Closes a descriptor unless it is -1, and leaves -1. Needs the guard, so that no fork inherits it unknown.
 */
void control_close(int *descriptor);

/* stack_posix.c, for PHP's thread. */

void stack_startup(void);
void stack_note_request(bool is_under_way);
/* NULL for none. */
void stack_note_job(const char *name);

/* attach_posix.c */

/* On the control thread: the channel of the tool that is attached, or -1. */
int attach_channel(void);
/* On the control thread, every few milliseconds while there is one. */
void attach_watch(bool tool_has_gone);
/* On PHP's thread: these start or end a recording if the tool wants that. */
void attach_at_interrupt(void);
void attach_at_request_start(void);
/* When the control thread has gone. Needs the guard. Async-signal-safe. */
void attach_forget(void);
