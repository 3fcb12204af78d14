/* What the writer and the reader of our cachegrind files agree on. */
#pragma once

/* Webgrind puts names into its pages unescaped. */
#define CACHEGRIND_RESERVED "<"

/* If the first metric outgrows Webgrind's 32 bits, a column with a coarser copy of it comes first. Its name
 * starts like this. Webgrind takes it for 10 ns if any event says so, so time is then WEBGRIND_TRUE_TIME. */
#define WEBGRIND_COLUMN "Webgrind_("
#define WEBGRIND_TRUE_TIME "Time_(ns)"
