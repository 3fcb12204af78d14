#include "cli/launch/late.h"

#include "cli/support/messages.h"
#include "cli/launch/run_folder.h"
#include "cli/support/system/places.h"
#include "cli/support/system/stragglers.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define STILL_RUNNING "the command has left processes running; "

static _Noreturn void collect_until_the_end(run_collector collect, void *context)
{
	for (bool remain = true; remain;) {
		stragglers_pause();
		remain = stragglers_remain(run_folder_inbox());
		collect(context, !remain);
	}
	run_folder_remove();
	_Exit(EXIT_SUCCESS);
}

void run_late_follow(const char *wanted, run_collector collect, void *context)
{
	pid_t pid = stragglers_detach();

	if (pid == 0) {
		collect_until_the_end(collect, context);
	}
	if (pid < 0) {
		report(STILL_RUNNING "they cannot be followed (%s), so their profiles will stay in %s",
			strerror(errno), run_folder_inbox());
	} else {
		report(STILL_RUNNING "as they end, any profiles will appear %s %s", wanted ? "beside" : "in",
			wanted ? wanted : places_temporary_folder());
	}
	run_folder_abandon();
}
