/* The temporary folder through which `run` and the command's processes exchange files.
 *
 *     php-profiler.XXXXXX/         nobody else can list it
 *         SECRET/                  the settings, which only we can change
 *             inbox/               where the processes write
 *         taken/                   what we have taken from the inbox; ours alone
 *
 * If it is shared, whoever knows the secret name can use the inbox. The command learns the name from its
 * environment, so it must never stand on a command line, where every user can read it. */
#pragma once

#include "base/vector.h"

/* With `shared`, it also serves a command that becomes another user. */
void run_folder_create(bool shared);

const char *run_folder_settings(void);
const char *run_folder_inbox(void);

/* A copy of the file that the command can read as any user, for the caller to free; or NULL if the file will
 * do, or cannot be copied. Its path is no secret. */
char *run_folder_lend(const char *path);

/* Takes the wanted files out of the command's reach, and adds their paths, in the order of their names, to an
 * empty vector for profile_files_free(). The caller deletes each once it has been delivered. */
void run_folder_take(vector *paths, bool (*wanted)(const char *name));

/* Moves the heap snapshots that have arrived to the temporary folder, and says so. */
void run_folder_deliver_snapshots(void);

/* Removes all but the files that were not delivered. Also happens in fail(). */
void run_folder_remove(void);

/* Leaves the folder to another process. */
void run_folder_abandon(void);
