/* The facts of a recording that come from PHP and the machine, whatever the mode. */
#pragma once

#include "model/facts.h"

/* What has to be read on PHP's own thread. */
typedef struct surroundings {
	size_t first_peak_bytes;
	/* 0 unless PHP's peak has moved, since one from before the recording says nothing of it. */
	size_t peak_bytes;
	int http_status;
} surroundings;

void surroundings_startup(void);

/* Sets the facts that are known at the start. */
void surroundings_open(surroundings *self, fact_list *facts);

/* These are async-signal-safe, and the second may run on another thread. */
void surroundings_update(surroundings *self);
void surroundings_finalise(const surroundings *self, fact_list *facts);
