/* Creates files that appear whole or not at all, in folders that others may write to.
 *
 * Functions that return int give 0 or an errno value. All are async-signal-safe. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define FILE_PATH_BYTES 4096
#define FILE_NAME_BYTES 255

typedef enum {
	/* Fails with ELOOP if any part of the path is a link. For a resolved path that has been approved, and
	 * that someone may have changed since. Windows does not check. */
	FILE_NO_LINKS = 1 << 0,
	/* Gives a draft a hidden name from the start. */
	FILE_NAMED = 1 << 1,
} file_options;

/* A file that nobody can find until it is published. */
typedef struct draft_file {
	intptr_t handle;
	/* Under FILE_NO_LINKS, the open folder. */
	int folder;
	uint64_t room_bytes;
	/* Empty where the system can keep a file without any name. */
	char hidden_path[FILE_PATH_BYTES];
} draft_file;

/* The file's permissions follow the umask. After success, draft_file_close() must follow. */
int draft_file_open(draft_file *draft, const char *folder, file_options options);
int draft_file_write(draft_file *draft, const void *bytes, size_t length);

/* Gives the draft a path in its folder. Without `replace`, fails with EEXIST if the path exists. Never
 * follows a link at `path`. May be tried again with another path. EAGAIN means that the system will not name
 * this draft: write it again with FILE_NAMED. */
int draft_file_publish(draft_file *draft, const char *path, bool replace);

/* A draft that was not published vanishes. */
void draft_file_close(draft_file *draft);

/* Adds to the end of a file with one write, and creates the file if need be. */
int file_append(const char *path, const void *bytes, size_t length, file_options options);

typedef enum {
	FILE_ABSENT,
	FILE_REPLACEABLE, /* a regular file that is ours to replace */
	FILE_FOREIGN,     /* a link, a folder, a device, or another user's file */
} file_presence;

file_presence file_probe(const char *path);

/* Whether files can be created in `folder`. */
int folder_check(const char *folder);

/* Stops at `enough`. 0 for a folder that cannot be listed. Not async-signal-safe. */
int64_t folder_count_entries(const char *folder, int64_t enough);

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
