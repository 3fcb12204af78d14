/* The labels that a script has given to the recording under way, or to the next one. */
#pragma once

#include "model/facts.h"

const fact_list *labels_all(void);

/* Cuts an over-long key or value. False if there are too many labels, or no memory. */
bool labels_set(slice key, slice value);
void labels_remove(slice key);

/* Also frees their memory. */
void labels_clear(void);
