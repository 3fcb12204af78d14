#include "cli/files/ledger.h"

#include "cli/support/messages.h"
#include "cli/support/system/places.h"
#include "os/file.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define LINE_BYTES 128

/* A file without an id of its own gets one from its name, which a later file may have too. */
static char *line_of(const listed *row)
{
	return formatted(
		"%s %" PRIu64 " %" PRIu64 "\n", row->id, row->started_us, facts_number(&row->facts, FACT_WALL_NS));
}

void ledger_open(ledger *self, const char *folder, uint32_t destination)
{
	char line[LINE_BYTES];
	uint64_t written_us;
	int error = folder_check(folder);

	*self = (ledger){.folder = places_absolute(folder), .lines = STRING_SET};
	if (error || !self->folder) {
		fail("cannot note in %s what has been sent: %s; give another folder with --state", folder,
			strerror(error ? error : errno));
	}
	self->path = formatted("%s/.php-profiler-pushed-%08" PRIx32, self->folder, destination);

	int fd = places_open_plain_file(self->path, &written_us);
	if (fd < 0 && errno == ENOENT) {
		return;
	}
	if (fd < 0) {
		fail("cannot read %s: %s", self->path, strerror(errno));
	}

	FILE *file = allocated(fdopen(fd, "r"));
	while (fgets(line, sizeof(line), file)) {
		require_memory(string_set_add(&self->lines, slice_of(line)) != STRING_NONE);
	}
	(void) fclose(file);
}

void ledger_close(ledger *self)
{
	free(self->folder);
	free(self->path);
	string_set_free(&self->lines);
}

bool ledger_has(const ledger *self, const listed *row)
{
	char *line = line_of(row);
	bool has_it = string_set_find(&self->lines, slice_of(line)) != STRING_NONE;

	free(line);
	return has_it;
}

static void remember(string_set *lines, const listed *row)
{
	char *line = line_of(row);

	require_memory(string_set_add(lines, slice_of(line)) != STRING_NONE);
	free(line);
}

int ledger_add(ledger *self, const listed *row)
{
	char *line = line_of(row);
	int error = file_append(self->path, line, strlen(line), FILE_NO_LINKS);

	free(line);
	remember(&self->lines, row);
	return error;
}

static int rewrite(const ledger *self)
{
	vector bytes = VECTOR_OF(char);
	draft_file draft;
	int error = draft_file_open(&draft, self->folder, FILE_NAMED);

	if (error) {
		return error;
	}
	for (uint32_t i = 0; i < string_set_count(&self->lines); i++) {
		slice line = string_set_at(&self->lines, i);

		require_memory(vector_append(&bytes, line.bytes, line.length));
	}
	error = draft_file_write(&draft, bytes.items, bytes.count);
	error = error ? error : draft_file_publish(&draft, self->path, true);
	draft_file_close(&draft);
	vector_free(&bytes);
	return error;
}

int ledger_keep_only(ledger *self, const catalog *found)
{
	string_set kept = STRING_SET;
	uint32_t old_count = string_set_count(&self->lines);

	for (uint32_t i = 0; i < found->recordings.count; i++) {
		if (ledger_has(self, vector_at(&found->recordings, i))) {
			remember(&kept, vector_at(&found->recordings, i));
		}
	}
	string_set_free(&self->lines);
	self->lines = kept;
	if (string_set_count(&kept) == old_count) {
		return 0;
	}
	return string_set_count(&kept) ? rewrite(self) : unlink(self->path) == 0 || errno == ENOENT ? 0 : errno;
}
