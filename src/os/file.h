/* Creates files that appear whole or not at all, in folders that others may write to.
 *
 * Functions that return int give 0 or an errno value. All are async-signal-safe. */
#ifndef PROFILER_OS_FILE_H
#define PROFILER_OS_FILE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define FILE_PATH_BYTES 4096
#define FILE_NAME_BYTES 255

/* A file that nobody can find until it is published. */
typedef struct draft_file {
	intptr_t handle;
	uint64_t room_bytes;
	/* Empty where the system can keep a file without any name. */
	char hidden_path[FILE_PATH_BYTES];
} draft_file;

/* The file's permissions follow the umask. After success, draft_file_close() must follow. */
int draft_file_open(draft_file *draft, const char *folder);
int draft_file_write(draft_file *draft, const void *bytes, size_t length);

/* Gives the draft a path in its folder. Without `replace`, fails with EEXIST if the path exists. Never
 * follows a link at `path`. May be tried again with another path. */
int draft_file_publish(draft_file *draft, const char *path, bool replace);

/* A draft that was not published vanishes. */
void draft_file_close(draft_file *draft);

typedef enum {
	FILE_ABSENT,
	FILE_REPLACEABLE, /* a regular file that is ours to replace */
	FILE_FOREIGN,     /* a link, a folder, a device, or another user's file */
} file_presence;

file_presence file_probe(const char *path);

/* Whether files can be created in `folder`. */
int folder_check(const char *folder);

/* Tells other threads and processes that a name is about to be used. It leaves nothing in the folder, and
 * ends with the process. Zeroed, it holds nothing. */
typedef struct name_claim {
	bool held;
	intptr_t handle;
} name_claim;

/* Returns false if someone else claims the same `key` in `folder`. Where the system cannot tell, returns
 * true. */
bool name_claim_take(name_claim *claim, const char *folder, uint32_t key);
void name_claim_release(name_claim *claim);

#endif
