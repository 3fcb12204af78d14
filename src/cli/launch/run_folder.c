#include "cli/launch/run_folder.h"

#include "os/file.h"
#include "cli/support/profile_files.h"
#include "cli/support/secret.h"
#include "cli/support/system/child.h"
#include "cli/support/folder_names.h"
#include "cli/support/system/libc.h"
#include "cli/support/system/path.h"
#include "cli/support/system/permissions.h"
#include "cli/support/system/places.h"

#include <dirent.h>
#include <errno.h>

/* PHP's list of scanned files has commas between them, and Valgrind expands "%" in a file's name. */
#define AWKWARD_IN_PATH PLACES_LIST_SEPARATOR ",%"

static char *top, *settings, *inbox, *taken;
static bool is_shared;

static bool create_top_in(const char *parent)
{
	char *path = formatted("%s/php-profiler.XXXXXX", parent);

	top = mkdtemp(path);
	if (!top) {
		free(path);
	}
	return top;
}

static bool suits(const char *parent)
{
	return !strpbrk(parent, AWKWARD_IN_PATH) && (!is_shared || permissions_admit_all(parent));
}

static void create_top(void)
{
	const char *usual = places_temporary_folder();
	int error = folder_check(usual);

	for (const char *const *spare = places_spare_folders(); !error && !suits(usual) && *spare; spare++) {
		if (suits(*spare) && create_top_in(*spare)) {
			return;
		}
	}
	if (!error && strstr(usual, PLACES_LIST_SEPARATOR)) {
		fail("PHP cannot read settings from %s, because of the '" PLACES_LIST_SEPARATOR
			 "' in it; set " PLACES_TEMPORARY_VARIABLE,
			usual);
	}
	if (error || !create_top_in(usual)) {
		fail("cannot create a folder in %s: %s; set " PLACES_TEMPORARY_VARIABLE, usual,
			strerror(error ? error : errno));
	}
}

/* No allocation, since the failure may be a lack of memory. With a `refuge`, finished files move there.
 * Returns whether any did. */
static bool remove_folder(const char *folder, const char *refuge)
{
	DIR *listing = folder ? opendir(folder) : NULL;
	bool moved = false;

	if (!listing) {
		return false;
	}
	for (const struct dirent *entry; (entry = readdir(listing));) {
		char path[FILE_PATH_BYTES], saved[FILE_PATH_BYTES];

		if (snprintf(path, sizeof(path), "%s/%s", folder, entry->d_name) >= (int) sizeof(path)) {
			continue;
		}
		if (!refuge || entry->d_name[0] == '.' || !permissions_is_plain_file(path)) {
			unlink(path);
		} else if (snprintf(saved, sizeof(saved), "%s/%s", refuge, entry->d_name) < (int) sizeof(saved)) {
			moved |= rename(path, saved) == 0;
		}
	}
	closedir(listing);
	rmdir(folder);
	return moved;
}

/* Unless we are failing, whoever took a file and left it has said so. */
static void remove_delivered(bool failing)
{
	if (!top) {
		return;
	}
	permissions_set(top, 0700);

	bool unmentioned = remove_folder(inbox, taken) || failing;
	if (taken && rmdir(taken) != 0 && errno != ENOENT && unmentioned) {
		report("files that were not delivered are kept in %s", taken);
	}
	remove_folder(settings, NULL);
	remove_folder(top, NULL);
}

static void remove_in_failure(void)
{
	remove_delivered(true);
}

static void make_folder(const char *path, unsigned shared_mode)
{
	if (!permissions_make_folder(path, is_shared ? shared_mode : 0700)) {
		fail("cannot create a folder in %s: %s; set " PLACES_TEMPORARY_VARIABLE, top, strerror(errno));
	}
}

void run_folder_create(bool shared)
{
	secret name = secret_make();

	is_shared = shared;
	create_top();
	before_failing(remove_in_failure);
	settings = formatted("%s/%s", top, name.digits);
	inbox = formatted("%s/inbox", settings);
	taken = formatted("%s/taken", top);
	make_folder(taken, 0700);
	make_folder(settings, 0755);
	make_folder(inbox, 01777);
	if (is_shared && !permissions_set(top, 0711)) {
		fail("cannot open %s to the command: %s; set " PLACES_TEMPORARY_VARIABLE, top, strerror(errno));
	}
}

const char *run_folder_settings(void)
{
	return settings;
}

const char *run_folder_inbox(void)
{
	return inbox;
}

/* A draft, unlike a stream, heeds the limit on a file's size without dying of it. */
static bool copy_file(const char *path, const char *folder, const char *copy)
{
	FILE *in = fopen(path, "rb");
	draft_file draft;
	bool whole = in && draft_file_open(&draft, folder, 0) == 0;

	if (whole) {
		while (whole && !feof(in)) {
			char bytes[BUFSIZ];
			size_t length = fread(bytes, 1, sizeof(bytes), in);

			whole = !ferror(in) && draft_file_write(&draft, bytes, length) == 0;
		}
		whole = whole && draft_file_publish(&draft, copy, false) == 0;
		draft_file_close(&draft);
	}
	if (in) {
		(void) fclose(in);
	}
	return whole;
}

char *run_folder_lend(const char *path)
{
	if (!is_shared || permissions_admit_all(path)) {
		return NULL;
	}

	/* Under a lax umask, others could write to it while it is made, so it is made out of their reach. */
	char *draft = formatted("%s/%s", taken, path_base_name(path));
	char *copy = formatted("%s/%s", top, path_base_name(path));
	if (!copy_file(path, taken, draft) || !permissions_set(draft, 0644) || rename(draft, copy) != 0) {
		unlink(draft);
		free(copy);
		copy = NULL;
	}
	free(draft);
	return copy;
}

void run_folder_take(vector *paths, bool (*wanted)(const char *name))
{
	vector names = ARGUMENT_LIST;

	folder_names_add(&names, inbox, wanted);
	for (uint32_t i = 0; i < names.count; i++) {
		const char *name = VECTOR_ITEMS(&names, char *)[i];
		char *arrived = formatted("%s/%s", inbox, name), *path = formatted("%s/%s", taken, name);

		/* It is judged only where it can no longer be swapped. */
		if (rename(arrived, path) != 0) {
			fail("cannot move %s to %s: %s", name, taken, strerror(errno));
		}
		if (permissions_is_plain_file(path)) {
			arguments_add(paths, path);
		} else {
			report("warning: the command left %s, which is a link or no file; it is ignored", name);
			(void) remove(path);
			free(path);
		}
		free(arrived);
	}
	folder_names_free(&names);
}

void run_folder_deliver_snapshots(void)
{
	vector paths = ARGUMENT_LIST;

	run_folder_take(&paths, profile_files_is_heap_snapshot);
	for (uint32_t i = 0; i < paths.count; i++) {
		const char *path = VECTOR_ITEMS(&paths, char *)[i];
		char *copy = formatted("%s/%s", places_temporary_folder(), path_base_name(path));
		bool is_moved = copy_file(path, places_temporary_folder(), copy) && unlink(path) == 0;

		report("wrote the heap snapshot %s", is_moved ? copy : path);
		free(copy);
	}
	profile_files_free(&paths);
}

void run_folder_remove(void)
{
	remove_delivered(false);
	run_folder_abandon();
}

void run_folder_abandon(void)
{
	free(top);
	free(settings);
	free(inbox);
	free(taken);
	top = settings = inbox = taken = NULL;
}
