#include "cli/render/page/page.h"

#include "cli/render/page/data.h"
#include "cli/render/page/document.h"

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

static const char *remark_on_source(void *data)
{
	return ((const page_data *) data)->holds_source ? "; it holds source code, which --no-source leaves out"
													: "";
}

bool page_write(const char *path, view *shown, view *before, const options *given)
{
	page_data data;

	page_data_open(&data, shown, before, given);

	bool written = document_save(path, &report_document, &data, remark_on_source);
	page_data_close(&data);
	return written;
}
