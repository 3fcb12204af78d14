#include "tool/run.h"

#include "tool/report.h"
#include "tool/run_valgrind.h"
#include "tool/scratch.h"

#include <getopt.h>
#include <stdio.h>

static const char usage[] =
	"usage: php-profiler run --valgrind [OPTION...] -- COMMAND [ARGUMENT...]\n"
	"\n"
	"Counts the instructions of each PHP function under Valgrind, and writes a Callgrind file.\n"
	"\n"
	"  -o, --output FILE   where to write (default: callgrind.out.PID)\n"
	"  --regions           count only between calls of callgrind_toggle()\n"
	"  -d NAME=VALUE       a PHP setting\n"
	"  --extension FILE    the profiler.so to load, if PHP has none and it is not installed\n"
	"\n"
	"Example: php-profiler run --valgrind -o callgrind.out.cart -- php cart.php\n";

int run_command(int count, char **words)
{
	static const struct option known[] = {{"output", required_argument, NULL, 'o'},
		{"valgrind", no_argument, NULL, 'v'}, {"regions", no_argument, NULL, 'r'},
		{"extension", required_argument, NULL, 'e'}, {"help", no_argument, NULL, 'h'}, {0}};
	run_options options = {.settings = ARGUMENT_LIST};

	for (int option; (option = getopt_long(count, words, "+o:d:h", known, NULL)) != -1;) {
		switch (option) {
			case 'o':
				options.output = optarg;
				break;
			case 'd':
				arguments_add(&options.settings, optarg);
				break;
			case 'e':
				options.extension = optarg;
				break;
			case 'v':
				options.valgrind = true;
				break;
			case 'r':
				options.regions = true;
				break;
			case 'h':
				return fputs(usage, stdout) < 0;
			default:
				fail("see php-profiler run --help");
		}
	}
	options.command = words + optind;
	if (!options.valgrind || !options.command[0]) {
		fail("run needs --valgrind and a command; see php-profiler run --help");
	}

	child_result result = run_valgrind(&options);
	scratch_remove();
	child_exit_alike(result);
}
