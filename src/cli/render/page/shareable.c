#include "cli/render/page/shareable.h"

#include "cli/analysis/source_changes.h"
#include "cli/render/page/php_scan.h"
#include "cli/support/messages.h"
#include "cli/support/source_files.h"
#include "cli/support/source_text.h"

#include <stdlib.h>

#define ELLIPSIS "\xe2\x80\xa6"

typedef enum {
	KEEPS_NOTHING,
	KEEPS_CODE,
	KEEPS_ALL
} keeping;

/* By scanned function, for the caller to free. Sets each line's `function_end`. */
static keeping *judge_functions(shareable_file *self, const php_scan *scan, const view *shown, uint32_t file)
{
	const scanned_function *found = VECTOR_ITEMS(&scan->functions, scanned_function);
	keeping *keeps = new_array(scan->functions.count, sizeof(*keeps));

	for (uint32_t function = 0; function < shown->totals.functions.count; function++) {
		const function_symbol *symbol = view_symbol(shown, function);

		if (symbol->file == file && view_has(shown, function) && !is_top_level(symbol) &&
			symbol->line <= self->line_count) {
			self->lines[symbol->line].function_end = symbol->line;
		}
	}
	keeps[0] = KEEPS_CODE;
	for (uint32_t i = 1; i < scan->functions.count; i++) {
		uint32_t first = found[i].first_line, *end = &self->lines[first].function_end;
		/* The profile does not say which of a line's functions ran. */
		bool shares_line = found[i - 1].first_line == first ||
			(i + 1 < scan->functions.count && found[i + 1].first_line == first);

		if (*end) {
			keeps[i] = shares_line ? KEEPS_CODE : KEEPS_ALL;
			*end = found[i].last_line > *end ? found[i].last_line : *end;
		}
	}
	return keeps;
}

shareable_file shareable_file_read(const view *shown, uint32_t file, const options *given)
{
	char *path = source_files_locate(given, symbols_file_name(&shown->loaded.symbols, file).bytes);
	source_text source = source_text_read(source_files_open(given, path));
	uint32_t count = source_text_line_count(&source);
	shareable_file self = {VECTOR_OF(char), new_array(count + 1, sizeof(shareable_line)), count,
		source_change_of(shown, file, path, &source)};
	php_scan scan = php_scan_of((slice){source.bytes.items, source.bytes.count});
	keeping *keeps = judge_functions(&self, &scan, shown, file);
	bool omitting = false;

	for (uint32_t number = 1; number <= count; number++) {
		slice text = source_text_line(&source, number);
		shareable_line *line = &self.lines[number];

		line->start = self.text.count;
		for (const char *next = text.bytes; next < text.bytes + text.length; next++) {
			scanned_byte byte = scan.bytes[next - source.bytes.items];
			bool is_kept = keeps[byte.function] >= (byte.is_literal ? KEEPS_ALL : KEEPS_CODE);

			if (is_kept || !omitting) {
				require_memory(
					vector_append(&self.text, is_kept ? next : ELLIPSIS, is_kept ? 1 : strlen(ELLIPSIS)));
			}
			omitting = !is_kept;
		}
		line->length = self.text.count - line->start;
		line->is_omitted = omitting && !line->length;
	}
	free(keeps);
	php_scan_free(&scan);
	source_text_free(&source);
	free(path);
	return self;
}

void shareable_file_free(shareable_file *self)
{
	vector_free(&self->text);
	free(self->lines);
}
