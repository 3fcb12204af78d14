/* Sends a queue's batches one at a time, and decides when to try again. */
#pragma once

#include "cli/commands/push/queue.h"

typedef struct sender {
	queue *source;
	const char *url;
	const char *name;
	/* 0 for no limit. */
	uint64_t max_age_us;
	/* Whether it never gives up. */
	bool watches;

	/* Each since the server last accepted something. */
	uint32_t failure_count, refusal_count;
	uint64_t recording_count, profile_count;
} sender;

/* False if it has given up, or has been asked to end. What it has not sent is in the folder still. */
bool sender_send_all(sender *self);

/* False if we have been asked to end. */
bool sender_sleep(uint64_t ns);
