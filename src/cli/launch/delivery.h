/* Turns the profiles that a command's processes have written into the files that the user asked for. */
#pragma once

#include "format/formats.h"
#include "cli/support/options.h"

#include <sys/types.h>

/* How the names of their files must begin. */
#define RUN_DELIVERY_PREFIX "raw."

/* Also prints the summary, and with --html writes the report to `page`, or for NULL to the default place.
 * With `drops_details`, those serve only the explanation, and go into no file.
 * `pid` is the command's. Returns false if a file is not where it was wanted; it has then said where it is.
 */
bool run_deliver(
	const options *given, const profile_format *format, bool drops_details, pid_t pid, const char *page);
