/* Finds the groups of functions that call each other: the strongly connected components of the call graph. */
#pragma once

#include "model/totals.h"

/* Fills an empty vector of uint32_t by function. Two functions get the same number if each can reach the
 * other. `ranks`, by function or NULL, is an order in which only a call that closes a cycle leads higher.
 * False if memory has run out. */
bool cycles_find(vector *groups, uint32_t *ranks, const totals *all);
