/* Finds the recordings in a folder, from the heads of its files. */
#pragma once

#include "cli/analysis/recordings/listed.h"

/* False, with errno set and the catalog empty, if the folder cannot be listed. It follows no link, so that it
 * holds nothing from outside the folder. */
bool catalog_read(catalog *self, const char *folder);
void catalog_free(catalog *self);
