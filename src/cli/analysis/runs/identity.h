/* Decides which functions of several runs are the same, for every command that takes more than one.
 *
 * Runs of one edition of the code agree on files and lines. Between editions the project may have moved to
 * another folder, and a closure to other lines. */
#pragma once

#include "cli/analysis/view.h"

typedef struct identity {
	/* Each function that has been met has a row. Row 0 is the root. */
	uint32_t row_count;
	/* Names without their lines, and for each the last of its sightings, plus one. */
	string_set keys;
	vector last_sightings;
	vector sightings;
	/* As they would lie in the first run's folder. */
	string_set files;
	string_set editions;
} identity;

void identity_init(identity *self);
void identity_free(identity *self);

/* Returns the row of each function, or SYMBOL_NONE for one that the run does not have, for the caller to
 * free. Runs are of one edition if they have the same `side` and lie in the same folder. */
uint32_t *identity_match(identity *self, const view *run, int side);
