#include "tool/report.h"
#include "tool/run.h"

#include <stdio.h>

int main(int count, char **words)
{
	if (count > 1 && strcmp(words[1], "run") == 0) {
		return run_command(count - 1, words + 1);
	}
	if (count > 1 && strcmp(words[1], "--help") == 0) {
		return puts("usage: php-profiler run --help") < 0;
	}
	fail("the one command is run; see php-profiler run --help");
}
