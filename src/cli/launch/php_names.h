/* Puts PHP's names into a Callgrind file, in place of the addresses of native mode's stubs. */
#pragma once

#include <stdint.h>
#include <stdio.h>

/* `counts` must have been written with --compress-strings=no and --compress-pos=no. `map` is the process's
 * perf map. Returns the total that the file states. `note`, unless it is NULL, goes into the header. */
uint64_t php_names_apply(FILE *out, FILE *counts, FILE *map, const char *note);
