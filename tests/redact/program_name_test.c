#include "redact/program_name.h"

#include "seeded.h"

#define CHECK(command, expected) assert_string_equal(program_of(command, SHELL_POSIX), expected)
#define CHECK_WINDOWS(command, expected) assert_string_equal(program_of(command, SHELL_WINDOWS), expected)
#define PICK(array) ((array)[random_below(COUNT_OF(array))])

static const char *program_of(const char *command, shell_dialect dialect)
{
	static char buffer[PROGRAM_NAME_LONGEST + 1];
	text name = TEXT_IN(buffer);

	program_name_of_command(&name, slice_of(command), dialect);
	assert_false(name.cut);
	return buffer;
}

static void the_folder_and_the_arguments_go(void **state)
{
	CHECK("git", "git");
	CHECK(" \n/usr/bin/mysqldump -phunter shop", "mysqldump");
	CHECK("'/usr/bin/php8.2' 'artisan'", "php8.2");
	CHECK("\"/opt/My Tools/g++\" a.c", "g++");
	CHECK("$HOME/bin/convert>hunter", "convert");
	CHECK("echo hunter|passwd", "echo");
	CHECK_WINDOWS("\"C:\\Program Files (x86)\\Git\\git.exe\" status", "git.exe");
}

static void what_prepares_for_the_program_is_passed_over(void **state)
{
	CHECK("PGPASSWORD=hunter A='b c' D=e\\ f psql", "psql");
	CHECK("cd /srv/hunter && export A=hunter; make", "make");
	CHECK("exec env A=hunter nohup node", "node");
	CHECK("{ (git log) <&3 3<&- 3>/dev/null & } 3<&0", "git");
	CHECK_WINDOWS("set A=hunter two&& git", "git");
}

static void a_wrapper_with_options_stands_for_the_program(void **state)
{
	CHECK("sudo -u hunter git", "sudo");
	CHECK("sh -c 'git hunter'", "sh");
	CHECK("env", "env");
}

static void what_may_be_a_value_is_no_name(void **state)
{
	CHECK("", "?");
	CHECK("A=hunter", "?");
	CHECK("A=$(cat hunter two) git", "?");
	CHECK("A=`cat hunter` git", "?");
	CHECK("A=$'a\\' hunter ' git", "?");
	CHECK("A='unterminated hunter", "?");
	CHECK("# hunter", "?");
	CHECK("$PROGRAM hunter", "?");
	CHECK("'curl https://example.com/hunter'", "?");
	CHECK("--password", "?");
	CHECK("/tmp/job-5f3a9c1e77b20d41.sh", "?");
}

static void add_quoted_secret(text *command)
{
	static const char *const pieces[] = {
		"hunter", "hunter", " ", "'", "\"", "\\", ";", "&", "|", "\n", "$(", "`", "=", "/", "#"};
	uint32_t style = random_below(3);
	const char *quote = style == 0 ? "'" : style == 1 ? "\"" : "";

	text_add(command, quote);
	for (uint32_t count = 1 + random_below(6); count > 0; count--) {
		for (const char *at = PICK(pieces); *at; at++) {
			if (style == 0 && *at == '\'') {
				text_add(command, "'\\'");
			} else if (style == 1 ? strchr("\"\\$`", *at) != NULL : style == 2 && (*at < 'a' || *at > 'z')) {
				text_add(command, "\\");
			}
			text_add_bytes(command, at, 1);
		}
	}
	text_add(command, quote);
}

static void check_a_command(void)
{
	static const char *const around[][2] = {{"KEY=", " "}, {"cd ", " && "}, {"export KEY=", "; "}};
	char buffer[512];
	text command = TEXT_IN(buffer);

	for (uint32_t count = random_below(4); count > 0; count--) {
		const char *const *pair = PICK(around);

		text_add(&command, pair[0]);
		add_quoted_secret(&command);
		text_add(&command, pair[1]);
	}
	text_add(&command, "/usr/bin/git ");
	add_quoted_secret(&command);
	SEEDED_TRUE(strcmp(program_of(buffer, SHELL_POSIX), "git") == 0);
}

static void no_quoted_value_is_taken_for_the_program(void **state)
{
	for_each_seed(20000, check_a_command);
}

int main(void)
{
	const struct CMUnitTest tests[] = {
		cmocka_unit_test(the_folder_and_the_arguments_go),
		cmocka_unit_test(what_prepares_for_the_program_is_passed_over),
		cmocka_unit_test(a_wrapper_with_options_stands_for_the_program),
		cmocka_unit_test(what_may_be_a_value_is_no_name),
		cmocka_unit_test(no_quoted_value_is_taken_for_the_program),
	};

	return cmocka_run_group_tests(tests, NULL, NULL);
}
