/* Remembers which recordings a server has accepted, in a hidden file, for as long as their files exist. */
#pragma once

#include "cli/analysis/recordings/listed.h"

typedef struct ledger {
	char *folder;
	char *path;
	string_set lines;
} ledger;

/* `destination` tells the ledgers in one folder apart. Fails if none can be kept there. */
void ledger_open(ledger *self, const char *folder, uint32_t destination);
void ledger_close(ledger *self);

bool ledger_has(const ledger *self, const listed *row);

/* Both return 0, or the errno value with which the file could not be written. Memory has the change anyway.
 */
int ledger_add(ledger *self, const listed *row);
/* Forgets the recordings that are not in the catalog. An empty ledger has no file. */
int ledger_keep_only(ledger *self, const catalog *found);
