/* usage: contracts EMPTY-FOLDER */
#include "contracts.h"

#include <stdio.h>
#include <stdlib.h>

static int passed, failed;

bool record_check(bool held, const char *condition, const char *file, int line)
{
	if (held) {
		passed++;
	} else {
		failed++;
		printf("%s:%d: failed: %s\n", file, line, condition);
	}
	return held;
}

int main(int count, char **words)
{
	if (!CHECK(count == 2)) {
		return EXIT_FAILURE;
	}
	check_clocks();
	check_pages();
	check_ticker();
	check_files(words[1]);
	check_destination(words[1]);
	printf("%d checks of src/os passed, %d failed\n", passed, failed);
	return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
