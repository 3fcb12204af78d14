#include "cli/render/heap/answer.h"

#include "cli/render/page/document.h"

static void write_data(void *answer, sink *out)
{
	json data = {.out = out};

	json_open_object(&data, NULL);
	heap_render_json(&data, answer, true);
	json_close_object(&data);
}

static const document heap_document = {
	.title = "Heap",
	.styles = {"ui/theme.css", "ui/frame.css", "ui/table_page.css", "ui/heap/heap.css"},
	.body = "ui/heap/body.html",
	.entry = "ui/heap/start.js",
	.write_data = write_data,
};

bool heap_render_page(const char *path, const heap_answer *answer)
{
	heap_answer data = *answer;

	return document_save(path, &heap_document, &data, NULL);
}
