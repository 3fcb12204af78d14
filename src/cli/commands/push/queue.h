/* The recordings of a folder that are still to be sent, and what becomes of their files. */
#pragma once

#include "cli/analysis/batches/batch.h"
#include "cli/analysis/batches/series.h"
#include "cli/files/ledger.h"

typedef struct queued {
	listed *row;
	const listed_file *files;
	uint32_t file_count;
	uint64_t ended_us;
	/* How many of the queue have its route. */
	uint32_t popularity;
	/* Those that agree in these three are sent together. The series is a number in `queue.series`. */
	uint64_t interval;
	uint32_t series;
	batch_type type;
} queued;

typedef struct queue {
	/* The caller sets these, and leaves the rest to queue_open(). */
	const char *folder;
	bool deletes;
	uint64_t interval_us;
	series_namer namer;
	ledger sent;

	catalog found;
	/* Of queued. Those of a batch lie together, the oldest batch first. */
	vector items;
	string_set series;
	/* The files that have been reported, as of this scan and the last. They are not tried again until they
	 * change. */
	string_set troubled, troubled_before;
	/* Recordings of which there are only snapshots. */
	uint32_t running_count;
	uint64_t deleted_count;
	bool had_trouble;
} queue;

void queue_open(queue *self);
void queue_close(queue *self);

/* Reads the folder afresh, and queues what ended before `until_us`. With --delete, it deletes what is left of
 * the recordings that have been sent. False, with errno set, if the folder cannot be listed. */
bool queue_scan(queue *self, uint64_t until_us);

/* False if it has changed or gone since the scan, or has been given up. Otherwise loaded_profile_free() must
 * follow. */
bool queue_read(queue *self, const queued *item, loaded_profile *loaded);

/* Notes it, and only then deletes its files. */
void queue_mark_sent(queue *self, const queued *item);
/* Its files stay. The caller says why. */
void queue_give_up(queue *self, const queued *item);
