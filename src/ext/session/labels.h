/* The labels that a script has given to the recording under way, or to the next one. */
#ifndef PROFILER_EXTENSION_LABELS_H
#define PROFILER_EXTENSION_LABELS_H

#include "profile/notes.h"

void labels_request_start(void);
const note_list *labels_all(void);

/* Cuts an over-long key or value. False if there are too many labels, or no memory. */
bool labels_set(span key, span value);
void labels_remove(span key);

/* Also frees their memory. */
void labels_clear(void);

#endif
