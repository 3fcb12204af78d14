/* Each row's name, place and package. */
#include "base/escape.h"
#include "cli/render/page/data.h"
#include "cli/support/messages.h"
#include "cli/support/system/path.h"

#include <stdlib.h>

/* The first two packages, which the page knows by their numbers. */
#define OWN_CODE "your code"
#define ENGINE "PHP"

/* Beyond Composer's: WordPress's plugins and themes, and the libraries that a distribution installs. */
static slice package_of(slice path)
{
	static const char *const folders[] = {
		"/wp-content/plugins/", "/wp-content/mu-plugins/", "/wp-content/themes/", "/usr/share/php/"};
	slice package = filter_package_of(path);

	for (size_t i = 0; !package.length && i < sizeof(folders) / sizeof(*folders); i++) {
		const char *found = path_find(path.bytes, folders[i]);

		if (found) {
			package =
				(slice){found + strlen(folders[i]), strcspn(found + strlen(folders[i]), PATH_SEPARATORS)};
		}
	}
	return package.length ? package : slice_of(slice_is(path, SYMBOL_INTERNAL_FILE) ? ENGINE : OWN_CODE);
}

/* The texts are kept as a table's files, which numbers them. */
static uint32_t number_of(symbol_table *texts, slice text)
{
	uint32_t number = symbols_add_file(texts, text);

	require_memory(number != SYMBOL_NONE);
	return number;
}

static void write_texts(sink *out, const char *before, const symbol_table *texts)
{
	sink_text(out, before);
	for (uint32_t i = 0; i < texts->files.count; i++) {
		page_separate(out, i);
		escape_to_json(out, symbols_file_name(texts, i));
	}
	sink_text(out, "]");
}

void page_functions_write(const page_data *self, sink *out)
{
	uint64_t *numbers = allocated(calloc(3 * (size_t) self->row_count, sizeof(*numbers)));
	uint64_t *file_numbers = numbers, *lines = file_numbers + self->row_count,
			 *package_numbers = lines + self->row_count;
	symbol_table files, packages;

	symbols_init(&files);
	symbols_init(&packages);
	number_of(&packages, slice_of(OWN_CODE));
	number_of(&packages, slice_of(ENGINE));
	sink_text(out, "{\"names\":[");
	for (uint32_t row = 0; row < self->row_count; row++) {
		const page_run *run = &self->runs[self->runs[0].functions[row] == SYMBOL_NONE];
		uint32_t function = run->functions[row];

		page_separate(out, row);
		escape_to_json(out, view_name(run->shown, function));
		file_numbers[row] = number_of(&files, view_file(run->shown, function));
		lines[row] = symbols_function(&run->shown->loaded.symbols, function)->line;
		package_numbers[row] = number_of(&packages, package_of(view_file(run->shown, function)));
	}
	page_list(out, "],\"files\":", file_numbers, self->row_count);
	page_list(out, ",\"lines\":", lines, self->row_count);
	page_list(out, ",\"packages\":", package_numbers, self->row_count);
	write_texts(out, ",\"fileNames\":[", &files);
	write_texts(out, ",\"packageNames\":[", &packages);
	sink_text(out, "}");
	symbols_free(&files);
	symbols_free(&packages);
	free(numbers);
}
