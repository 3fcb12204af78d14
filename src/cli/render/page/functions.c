/* Each row's name, place and package. */
#include "cli/render/page/data.h"
#include "cli/support/messages.h"
#include "cli/support/packages.h"

#include <stdlib.h>

/* The first two packages, which the page knows by their numbers. */
#define OWN_CODE "your code"
#define ENGINE "PHP"

static uint32_t number_of(string_set *texts, slice text)
{
	uint32_t number = string_set_add(texts, text);

	require_memory(number != STRING_NONE);
	return number;
}

/* Frees them. */
static void write_texts(json *out, const char *key, string_set *texts)
{
	json_open_array(out, key);
	for (uint32_t i = 0; i < string_set_count(texts); i++) {
		json_string(out, NULL, string_set_at(texts, i));
	}
	json_close_array(out);
	string_set_free(texts);
}

void page_functions_write(const page_data *self, json *out)
{
	uint64_t *file_numbers = new_array(3 * (size_t) self->row_count, sizeof(*file_numbers));
	uint64_t *lines = file_numbers + self->row_count, *package_numbers = lines + self->row_count;
	string_set files = STRING_SET, packages = STRING_SET;

	number_of(&packages, slice_of(OWN_CODE));
	number_of(&packages, slice_of(ENGINE));
	json_open_object(out, "functions");
	json_open_array(out, "names");
	for (uint32_t row = 0; row < self->row_count; row++) {
		const page_run *run = &self->runs[self->runs[0].functions[row] == SYMBOL_NONE];
		uint32_t function = run->functions[row];
		slice file = view_file(run->shown, function), package = package_of(file);

		json_string(out, NULL, view_name(run->shown, function));
		file_numbers[row] = number_of(&files, file);
		lines[row] = view_symbol(run->shown, function)->line;
		package_numbers[row] = number_of(&packages,
			package.length ? package : slice_of(view_is_internal(run->shown, function) ? ENGINE : OWN_CODE));
	}
	json_close_array(out);
	json_open_array(out, "libraries");
	for (uint32_t row = 0; row < self->row_count; row++) {
		const page_run *run = &self->runs[self->runs[0].functions[row] == SYMBOL_NONE];

		json_number(out, NULL, view_is_library(run->shown, run->functions[row]));
	}
	json_close_array(out);
	json_numbers(out, "files", file_numbers, self->row_count);
	json_numbers(out, "lines", lines, self->row_count);
	json_numbers(out, "packages", package_numbers, self->row_count);
	write_texts(out, "fileNames", &files);
	write_texts(out, "packageNames", &packages);
	json_close_object(out);
	free(file_numbers);
}
