/* The places from which a program can reach a value. */
#pragma once

#include "ext/capture/heap/walk.h"

/* Adds the edges of a group, if it is one of roots. */
void heap_link_roots(heap_walk *walk, heap_group group);
