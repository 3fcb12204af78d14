#include "cli/commands/push/queue.h"

#include "cli/files/catalog.h"
#include "cli/support/messages.h"
#include "cli/support/system/places.h"
#include "format/read/saturating.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

void queue_open(queue *self)
{
	self->items = VECTOR_OF(queued);
	self->series = self->troubled = self->troubled_before = (string_set) STRING_SET;
}

void queue_close(queue *self)
{
	catalog_free(&self->found);
	vector_free(&self->items);
	string_set_free(&self->series);
	string_set_free(&self->troubled);
	string_set_free(&self->troubled_before);
	series_namer_free(&self->namer);
	ledger_close(&self->sent);
}

/* Returns whether it was in trouble before. If it was or `is_troubled`, it is now. */
static bool note_trouble(queue *self, const char *path, uint64_t written_us, bool is_troubled)
{
	char *mark = formatted("%" PRIu64 " %s", written_us, path);
	bool was_known = string_set_find(&self->troubled_before, slice_of(mark)) != STRING_NONE ||
		string_set_find(&self->troubled, slice_of(mark)) != STRING_NONE;

	require_memory(
		!(was_known || is_troubled) || string_set_add(&self->troubled, slice_of(mark)) != STRING_NONE);
	self->had_trouble |= is_troubled;
	free(mark);
	return was_known;
}

static void report_once(queue *self, const char *what, const char *path, const char *cause)
{
	if (!note_trouble(self, path, 0, true)) {
		report("%s %s: %s", what, path, cause);
	}
}

static void check_ledger(queue *self, int error)
{
	if (error) {
		report_once(self, "a restart may send recordings again, since it cannot write", self->sent.path,
			strerror(error));
	}
}

static const listed_file *best_file(const queued *item)
{
	const listed_file *file = item->files;

	while (strcmp(file->path, item->row->path) != 0) {
		file++;
	}
	return file;
}

/* -1 if it is no longer the file that the scan saw: a name can be used again. */
static int open_unchanged(const listed_file *file)
{
	uint64_t written_us;
	int fd = places_open_plain_file(file->path, &written_us);

	if (fd >= 0 && written_us != file->written_us) {
		close(fd);
		return -1;
	}
	return fd;
}

static bool delete_file(queue *self, const listed_file *file)
{
	int fd = open_unchanged(file);

	if (fd < 0) {
		return true;
	}
	close(fd);
	if (unlink(file->path) != 0 && errno != ENOENT) {
		report_once(self, "cannot delete", file->path, strerror(errno));
		return false;
	}
	self->deleted_count++;
	return true;
}

/* The best file goes last. Without it, what is left would look like a recording that has not been sent. */
static void delete_files(queue *self, const queued *item)
{
	const listed_file *best = best_file(item);
	bool is_last = self->deletes;

	for (const listed_file *file = item->files; is_last && file < item->files + item->file_count; file++) {
		is_last = file == best || delete_file(self, file);
	}
	if (is_last) {
		delete_file(self, best);
	}
}

void queue_mark_sent(queue *self, const queued *item)
{
	check_ledger(self, ledger_add(&self->sent, item->row));
	delete_files(self, item);
}

void queue_give_up(queue *self, const queued *item)
{
	note_trouble(self, item->row->path, best_file(item)->written_us, true);
}

bool queue_read(queue *self, const queued *item, loaded_profile *loaded)
{
	int fd = open_unchanged(best_file(item));

	if (fd < 0) {
		return false;
	}

	const char *problem = !profile_read(loaded, fd, NULL) ? loaded->error
		: loaded->cut_off                                 ? "the file is cut off"
		: batch_type_of(&loaded->profile) == BATCH_NONE   ? "it measures neither time nor memory"
		: item->type != BATCH_NONE && batch_type_of(&loaded->profile) != item->type
		? "its metrics are not those of its mode"
		: NULL;
	close(fd);
	if (problem) {
		report("left out %s: %s", item->row->path, problem);
		queue_give_up(self, item);
		loaded_profile_free(loaded);
	}
	return !problem;
}

/* Finds the type and the labels. The head tells both, but for pprof and other programs' files. */
static bool identify(queue *self, queued *item)
{
	listed *row = item->row;
	loaded_profile whole;
	fact mode;

	if (row->format != &profile_formats[FORMAT_pprof] && facts_find(&row->facts, FACT_MODE, &mode)) {
		item->type = slice_is(mode.text, "memory")          ? BATCH_MEMORY
			: facts_have(&row->facts, FACT_CPU_INTERVAL_NS) ? BATCH_CPU
															: BATCH_WALL;
		return true;
	}
	if (!queue_read(self, item, &whole)) {
		return false;
	}
	item->type = batch_type_of(&whole.profile);
	facts_free(&row->labels);
	row->labels = whole.labels;
	whole.labels = (fact_list) FACT_LIST;
	loaded_profile_free(&whole);
	return true;
}

static void consider(queue *self, queued item, uint64_t until_us)
{
	const fact_list *facts = &item.row->facts;

	item.ended_us = saturating_add(item.row->started_us,
		facts_have(facts, FACT_STARTED_US) ? facts_number(facts, FACT_WALL_NS) / 1000 : 0);
	item.interval = item.ended_us / self->interval_us;
	if (ledger_has(&self->sent, item.row)) {
		delete_files(self, &item);
	} else if (facts_number(facts, FACT_ENDING) == ENDED_NOT_YET) {
		/* The recording's last file will hold all that this one does. */
		self->running_count++;
	} else if (!note_trouble(self, item.row->path, best_file(&item)->written_us, false) &&
		item.ended_us < until_us && identify(self, &item)) {
		list_add(&self->items, &item);
	}
}

static int by_recording(const void *first, const void *second)
{
	return ORDER(((const listed_file *) first)->recording, ((const listed_file *) second)->recording);
}

static int by_popularity(const void *first, const void *second)
{
	const queued *a = first, *b = second;

	return a->popularity != b->popularity ? ORDER(b->popularity, a->popularity)
										  : ORDER(a->ended_us, b->ended_us);
}

static int by_batch(const void *first, const void *second)
{
	const queued *a = first, *b = second;

	return a->interval != b->interval ? ORDER(a->interval, b->interval)
		: a->series != b->series      ? ORDER(a->series, b->series)
		: a->type != b->type          ? ORDER(a->type, b->type)
									  : ORDER(a->ended_us, b->ended_us);
}

/* The busiest routes are named first, so that it is the rare ones that become "other". */
static void sort_into_batches(queue *self)
{
	queued *items = VECTOR_ITEMS(&self->items, queued), *end = items + self->items.count;
	uint32_t *counts = new_array(self->items.count, sizeof(*counts));
	string_set routes = STRING_SET;

	for (const queued *item = items; item < end; item++) {
		uint32_t route = string_set_add(&routes, slice_of(item->row->route));

		require_memory(route != STRING_NONE);
		counts[route]++;
	}
	for (queued *item = items; item < end; item++) {
		item->popularity = counts[string_set_find(&routes, slice_of(item->row->route))];
	}
	qsort(items, self->items.count, sizeof(queued), by_popularity);
	for (queued *item = items; item < end; item++) {
		item->series = string_set_add(&self->series, series_of(&self->namer, item->row));
		require_memory(item->series != STRING_NONE);
	}
	qsort(items, self->items.count, sizeof(queued), by_batch);
	string_set_free(&routes);
	free(counts);
}

bool queue_scan(queue *self, uint64_t until_us)
{
	catalog *found = &self->found;

	catalog_free(found);
	vector_truncate(&self->items, 0);
	string_set_free(&self->series);
	self->running_count = 0;
	if (!catalog_read(found, self->folder)) {
		return false;
	}
	string_set_free(&self->troubled_before);
	self->troubled_before = self->troubled;
	self->troubled = (string_set) STRING_SET;
	check_ledger(self, ledger_keep_only(&self->sent, found));
	for (uint32_t i = 0; i < found->problems.count; i++) {
		const unlisted *problem = vector_at(&found->problems, i);

		report_once(self, "left out", problem->path, problem->cause);
	}

	listed_file *files = VECTOR_ITEMS(&found->files, listed_file);
	if (found->files.count) {
		qsort(files, found->files.count, sizeof(listed_file), by_recording);
	}
	for (uint32_t start = 0, end = 1; end <= found->files.count; end++) {
		if (end == found->files.count || files[end].recording != files[start].recording) {
			listed *row = vector_at(&found->recordings, files[start].recording);

			consider(self,
				(queued){.row = row, .files = files + start, .file_count = end - start, .type = BATCH_NONE},
				until_us);
			start = end;
		}
	}
	if (self->items.count) {
		sort_into_batches(self);
	}
	return true;
}
