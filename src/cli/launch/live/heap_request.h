/* Gets a heap snapshot from a running PHP. */
#pragma once

#include <stdint.h>

/* Waits that long for it to run PHP code. Saves the snapshot in the temporary folder, says so, and returns
 * the path, for the caller to free. Fails with a message. */
char *heap_request_snapshot(uint32_t pid, double seconds);
