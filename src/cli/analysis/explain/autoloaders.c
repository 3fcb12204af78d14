#include "cli/analysis/explain/autoloaders.h"

#include <ctype.h>

#define LEAST_INCLUDES 10

static bool contains_in_any_case(const char *whole, const char *lower_part)
{
	for (size_t matched = 0; *whole; whole++) {
		for (matched = 0;
			 lower_part[matched] && tolower((unsigned char) whole[matched]) == lower_part[matched];) {
			matched++;
		}
		if (!lower_part[matched]) {
			return true;
		}
	}
	return false;
}

bool function_is_autoloader(const view *shown, uint32_t function)
{
	static const char *const marks[] = {"autoload", "classloader", "class_loader", "loadclass", "load_class"};
	uint32_t includes = 0;

	for (size_t i = 0; i < sizeof(marks) / sizeof(*marks); i++) {
		if (contains_in_any_case(view_name(shown, function).bytes, marks[i])) {
			return true;
		}
	}
	for (uint32_t i = 0; i < totals_function(&shown->totals, function)->edge_count; i++) {
		uint32_t callee = call_site_function(totals_edge(&shown->totals, function, i)->site);

		includes += callee != SYMBOL_NONE && view_symbol(shown, callee)->kind == SYMBOL_INCLUDE;
	}
	return includes >= LEAST_INCLUDES &&
		(view_symbol(shown, function)->kind == SYMBOL_CLOSURE ||
			contains_in_any_case(view_name(shown, function).bytes, "load"));
}
