/* Changes which metrics a profile has.
 *
 * Each function fills `result` with a profile that shares all else with `source`, and returns false if memory
 * has run out. Either way, columns_release() or columns_adopt() must follow. */
#pragma once

#include "model/profile.h"

bool columns_keep_first(profile *result, const profile *source, uint32_t count);

/* The tracer records only the waiting. This adds the rest of the wall time, unless the profile has it. */
bool columns_add_cpu(profile *result, const profile *source);

/* How many of the metrics come before the extra ones. */
uint32_t columns_count_asked_for(const profile *source);

void columns_release(profile *result, const profile *source);
/* Puts the result in the place of its source. */
void columns_adopt(profile *source, profile *result);
