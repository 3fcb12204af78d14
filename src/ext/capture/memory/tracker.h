/* What memory mode knows of single blocks, for a heap snapshot. */
#pragma once

#include "model/profile.h"

/* The profile that it is filling, or NULL. */
const profile *tracker_profile(void);

/* Only while there is one: the node that a block is charged to, or the root if it was not recorded. */
uint32_t tracker_node_of(const void *block);
