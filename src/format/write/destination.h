/* Chooses a profile's path ahead of time, and later writes the file there.
 *
 * Functions that return int give 0 or an errno value. All are async-signal-safe. */
#pragma once

#include "format/formats.h"
#include "os/file.h"

typedef enum {
	NAME_REPLACES, /* an earlier file of this name is replaced */
	NAME_IF_FREE,  /* an earlier file is kept, and the new one is tagged */
	NAME_TAGGED,   /* always tagged */
} name_policy;

/* A tag is "n" and 13 base-36 digits that sort by time. It goes before the name's last dot-separated part:
 * cachegrind.out.12 becomes cachegrind.out.n0hm3k2j9x4abc.12. It cannot go at the end, because KCachegrind
 * adds up all files whose names start with the one that it opens. */
typedef struct destination {
	char path[FILE_PATH_BYTES];
	char folder[FILE_PATH_BYTES];
	char name[FILE_NAME_BYTES + 1];
	bool gzip;
	bool replace;
	/* May be set after destination_choose(). */
	file_options options;
	name_claim claim;
} destination;

/* Sets `path`: `name` in `folder`, cut to a length that file systems take, and with ".gz" if `gzip`. It is
 * tagged whatever the policy if another recording has chosen it, or if what has it is not a regular file of
 * ours. Creates nothing. After success, destination_release() must follow. */
int destination_choose(
	destination *target, const char *folder, const char *name, bool gzip, name_policy policy);

/* Turns a copy of a destination into one for a further file, with a tagged name and no claim. */
void destination_retag(destination *copy);

/* The file appears whole or not at all. If someone has taken the path meanwhile, `path` changes to a tagged
 * one. Writing again replaces the file. */
int destination_write(destination *target, profile_writer *write, const profile *source);

/* Lets one thread write a file that another has planned. The first returns the original destination, which
 * is the caller's until the second; or NULL, and then the file is dropped with ECANCELED. */
typedef struct destination_owner {
	destination *(*begin_publishing)(void *context);
	void (*end_publishing)(void *context);
	void *context;
} destination_owner;

/* As destination_write(), with a copy of the owner's destination that has no claim. */
int destination_write_for(
	const destination_owner *owner, destination *copy, profile_writer *write, const profile *source);

/* As destination_write(), for what is not a profile. `write` may be called twice. */
typedef void content_writer(sink *out, const void *source);
int destination_write_content(destination *target, content_writer *write, const void *source);

void destination_release(destination *target);
