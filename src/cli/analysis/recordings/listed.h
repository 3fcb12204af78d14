/* A recording as a row of a list: what the head of its file says. files/catalog.h finds those of a folder. */
#pragma once

#include "format/read/reader.h"

#define LISTED_ID_DIGITS 12

typedef struct listed {
	/* The recording's own, or for a file without one, made from whatever tells it apart. */
	char id[LISTED_ID_DIGITS + 1];
	/* Of its best file. */
	char *path;
	const profile_format *format;
	/* Failing that, when the file was written. */
	uint64_t started_us;
	uint32_t pid;
	char *command;
	/* As in "GET /orders/42", or the command, or the file's name. */
	char *name;
	/* The same with ids folded, as in "GET /orders/?". */
	char *route;
	fact_list facts;
	fact_list labels;
} listed;

/* A file that has a profile's name, and cannot be listed. */
typedef struct unlisted {
	char *path;
	char *cause;
} unlisted;

/* One of a recording's files: any of its formats and snapshots. */
typedef struct listed_file {
	char *path;
	uint64_t written_us;
	/* Its place in `catalog.recordings`, as the catalog was read. */
	uint32_t recording;
} listed_file;

typedef struct catalog {
	char *folder;
	/* Of listed, of listed_file, and of unlisted. */
	vector recordings;
	vector files;
	vector problems;
} catalog;

/* Takes the facts and labels out of `head`. */
listed listed_of(loaded_profile *head, const char *path, uint64_t written_us);
void listed_free(listed *self);

/* Whether it should stand for a recording rather than `other`, which is another file of that recording. */
bool listed_is_better(const listed *self, const listed *other);
