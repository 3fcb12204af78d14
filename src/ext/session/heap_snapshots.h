/* When heap snapshots are taken. They need no recording, and no mode. */
#pragma once

#include "ext/zend/compat.h"

/* In MINIT. */
void heap_snapshots_startup(void);

/* Where PHP code could run. Returns the file's path, valid until the next one, or NULL after a log line. */
const char *heap_snapshots_write(void);
