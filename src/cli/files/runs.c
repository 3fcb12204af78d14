#include "cli/files/runs.h"

#include "cli/files/ids.h"
#include "cli/files/open.h"
#include "cli/support/profile_files.h"
#include "cli/support/system/child.h"
#include "cli/support/system/path.h"
#include "format/xhprof_dialect.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

typedef enum {
	LOSSLESS,
	PREFERRED,
	USUAL,
	/* Folded stacks have no calls, lines or facts. */
	POOR,
	/* XHProf's times are rounded too. */
	POOREST,
	UNREADABLE
} file_rank;

/* NULL if it is not known. A pipe's is not, because a look at it would use up its bytes. */
static const profile_format *format_of(const char *path)
{
	struct stat file;
	bool is_regular = strcmp(path, "-") != 0 && stat(path, &file) == 0 && S_ISREG(file.st_mode);
	int fd = is_regular ? open(path, O_RDONLY) : -1;

	if (fd < 0) {
		return NULL;
	}

	const profile_format *format = profile_peek_format(fd);
	close(fd);
	return format;
}

static file_rank rank_of(const profile_format *format, bool prefers_paths)
{
	if (!format) {
		return USUAL;
	}
	return !format->is_readable                     ? UNREADABLE
		: format->is_lossless                       ? LOSSLESS
		: format == &profile_formats[FORMAT_xhprof] ? POOREST
		: format->lacks_facts                       ? POOR
		: prefers_paths && format->has_paths        ? PREFERRED
													: USUAL;
}

void run_list_init(run_list *self, char *const *paths, int count, bool prefers_paths)
{
	vector all = ARGUMENT_LIST;

	*self = (run_list){.paths = ARGUMENT_LIST, .marks = STRING_SET, .forms = VECTOR_OF(uint64_t)};
	for (int i = 0; i < count; i++) {
		char *resolved = ids_resolve(paths[i]);

		profile_files_expand(&all, resolved);
		free(resolved);
	}
	if (!all.count) {
		fail("%s holds no profile", paths[0]);
	}

	file_rank *ranks = new_array(all.count, sizeof(*ranks));
	for (uint32_t i = 0; i < all.count; i++) {
		ranks[i] = rank_of(format_of(VECTOR_ITEMS(&all, char *)[i]), prefers_paths);
	}
	for (file_rank rank = LOSSLESS; rank <= UNREADABLE; rank++) {
		bool is_left_out = rank == UNREADABLE && self->paths.count;

		for (uint32_t i = 0; i < all.count; i++) {
			const char *path = VECTOR_ITEMS(&all, char *)[i];

			if (ranks[i] == rank && is_left_out) {
				report("left out %s: %s's format cannot be read", path, format_of(path)->name);
			} else if (ranks[i] == rank) {
				arguments_add(&self->paths, formatted("%s", path));
			}
		}
	}
	free(ranks);
	profile_files_free(&all);
}

/* Tells the formats of one recording apart. The reader does, but for webgrind and cachegrind: a webgrind file
 * is a cachegrind file, of another size or else with the very same bytes. */
static uint64_t form_of(const view *run)
{
	uint64_t format = (uint64_t) (run->loaded.format - profile_formats);
	struct stat file = {0};

	if (format == FORMAT_cachegrind) {
		const char *name = path_base_name(run->path);

		(void) stat(run->path, &file);
		format = strstr(name, "webgrind.") == name ? FORMAT_webgrind : format;
	}
	return (uint64_t) file.st_size * PROFILE_FORMAT_COUNT + format;
}

/* Frees the mark. Returns whether a file of another form had it: whoever gives one file twice means it. */
static bool note_mark(run_list *self, char *mark, uint64_t form, bool keeps)
{
	uint32_t number = string_set_find(&self->marks, slice_of(mark));

	if (number == STRING_NONE && keeps) {
		require_memory(string_set_add(&self->marks, slice_of(mark)) != STRING_NONE);
		list_add(&self->forms, &form);
	}
	free(mark);
	return number != STRING_NONE && VECTOR_ITEMS(&self->forms, uint64_t)[number] != form;
}

static bool was_met(run_list *self, const view *run)
{
	const profile *source = &run->loaded.profile;
	uint64_t wall_ns = facts_number(&source->facts, FACT_WALL_NS);
	uint64_t form = form_of(run);

	/* A file that says nothing of its run is known by its total alone. */
	bool is_rounded = run->loaded.format == &profile_formats[FORMAT_xhprof];
	uint64_t rounded = run->total_as_read / (source->metrics[0].unit == UNIT_NS ? XHPROF_TIME_FACTOR : 1);
	bool has_rounded_total = note_mark(self, formatted("about %" PRIu64, rounded), form, !is_rounded);
	if (is_rounded) {
		return has_rounded_total;
	}

	bool has_known_total = note_mark(self, formatted("%" PRIu64, run->total_as_read), form, wall_ns);
	if (!wall_ns) {
		return has_known_total && !source->pid && !source->command[0];
	}
	return note_mark(self,
		formatted("%" PRIu64 " %" PRIu64 " %u %s", run->total_as_read, wall_ns, source->pid, source->command),
		form, true);
}

bool run_list_next(run_list *self, view *run, const options *given)
{
	while (self->next < self->paths.count) {
		view_open(run, VECTOR_ITEMS(&self->paths, char *)[self->next++], given);
		if (!was_met(self, run)) {
			return true;
		}
		self->skipped++;
		view_close(run);
	}
	if (self->skipped) {
		report("left out %u file%s whose recording was there in another format", self->skipped,
			self->skipped > 1 ? "s" : "");
	}
	profile_files_free(&self->paths);
	string_set_free(&self->marks);
	vector_free(&self->forms);
	return false;
}
