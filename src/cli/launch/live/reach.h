/* Finds the control socket of a running PHP, and talks to it: see os/control/protocol.h. Linux only. */
#pragma once

#include "base/vector.h"
#include "os/control/channel.h"
#include "os/control/protocol.h"

typedef struct live_process {
	uint32_t pid;
	/* -1 if there is none, or no more. */
	int channel;
	/* Then why, as what follows "process N" in a sentence. */
	char problem[1200];
	/* The problem is only that it does not listen. */
	bool is_deaf;
} live_process;

/* Fails unless the command's one operand is the id of a process. */
uint32_t reach_parse_pid(char *const *operands, int count, const char *command_name);

/* Connects, without waiting for the process. reach_close() must follow either way. */
bool reach_open(live_process *self, uint32_t pid);
void reach_close(live_process *self);

/* Waits to be let in, until that time by clock_monotonic_ns(), and makes the request. `file` may be -1. */
bool reach_ask(live_process *self, const char *const *fields, int file, uint64_t deadline_ns);

/* The next message but SAY_ERROR. After false, the channel is closed unless the time has merely run out. */
bool reach_receive(live_process *self, channel_message *message, uint64_t deadline_ns);

/* Closes the channel with the problem that the process does not answer, unless it has one. */
void reach_give_up(live_process *self);

/* For a process that does not listen, such as PHP-FPM's master: its children's ids, as uint32_t, in order.
 * None unless one of them listens. The caller frees the vector. */
vector reach_workers(uint32_t pid);
