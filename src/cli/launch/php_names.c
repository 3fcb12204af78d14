#include "cli/launch/php_names.h"

#include "model/symbols.h"
#include "cli/support/messages.h"
#include "cli/support/system/libc.h"

#include <ctype.h>
#include <stdlib.h>

typedef struct php_function {
	uint64_t address;
	uint64_t size;
	/* The first owns the text of both. */
	char *name;
	const char *file;
	unsigned long line;
} php_function;

typedef struct renamer {
	FILE *out;
	vector functions;
	/* What the input has said. A call's object and file last for that call alone. */
	char *file;
	char *called_object;
	char *called_file;
	/* The function of the current block and call, if it is one of PHP's. */
	const php_function *current;
	const php_function *called;
	bool dropping_call;
} renamer;

static bool read_line(FILE *in, char **line, size_t *capacity)
{
	if (getline(line, capacity, in) < 0) {
		return false;
	}
	(*line)[strcspn(*line, "\n")] = '\0';
	return true;
}

/* A file's name may hold " [" itself, and so may a closure's name, which then holds the file's. The last "
 * [/" is right unless a folder's name ends in " [". */
static void split_location(php_function *function)
{
	char *colon = strrchr(function->name, ':'), *opening = NULL;

	for (char *found = function->name; (found = strstr(found, " [")); found++) {
		opening = !opening || found[2] == '/' ? found : opening;
	}
	if (opening && colon > opening) {
		*opening = *colon = '\0';
		function->file = opening + strlen(" [");
		function->line = strtoul(colon + 1, NULL, 10);
	}
}

static int compare_addresses(const void *a, const void *b)
{
	const php_function *key = a, *function = b;

	return key->address < function->address ? -1 : key->address >= function->address + function->size;
}

static void read_map(vector *functions, FILE *map)
{
	char *line = NULL, *rest;
	size_t capacity = 0;

	while (read_line(map, &line, &capacity)) {
		php_function *function = allocated(vector_extend_zeroed(functions, 1));

		function->address = strtoull(line, &rest, 16);
		function->size = strtoull(rest, &rest, 16);
		function->name = allocated(strdup(rest + (*rest == ' ')));
		function->file = SYMBOL_INTERNAL_FILE;
		split_location(function);
	}
	free(line);
	if (functions->count) {
		qsort(functions->items, functions->count, sizeof(php_function), compare_addresses);
	}
}

/* Callgrind names unknown code by its address, and adds "'2" in a recursion. */
static const php_function *find_function(const renamer *self, const char *name)
{
	php_function wanted = {.address = strncmp(name, "0x", 2) == 0 ? strtoull(name, NULL, 16) : 0};

	return wanted.address && self->functions.count
		? bsearch(
			  &wanted, self->functions.items, self->functions.count, sizeof(php_function), compare_addresses)
		: NULL;
}

static void write_function(const renamer *self, const char *prefix, const char *file, const char *name)
{
	const php_function *function = find_function(self, name);

	(void) fprintf(self->out, "%s=%s\n%sfn=%s%s\n", prefix[0] ? "cfi" : "fl",
		function ? function->file : file, prefix, function ? function->name : name,
		function ? name + strcspn(name, "'") : "");
}

static const char *value_of(const char *line, const char *key)
{
	return strncmp(line, key, strlen(key)) == 0 ? line + strlen(key) : NULL;
}

static void remember(char **place, const char *value)
{
	free(*place);
	*place = value ? allocated(strdup(value)) : NULL;
}

static void rewrite_callee(renamer *self, const char *name)
{
	self->called = find_function(self, name);
	/* A function's passage through its own twin stub, in a fiber, is no call. */
	self->dropping_call =
		self->called && self->called == self->current && strtoull(name, NULL, 16) != self->called->address;
	if (!self->dropping_call) {
		if (self->called_object) {
			(void) fprintf(self->out, "cob=%s\n", self->called_object);
		}
		write_function(self, "c", self->called_file ? self->called_file : self->file, name);
	}
	remember(&self->called_object, NULL);
	remember(&self->called_file, NULL);
}

static void rewrite_line(renamer *self, const char *line)
{
	const char *value;

	if ((value = value_of(line, "fl="))) {
		remember(&self->file, value);
	} else if ((value = value_of(line, "fi=")) || (value = value_of(line, "fe="))) {
		remember(&self->file, value);
		(void) fprintf(self->out, "%s\n", line);
	} else if ((value = value_of(line, "cfi=")) || (value = value_of(line, "cfl="))) {
		remember(&self->called_file, value);
	} else if ((value = value_of(line, "cob="))) {
		remember(&self->called_object, value);
	} else if ((value = value_of(line, "fn="))) {
		self->current = find_function(self, value);
		write_function(self, "", self->file, value);
	} else if ((value = value_of(line, "cfn="))) {
		rewrite_callee(self, value);
	} else if (self->dropping_call) {
		self->dropping_call = value_of(line, "calls=");
	} else if ((value = value_of(line, "calls="))) {
		char *target;
		unsigned long long calls = strtoull(value, &target, 10);

		/* A call that began before a region has no count, and callgrind_annotate would misbook its cost. */
		(void) fprintf(self->out, "calls=%llu %lu\n", calls ? calls : 1,
			self->called ? self->called->line : strtoul(target, NULL, 10));
	} else if (self->current && isdigit((unsigned char) line[0])) {
		(void) fprintf(self->out, "%lu%s\n", self->current->line, line + strcspn(line, " "));
	} else {
		(void) fprintf(self->out, "%s\n", line);
	}
}

uint64_t php_names_apply(FILE *out, FILE *counts, FILE *map, const char *note)
{
	renamer self = {.out = out, .functions = VECTOR_OF(php_function)};
	char *line = NULL;
	size_t capacity = 0;
	uint64_t total = 0;

	read_map(&self.functions, map);
	remember(&self.file, "???");
	while (read_line(counts, &line, &capacity)) {
		if (note && value_of(line, "positions:")) {
			(void) fprintf(out, "desc: %s\n", note);
		}
		rewrite_line(&self, line);
		total = value_of(line, "totals:") ? strtoull(value_of(line, "totals:"), NULL, 10) : total;
	}
	free(line);
	free(self.file);
	free(self.called_object);
	free(self.called_file);
	for (uint32_t i = 0; i < self.functions.count; i++) {
		free(VECTOR_ITEMS(&self.functions, php_function)[i].name);
	}
	vector_free(&self.functions);
	return total;
}
