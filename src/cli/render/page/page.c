#include "cli/render/page/page.h"

#include "cli/render/page/data.h"
#include "cli/render/page/document.h"
#include "cli/support/messages.h"
#include "cli/support/system/libc.h"
#include "cli/support/system/permissions.h"
#include "cli/support/system/places.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

static void write_data(void *data, sink *out)
{
	page_data_write(data, out);
}

static const document report_document = {
	.title = "Profile",
	.styles = {"ui/theme.css", "ui/panes.css", "ui/explanation.css", "ui/frame.css", "ui/layout.css",
		"ui/timeline.css"},
	.body = "ui/body.html",
	.entry = "ui/start.js",
	.write_data = write_data,
};

static FILE *open_new_file(char **path)
{
	*path = formatted("%s/report.XXXXXX.html", places_temporary_folder());

	int fd = mkstemps(*path, (int) strlen(".html"));
	return fd < 0 ? NULL : fdopen(fd, "w");
}

bool page_write(const char *path, view *shown, view *before, const options *given)
{
	bool to_stdout = path && strcmp(path, "-") == 0;
	char *chosen = path ? formatted("%s", to_stdout ? "the output" : path) : NULL;
	page_data data;

	page_data_open(&data, shown, before, given);

	FILE *file = to_stdout ? stdout : path ? fopen(path, "w") : open_new_file(&chosen);
	if (file) {
		document_write(file, &report_document, &data);
	}

	bool written = file && !(ferror(file) | (to_stdout ? fflush(file) : fclose(file)));
	if (written) {
		report("wrote %s%s", chosen,
			data.holds_source ? "; it holds source code, which --no-source leaves out" : "");
	} else {
		report("cannot write %s: %s", chosen, strerror(errno));
	}
	if (!written && file && !to_stdout && permissions_is_plain_file(chosen)) {
		unlink(chosen);
	}
	page_data_close(&data);
	free(chosen);
	return written;
}
