/* Lets the id of a row of `list` stand for its file. */
#pragma once

#include <stdbool.h>

/* If `word` names no file and is ID or FOLDER/ID, returns the file of that recording, and fails if there is
 * none. Otherwise returns the word. Either way it is for the caller to free. Six digits of an id will do.
 *
 * A bare id is looked for in the folders that were last listed, the working folder, and PHP's own. */
char *ids_resolve(const char *word);
/* Frees what that keeps from one call to the next. */
void ids_shutdown(void);

/* Notes that a folder was listed. False if that cannot be stored. */
bool ids_remember_folder(const char *folder);
