#include "contracts.h"
#include "witness.h"

#include "os/file.h"
#include "os/file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

/* Line ends and Ctrl-Z are what a text mode would change. */
#define FIRST "first\n\r\n\x1a!"
#define SECOND "second"

typedef struct path {
	char bytes[FILE_PATH_BYTES];
} path;

static path joined(const char *folder, const char *name)
{
	path result;

	CHECK(snprintf(result.bytes, sizeof(result.bytes), "%s/%s", folder, name) < FILE_PATH_BYTES);
	return result;
}

static int write_file(const char *folder, const char *name, const char *contents, bool replace)
{
	draft_file draft;
	int error = draft_file_open(&draft, folder, 0);

	if (!error) {
		CHECK(draft_file_write(&draft, contents, strlen(contents)) == 0);
		error = draft_file_publish(&draft, joined(folder, name).bytes, replace);
		draft_file_close(&draft);
	}
	return error;
}

static void a_file_is_replaced_only_on_request(const char *folder, const char *name)
{
	path file = joined(folder, name);

	CHECK(file_probe(file.bytes) == FILE_ABSENT);
	CHECK(write_file(folder, name, FIRST, false) == 0);
	CHECK(file_probe(file.bytes) == FILE_REPLACEABLE);
	CHECK(write_file(folder, name, SECOND, false) == EEXIST);
	CHECK(witness_file_holds(file.bytes, FIRST));
	CHECK(write_file(folder, name, SECOND, true) == 0);
	CHECK(witness_file_holds(file.bytes, SECOND));
}

static void a_draft_can_try_another_path(const char *folder)
{
	draft_file draft;

	CHECK(write_file(folder, "taken", FIRST, false) == 0);
	if (CHECK(draft_file_open(&draft, folder, 0) == 0)) {
		CHECK(draft_file_write(&draft, SECOND, strlen(SECOND)) == 0);
		CHECK(draft_file_publish(&draft, joined(folder, "taken").bytes, false) == EEXIST);
		CHECK(draft_file_publish(&draft, joined(folder, "free").bytes, false) == 0);
		draft_file_close(&draft);
		CHECK(witness_file_holds(joined(folder, "free").bytes, SECOND));
	}
}

static void an_unpublished_draft_vanishes(const char *folder)
{
	int files = witness_count_files(folder);
	draft_file draft;

	if (CHECK(draft_file_open(&draft, folder, 0) == 0)) {
		CHECK(draft_file_write(&draft, FIRST, strlen(FIRST)) == 0);
		draft_file_close(&draft);
	}
	CHECK(folder_check(folder) == 0);
	CHECK(witness_count_files(folder) == files);
}

static void what_is_no_folder_is_told_apart(const char *folder)
{
	CHECK(write_file(folder, "file", FIRST, false) == 0);
	CHECK(folder_check(joined(folder, "file").bytes) == ENOTDIR);
	CHECK(folder_check(joined(folder, "missing").bytes) == ENOENT);
	CHECK(write_file(joined(folder, "missing").bytes, "file", FIRST, false) == ENOENT);
	CHECK(file_probe(folder) == FILE_FOREIGN);
}

static void a_claim_is_for_one_key_in_one_folder(const char *folder, const char *other_folder)
{
	name_claim first = {0}, second = {0}, other_key = {0}, elsewhere = {0};
	int files = witness_count_files(folder);

	CHECK(name_claim_take(&first, folder, 1000));
	CHECK(!name_claim_take(&second, joined(folder, ".").bytes, 1000));
	CHECK(name_claim_take(&other_key, folder, 2000));
	CHECK(name_claim_take(&elsewhere, other_folder, 1000));
	CHECK(witness_count_files(folder) == files);
	name_claim_release(&first);
	CHECK(name_claim_take(&second, folder, 1000));
	name_claim_release(&second);
	name_claim_release(&other_key);
	name_claim_release(&elsewhere);
}

void check_files(const char *folder)
{
	path foreign = joined(folder, "Gr\u00fc\u00dfe \u65e5\u672c \U0001f418");
	char longest_name[FILE_NAME_BYTES + 1] = "";

	memset(longest_name, 'n', FILE_NAME_BYTES);
	CHECK(witness_make_folder(foreign.bytes));
	a_file_is_replaced_only_on_request(folder, "plain");
	a_file_is_replaced_only_on_request(folder, longest_name);
	a_file_is_replaced_only_on_request(foreign.bytes, "\u043f\u0440\u043e\u0444\u0438\u043b\u044c");
	/* Neither a refused draft nor a replaced file is left. */
	CHECK(witness_count_files(folder) == 3);
	CHECK(folder_count_entries(folder, 10) == 3);
	CHECK(folder_count_entries(folder, 2) == 2);
	CHECK(folder_count_entries(foreign.bytes, 10) == 1);
	CHECK(folder_count_entries(joined(folder, "missing").bytes, 10) == 0);
	a_draft_can_try_another_path(folder);
	an_unpublished_draft_vanishes(folder);
	what_is_no_folder_is_told_apart(folder);
	a_claim_is_for_one_key_in_one_folder(folder, foreign.bytes);
}
