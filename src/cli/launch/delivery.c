#include "cli/launch/delivery.h"

#include "format/write/destination.h"
#include "cli/support/system/child.h"
#include "cli/analysis/filter.h"
#include "cli/files/open.h"
#include "cli/files/save.h"
#include "cli/support/profile_files.h"
#include "cli/launch/run_folder.h"
#include "cli/launch/late.h"
#include "cli/launch/run_output.h"
#include "cli/launch/processes.h"
#include "cli/render/summary.h"
#include "cli/support/system/places.h"
#include "cli/support/system/stragglers.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct delivery {
	const options *given;
	const profile_format *format;
	bool drops_details;
	/* Of the main profile, as it was recorded. */
	explanation answer;
	/* How many profiles have been numbered. One process may write several. */
	uint32_t count;
	bool went_wrong;
} delivery;

/* If the script asks for further formats, their names stand before ours. */
static bool is_raw_file(const char *name)
{
	return name[0] != '.' && strstr(name, RUN_DELIVERY_PREFIX);
}

/* Never replaces a file, and follows no link: the folder is shared. Returns the path, for the caller to free,
 * or NULL. */
static char *write_by_default(view *shown, const profile_format *format)
{
	char *name = formatted("%s.out.%u", strcmp(format->name, "webgrind") == 0 ? "cachegrind" : format->name,
		shown->loaded.profile.pid);
	const char *folder = places_temporary_folder();
	destination target;
	int error = destination_choose(&target, folder, name, format->gzipped, NAME_IF_FREE);

	free(name);
	if (!error) {
		error = destination_write(&target, format->write, &shown->loaded.profile);
		destination_release(&target);
	}
	if (error) {
		report("cannot write to %s: %s", folder, strerror(error));
		return NULL;
	}
	return formatted("%s", target.path);
}

/* Returns the path, for the caller to free, or NULL. */
static char *write_as_named(view *shown, const delivery *self, uint32_t number)
{
	char *suffix = number ? formatted(".%04u", number) : formatted("%s", "");
	char *path = run_output_path(self->given->output, shown->loaded.profile.pid, number == 0, suffix);
	int error = save_try(&shown->loaded, self->format, path);

	free(suffix);
	if (error) {
		run_output_give_up(path, error);
		free(path);
		return NULL;
	}
	return path;
}

/* The main profile's `number` is 0. The raw file goes only once another holds the profile, and the view's
 * path is then that one's. */
static void deliver(delivery *self, view *shown, uint32_t number)
{
	if (self->drops_details) {
		filter_drop_details(shown);
	}

	char *path = self->given->output ? write_as_named(shown, self, number) : NULL;
	bool is_as_wanted = path || !self->given->output;

	path = path ? path : write_by_default(shown, self->format);
	if (path) {
		unlink(shown->path);
		free(shown->path);
		shown->path = path;
	}
	if (!path || !is_as_wanted) {
		self->went_wrong = true;
		report("the profile is kept in %s%s", shown->path, path ? "" : ", as phpprof");
	} else if (number) {
		report("also wrote %s, for %s", shown->path, shown->loaded.profile.command);
	}
}

static void deliver_other(delivery *self, const char *path)
{
	view shown;

	view_open(&shown, path, self->given);
	deliver(self, &shown, ++self->count);
	view_close(&shown);
}

/* One bad file must not cost the others. */
static bool is_readable(delivery *self, const char *path)
{
	int fd = open(path, O_RDONLY);
	loaded_profile loaded;
	bool readable = false;

	if (fd < 0) {
		report("cannot read %s: %s; it is kept", path, strerror(errno));
	} else {
		readable = profile_read(&loaded, fd, NULL);
		if (!readable) {
			report("%s: %s; it is kept", path, loaded.error);
		}
		loaded_profile_free(&loaded);
		close(fd);
	}
	self->went_wrong |= !readable;
	return readable;
}

static void take_profiles(delivery *self, vector *paths, bool is_only_batch)
{
	uint32_t count = 0;

	run_folder_deliver_snapshots();
	run_folder_take(paths, is_raw_file);
	if (is_only_batch && paths->count == 1) {
		return;
	}
	for (uint32_t i = 0; i < paths->count; i++) {
		char *path = VECTOR_ITEMS(paths, char *)[i];

		if (is_readable(self, path)) {
			VECTOR_ITEMS(paths, char *)[count++] = path;
		} else {
			free(path);
		}
	}
	paths->count = count;
}

static void collect_late(void *context, bool is_last)
{
	vector paths = ARGUMENT_LIST;

	take_profiles(context, &paths, false);
	for (uint32_t i = 0; i < paths.count; i++) {
		deliver_other(context, VECTOR_ITEMS(&paths, char *)[i]);
	}
	profile_files_free(&paths);
}

/* Leaves the main profile open in `shown`, and returns its index. */
static uint32_t deliver_all(delivery *self, const vector *paths, pid_t pid, vector *processes, view *shown)
{
	char *const *path = VECTOR_ITEMS(paths, char *);

	for (uint32_t i = 0; i < paths->count; i++) {
		if (i) {
			view_close(shown);
		}
		view_open(shown, path[i], self->given);
		*(run_process *) allocated(vector_extend(processes, 1)) = run_processes_describe(shown);
	}

	uint32_t main_index = run_processes_find_main(processes, pid);
	if (main_index != paths->count - 1) {
		view_close(shown);
		view_open(shown, path[main_index], self->given);
	}
	if (explanation_is_possible(shown)) {
		self->answer = explanation_of(shown);
	}
	/* It goes first, in case the disk has room for only some. */
	deliver(self, shown, 0);
	for (uint32_t i = 0; i < paths->count; i++) {
		if (i == main_index) {
			self->count++;
		} else {
			deliver_other(self, path[i]);
		}
	}
	return main_index;
}

static void present(delivery *self, view *shown, const char *page)
{
	run_summary_print(
		shown, explanation_is_possible(shown) ? &self->answer : NULL, self->format->is_readable);
	explanation_free(&self->answer);
	if (self->given->html && !run_output_page(page, shown, self->given)) {
		self->went_wrong = true;
	}
}

bool run_deliver(
	const options *given, const profile_format *format, bool drops_details, pid_t pid, const char *page)
{
	delivery self = {.given = given, .format = format, .drops_details = drops_details};
	vector paths = ARGUMENT_LIST, processes = VECTOR_OF(run_process);
	/* Asked first, so that no file can arrive unseen between the two. */
	bool some_remain = stragglers_remain(run_folder_inbox());
	view shown;

	take_profiles(&self, &paths, !some_remain);

	uint32_t main_index = paths.count ? deliver_all(&self, &paths, pid, &processes, &shown) : 0;
	if (paths.count) {
		run_processes_explain(&processes, main_index);
	} else if (!self.went_wrong && !some_remain) {
		report("there is no profile: the command ran no PHP that reads ini files, %s, or was killed",
			given->regions ? "never called callgrind_toggle()" : "recorded nothing");
	}
	if (some_remain) {
		run_late_follow(given->output, collect_late, &self);
	}
	if (paths.count) {
		present(&self, &shown, page);
		view_close(&shown);
	}
	vector_free(&processes);
	profile_files_free(&paths);
	return !self.went_wrong;
}
