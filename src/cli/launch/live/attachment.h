/* Has a running process record itself for a while. */
#pragma once

#include "cli/launch/live/reach.h"

/* Shows the progress on a terminal. Returns the paths of the profiles, as strings in the scratch folder: one
 * for each request that the process worked on. Fails if there is none. `mode` may be NULL. */
vector attachment_record(live_process *process, const char *mode, double seconds);
