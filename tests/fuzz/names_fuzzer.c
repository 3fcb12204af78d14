/* A libFuzzer target for the reducers of paths, cache keys and commands. The input is tried as each of them,
 * and as a secret inside each. */
#include "redact/key_shape.h"
#include "redact/program_name.h"
#include "redact/url_path.h"

#include "require.h"

#define ALPHANUMERIC "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length);

typedef void (*reducer)(text *reduced, slice whole);

static void posix_program(text *name, slice command)
{
	program_name_of_command(name, command, SHELL_POSIX);
}

static void windows_program(text *name, slice command)
{
	program_name_of_command(name, command, SHELL_WINDOWS);
}

/* The result fits in `capacity`, and holds only `allowed` bytes. */
static void check_whole(reducer reduce, slice input, size_t capacity, const char *allowed)
{
	char buffer[256];
	text reduced = text_in(buffer, capacity);

	reduce(&reduced, input);
	REQUIRE(!reduced.cut && reduced.length > 0 && strspn(buffer, allowed) == reduced.length);
}

static void check_inside(
	reducer reduce, const char *before, slice part, const char *after, const char *expected)
{
	char buffer[256], *bytes = malloc(part.length + 64);

	REQUIRE(bytes != NULL);

	text whole = text_in(bytes, part.length + 64), reduced = TEXT_IN(buffer);
	text_add(&whole, before);
	text_add_bytes(&whole, part.bytes, part.length);
	text_add(&whole, after);
	reduce(&reduced, (slice){whole.bytes, whole.length});
	REQUIRE(strcmp(buffer, expected) == 0);
	free(bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
	slice input = {(const char *) bytes, length};

	check_whole(url_path_append, input, URL_PATH_BYTES, ALPHANUMERIC "/-_.?");
	check_whole(key_shape_append, input, KEY_SHAPE_READ_BYTES + 2, ALPHANUMERIC ":/|\\{}-_.*?");
	check_whole(program_name_of_path, input, PROGRAM_NAME_LONGEST + 1, ALPHANUMERIC "-_.+?");
	check_whole(posix_program, input, PROGRAM_NAME_LONGEST + 1, ALPHANUMERIC "-_.+?");
	check_whole(windows_program, input, PROGRAM_NAME_LONGEST + 1, ALPHANUMERIC "-_.+?");

	check_inside(url_path_append, "/search?", input, "", "/search");
	check_inside(key_shape_append, "page:https://", input, "", "page:https://?");
	check_inside(posix_program, "git ", input, "", "git");
	check_inside(windows_program, "git ", input, "", "git");
	if (!memchr(bytes, '\'', length)) {
		check_inside(posix_program, "KEY='", input, "' git", "git");
	}
	return 0;
}
