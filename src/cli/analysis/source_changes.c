#include "cli/analysis/source_changes.h"

#include "cli/support/system/places.h"

#include <strings.h>

static bool holds(slice line, const char *word)
{
	size_t length = strlen(word);

	for (size_t i = 0; i + length <= line.length; i++) {
		if (strncasecmp(line.bytes + i, word, length) == 0) {
			return true;
		}
	}
	return false;
}

static bool stands_where_it_did(const view *shown, uint32_t function, const source_text *source)
{
	symbol_parts parts = symbols_parts(&shown->loaded.symbols, function);
	uint32_t line = parts.kind == SYMBOL_CLOSURE ? parts.lines.first : view_symbol(shown, function)->line;
	/* Only a tracer tells where a function starts. A property's hook has a "$", and no keyword. */
	bool is_declared = parts.kind == SYMBOL_CLOSURE ||
		(parts.kind == SYMBOL_FUNCTION && shown->counts_calls && view_metric(shown)->kind != METRIC_FOREIGN &&
			view_metric(shown)->kind != METRIC_INSTRUCTIONS &&
			!strchr(view_name(shown, function).bytes, '$'));

	for (uint32_t i = 0; i < totals_function(&shown->totals, function)->edge_count; i++) {
		/* A script's last instruction may stand on the line after its last. */
		if (call_site_line(totals_edge(&shown->totals, function, i)->site) >
			source_text_line_count(source) + 1) {
			return false;
		}
	}
	return !is_declared || !line ||
		(line <= source_text_line_count(source) &&
			(holds(source_text_line(source, line), "function") ||
				holds(source_text_line(source, line), "fn")));
}

const char *source_change_of(const view *shown, uint32_t file, const char *path, const source_text *source)
{
	double written = places_modified_at(shown->path);

	if (!source_text_line_count(source)) {
		return NULL;
	}
	for (uint32_t function = 0; function < shown->totals.functions.count; function++) {
		if (view_symbol(shown, function)->file == file && view_has(shown, function) &&
			!stands_where_it_did(shown, function, source)) {
			return "has changed since it was profiled, so costs may stand on the wrong lines";
		}
	}
	return written > 0 && places_modified_at(path) > written
		? "is newer than the profile, and may have changed since it was profiled"
		: NULL;
}
