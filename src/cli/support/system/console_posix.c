#include "cli/support/system/console.h"

#include <sys/ioctl.h>
#include <unistd.h>

void console_prepare(void)
{
}

bool console_is_terminal(FILE *out)
{
	return isatty(fileno(out));
}

bool console_has_styles(FILE *out)
{
	return console_is_terminal(out);
}

int console_columns(FILE *out)
{
	struct winsize size = {0};

	return ioctl(fileno(out), TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}
