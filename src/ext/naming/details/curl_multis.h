/* Which transfers each CurlMultiHandle holds. Both are known by their objects' handles, of which none is 0.
 */
#pragma once

#include <stdint.h>

/* Takes it out of the one that it was in, if any. With a `multi` of 0, that is all. */
void curl_multis_move(uint32_t transfer, uint32_t multi);

/* 0 if it holds none. */
uint32_t curl_multis_first(uint32_t multi);

/* The next transfer of the same CurlMultiHandle; 0 after the last. */
uint32_t curl_multis_next(uint32_t transfer);

void curl_multis_clear(void);
