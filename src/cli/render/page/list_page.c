#include "cli/render/page/list_page.h"

#include "base/json.h"
#include "cli/render/page/document.h"
#include "format/formats.h"

static void write_data(void *folder, sink *file)
{
	json out = {.out = file};

	json_open_object(&out, NULL);
	json_text(&out, "folder", folder ? folder : "");
	json_open_array(&out, "formats");
	for (const profile_format *format = profile_formats; format->name; format++) {
		json_text(&out, NULL, format->name);
	}
	json_close_array(&out);
	json_close_object(&out);
}

void list_page_write(FILE *file, const char *folder)
{
	static const document page = {
		.title = "Requests",
		.styles = {"ui/theme.css", "ui/frame.css", "ui/table_page.css", "ui/list/list.css"},
		.body = "ui/list/body.html",
		.entry = "ui/list/start.js",
		.asks_its_server = true,
		.write_data = write_data,
	};

	document_write(file, &page, (void *) folder);
}
