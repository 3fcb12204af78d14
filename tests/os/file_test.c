#include "os/file.h"

#include "scratch_folder.h"

#include <errno.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static void draft_of(draft_file *draft, const char *contents)
{
	assert_int_equal(draft_file_open(draft, ".", 0), 0);
	assert_int_equal(draft_file_write(draft, contents, strlen(contents)), 0);
}

static void a_file_appears_only_when_published(void **state)
{
	draft_file draft;

	draft_of(&draft, "dropped");
	draft_file_close(&draft);
	assert_int_equal(scratch_entry_count(), 0);

	draft_of(&draft, "kept");
	assert_int_equal(draft_file_publish(&draft, "./name", false), 0);
	draft_file_close(&draft);
	assert_string_equal(scratch_read("name"), "kept");
	assert_int_equal(scratch_entry_count(), 1);
}

static void a_taken_path_is_kept_and_another_can_be_tried(void **state)
{
	draft_file draft;

	scratch_write("taken", "old");
	draft_of(&draft, "new");
	assert_int_equal(draft_file_publish(&draft, "./taken", false), EEXIST);
	assert_int_equal(draft_file_publish(&draft, "./free", false), 0);
	draft_file_close(&draft);
	assert_string_equal(scratch_read("taken"), "old");
	assert_string_equal(scratch_read("free"), "new");
	assert_int_equal(scratch_entry_count(), 2);
}

static void replacing_never_follows_a_link(void **state)
{
	draft_file draft;

	scratch_write("target", "old");
	assert_int_equal(symlink("target", "link"), 0);
	draft_of(&draft, "new");
	assert_int_equal(draft_file_publish(&draft, "./link", true), 0);
	draft_file_close(&draft);
	assert_string_equal(scratch_read("target"), "old");
	assert_string_equal(scratch_read("link"), "new");
	assert_int_equal(scratch_entry_count(), 2);
}

static void permissions_follow_the_umask(void **state)
{
	mode_t usual = umask(027);
	struct stat status;
	draft_file draft;

	draft_of(&draft, "");
	umask(usual);
	assert_int_equal(draft_file_publish(&draft, "./name", false), 0);
	draft_file_close(&draft);
	assert_int_equal(stat("name", &status), 0);
	assert_int_equal(status.st_mode & 0777, 0640);
}

static void the_file_size_limit_is_an_error_and_not_a_signal(void **state)
{
	struct rlimit usual;
	draft_file draft;

	assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
	assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max}), 0);
	draft_of(&draft, "four");
	int error = draft_file_write(&draft, "!", 1);
	assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);
	assert_int_equal(error, EFBIG);
	draft_file_close(&draft);
}

static void only_regular_files_are_replaceable(void **state)
{
	scratch_write("file", "");
	assert_int_equal(symlink("file", "link"), 0);
	assert_int_equal(symlink("absent", "dangling"), 0);
	assert_int_equal(mkfifo("pipe", 0600), 0);
	assert_int_equal(file_probe("absent"), FILE_ABSENT);
	assert_int_equal(file_probe("file"), FILE_REPLACEABLE);
	assert_int_equal(file_probe("link"), FILE_FOREIGN);
	assert_int_equal(file_probe("dangling"), FILE_FOREIGN);
	assert_int_equal(file_probe("pipe"), FILE_FOREIGN);
	assert_int_equal(file_probe("."), FILE_FOREIGN);
}

static void a_bad_folder_gives_its_cause(void **state)
{
	draft_file draft;

	scratch_write("file", "");
	assert_int_equal(folder_check("."), 0);
	assert_int_equal(folder_check("absent"), ENOENT);
	assert_int_equal(folder_check("file"), ENOTDIR);
	assert_int_equal(draft_file_open(&draft, "absent", 0), ENOENT);
}

static void a_claim_excludes_its_key_until_released(void **state)
{
	name_claim first = {0}, second = {0}, other = {0};

	assert_true(name_claim_take(&first, ".", 100));
	assert_false(name_claim_take(&second, ".", 100));
	assert_true(name_claim_take(&other, ".", 200));
	assert_int_equal(scratch_entry_count(), 0);
	name_claim_release(&first);
	assert_true(name_claim_take(&second, ".", 100));
	name_claim_release(&second);
	name_claim_release(&other);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		SCRATCH_TEST(a_file_appears_only_when_published),
		SCRATCH_TEST(a_taken_path_is_kept_and_another_can_be_tried),
		SCRATCH_TEST(replacing_never_follows_a_link),
		SCRATCH_TEST(permissions_follow_the_umask),
		SCRATCH_TEST(the_file_size_limit_is_an_error_and_not_a_signal),
		SCRATCH_TEST(only_regular_files_are_replaceable),
		SCRATCH_TEST(a_bad_folder_gives_its_cause),
		SCRATCH_TEST(a_claim_excludes_its_key_until_released),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
