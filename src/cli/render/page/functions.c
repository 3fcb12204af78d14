/* Each row's name, place, package and layer. */
#include "cli/render/page/data.h"
#include "cli/support/messages.h"
#include "cli/support/packages.h"
#include "cli/support/system/path.h"
#include "model/built_ins.h"

#include <stdlib.h>

/* The first two packages, which the page knows by their numbers. */
#define OWN_CODE "your code"
#define ENGINE "PHP"

static const page_run *run_with(const page_data *self, uint32_t row)
{
	return &self->runs[self->runs[0].functions[row] == SYMBOL_NONE];
}

static slice package_name(const view *shown, uint32_t function)
{
	slice file = view_file(shown, function), package = package_of(file);

	if (package.length) {
		return package;
	}
	if (view_is_internal(shown, function)) {
		return slice_of(ENGINE);
	}
	if (!package_is_library(file)) {
		return slice_of(OWN_CODE);
	}
	return slice_of(path_find(file.bytes, "/wp-") ? "WordPress" : "other libraries");
}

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

static void write_layers(const page_data *self, json *out)
{
	json_open_array(out, "layers");
	for (uint32_t row = 0; row < self->row_count; row++) {
		const page_run *run = run_with(self, row);
		symbol_parts parts = symbols_parts(&run->shown->loaded.symbols, run->functions[row]);

		json_number(out, NULL, layer_of(&parts));
	}
	json_close_array(out);
	json_open_array(out, "layerNames");
	for (layer each = 0; each < LAYER_COUNT; each++) {
		json_text(out, NULL, layer_names[each]);
	}
	json_close_array(out);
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
		const page_run *run = run_with(self, row);
		uint32_t function = run->functions[row];
		slice file = view_file(run->shown, function), package = package_name(run->shown, function);

		json_string(out, NULL, view_name(run->shown, function));
		file_numbers[row] = number_of(&files, file);
		lines[row] = view_symbol(run->shown, function)->line;
		package_numbers[row] = number_of(&packages, package);
	}
	json_close_array(out);
	json_open_array(out, "libraries");
	for (uint32_t row = 0; row < self->row_count; row++) {
		const page_run *run = run_with(self, row);

		json_number(out, NULL, view_is_library(run->shown, run->functions[row]));
	}
	json_close_array(out);
	write_layers(self, out);
	json_numbers(out, "files", file_numbers, self->row_count);
	json_numbers(out, "lines", lines, self->row_count);
	json_numbers(out, "packages", package_numbers, self->row_count);
	write_texts(out, "fileNames", &files);
	write_texts(out, "packageNames", &packages);
	json_close_object(out);
	free(file_numbers);
}
