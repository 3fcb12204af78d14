#include "format/write/destination.h"

#include "scratch_folder.h"

#include <errno.h>
#include <regex.h>
#include <unistd.h>

#define TAG "n[0-9a-z]{13}"

static void write_command(sink *out, const profile *source)
{
	sink_text(out, source->command);
}

static void write_and_fail(sink *out, const profile *source)
{
	for (int i = 0; i < 100000; i++) {
		sink_text(out, "a part");
	}
	sink_fail(out, ENOMEM);
}

static void write_text(destination *target, const char *contents)
{
	assert_int_equal(destination_write(target, write_command, &(profile){.command = contents}), 0);
}

static void assert_path(const destination *target, const char *pattern)
{
	regex_t compiled;

	assert_int_equal(regcomp(&compiled, pattern, REG_EXTENDED | REG_NOSUB), 0);
	int mismatch = regexec(&compiled, target->path, 0, NULL, 0);
	regfree(&compiled);
	if (mismatch) {
		fail_msg("%s does not match %s", target->path, pattern);
	}
}

static void assert_choice(const char *name, bool gzip, name_policy policy, const char *pattern)
{
	destination target;

	assert_int_equal(destination_choose(&target, ".", name, gzip, policy), 0);
	assert_path(&target, pattern);
	destination_release(&target);
}

static void choosing_a_free_name_creates_nothing(void **state)
{
	assert_choice("out.12", false, NAME_IF_FREE, "^./out.12$");
	assert_choice("out.12", true, NAME_REPLACES, "^./out.12.gz$");
	assert_int_equal(scratch_entry_count(), 0);
}

static void the_tag_goes_before_the_last_part(void **state)
{
	assert_choice("cachegrind.out.12", false, NAME_TAGGED, "^./cachegrind.out." TAG ".12$");
	assert_choice("cachegrind.out.12", true, NAME_TAGGED, "^./cachegrind.out." TAG ".12.gz$");
	assert_choice("plain", false, NAME_TAGGED, "^./" TAG ".plain$");
}

static void the_policy_decides_about_an_earlier_file(void **state)
{
	scratch_write("out.12", "earlier");
	assert_choice("out.12", false, NAME_REPLACES, "^./out.12$");
	assert_choice("out.12", false, NAME_IF_FREE, "^./out." TAG ".12$");
}

static void a_gzipped_file_and_its_plain_twin_never_stand_together(void **state)
{
	scratch_write("out.1", "");
	scratch_write("out.2.gz", "");
	assert_choice("out.1", true, NAME_IF_FREE, "^./out." TAG ".1.gz$");
	assert_choice("out.2", false, NAME_IF_FREE, "^./out." TAG ".2$");
}

static void a_link_is_never_chosen(void **state)
{
	assert_int_equal(symlink("elsewhere", "out.12"), 0);
	assert_choice("out.12", false, NAME_REPLACES, "^./out." TAG ".12$");
}

static void two_recordings_never_share_a_name(void **state)
{
	destination first;

	assert_int_equal(destination_choose(&first, ".", "out.12", false, NAME_REPLACES), 0);
	assert_choice("out.12", false, NAME_REPLACES, "^./out." TAG ".12$");
	destination_release(&first);
	assert_choice("out.12", false, NAME_REPLACES, "^./out.12$");
}

static void a_path_taken_meanwhile_changes_to_a_tagged_one(void **state)
{
	destination target;

	assert_int_equal(destination_choose(&target, ".", "out.12", false, NAME_IF_FREE), 0);
	scratch_write("out.12", "theirs");
	write_text(&target, "ours");
	assert_path(&target, "^./out." TAG ".12$");
	assert_string_equal(scratch_read("out.12"), "theirs");
	assert_string_equal(scratch_read(target.path), "ours");
	destination_release(&target);
}

static void writing_again_replaces_the_file_unless_it_fails(void **state)
{
	destination target;

	assert_int_equal(destination_choose(&target, ".", "out.12", false, NAME_IF_FREE), 0);
	write_text(&target, "first");
	write_text(&target, "second");
	assert_int_equal(destination_write(&target, write_and_fail, NULL), ENOMEM);
	assert_string_equal(scratch_read("out.12"), "second");
	assert_int_equal(scratch_entry_count(), 1);
	destination_release(&target);
}

static void a_long_name_is_cut_between_characters_and_replaces_nothing(void **state)
{
	char name[601] = {0};

	for (size_t i = 0; i < 600; i++) {
		name[i] = "\xe2\x82\xac"[i % 3];
	}
	for (int count = 1; count <= 2; count++) {
		destination target;

		assert_int_equal(destination_choose(&target, ".", name, true, NAME_REPLACES), 0);
		write_text(&target, "");
		assert_path(&target, "^./(" TAG "\\.)?(\xe2\x82\xac){70,}\\.gz$");
		assert_int_equal(scratch_entry_count(), count);
		destination_release(&target);
	}
}

static void a_bad_folder_is_reported_when_choosing(void **state)
{
	char long_folder[FILE_PATH_BYTES + 1] = {0};
	destination target;

	memset(long_folder, '/', FILE_PATH_BYTES);
	assert_int_equal(destination_choose(&target, "absent", "out", false, NAME_IF_FREE), ENOENT);
	assert_int_equal(destination_choose(&target, long_folder, "out", false, NAME_IF_FREE), ENAMETOOLONG);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		SCRATCH_TEST(choosing_a_free_name_creates_nothing),
		SCRATCH_TEST(the_tag_goes_before_the_last_part),
		SCRATCH_TEST(the_policy_decides_about_an_earlier_file),
		SCRATCH_TEST(a_gzipped_file_and_its_plain_twin_never_stand_together),
		SCRATCH_TEST(a_link_is_never_chosen),
		SCRATCH_TEST(two_recordings_never_share_a_name),
		SCRATCH_TEST(a_path_taken_meanwhile_changes_to_a_tagged_one),
		SCRATCH_TEST(writing_again_replaces_the_file_unless_it_fails),
		SCRATCH_TEST(a_long_name_is_cut_between_characters_and_replaces_nothing),
		SCRATCH_TEST(a_bad_folder_is_reported_when_choosing),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
