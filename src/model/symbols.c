#include "model/symbols.h"

#include "base/text.h"

const char *const symbol_fixed_names[SYMBOL_KIND_COUNT] = {
	[SYMBOL_MAIN] = "{main}",
	[SYMBOL_ROOT] = "{root}",
	[SYMBOL_EVAL] = "eval",
	[SYMBOL_FIBER] = "{fiber}",
	[SYMBOL_SHORTENED] = "{shortened}",
	[SYMBOL_GC] = "{gc}",
	[SYMBOL_COMPILE] = "{compile}",
	[SYMBOL_SPAN] = "{span}",
};

void symbols_init(symbol_table *symbols)
{
	*symbols = (symbol_table){
		.files = STRING_SET,
		.functions = VECTOR_OF(function_symbol),
		.spellings = VECTOR_OF(char),
		.scratch = VECTOR_OF(char),
		.transient_spellings = VECTOR_OF(char),
		.transient_ids = VECTOR_OF(uint32_t),
	};
}

void symbols_free(symbol_table *symbols)
{
	string_set_free(&symbols->files);
	vector_free(&symbols->functions);
	hash_index_free(&symbols->function_index);
	vector_free(&symbols->spellings);
	vector_free(&symbols->scratch);
	vector_free(&symbols->transient_spellings);
	vector_free(&symbols->transient_ids);
}

/* More than all of a name's signs and numbers. */
#define FRAMING_BYTES 160

static text_range add_part(text *name, slice part)
{
	text_range range = {(uint32_t) name->length, (uint32_t) part.length};

	if (part.length) {
		text_add_bytes(name, part.bytes, part.length);
	}
	return range;
}

static void add_number(text *name, const char *sign, uint32_t number)
{
	if (number) {
		text_add(name, sign);
		text_add_number(name, number);
	}
}

/* As in "{closure:FILE:4-9}". */
static text_range add_place(text *name, const char *opening, slice file, line_range lines)
{
	text_add(name, opening);

	text_range range = add_part(name, file);
	add_number(name, ":", lines.first);
	add_number(name, "-", lines.last);
	text_add(name, "}");
	return range;
}

static void spell_into(text *name, const symbol_parts *parts, function_symbol *symbol)
{
	const char *fixed = symbol_fixed_names[parts->kind];

	text_add(name,
		fixed                                ? fixed
			: parts->kind == SYMBOL_BUILT_IN ? SYMBOL_BUILT_IN_PREFIX
			: parts->kind == SYMBOL_PACKAGE  ? "{"
											 : "");
	if (parts->class_name.length) {
		symbol->class_name = parts->class_is_anonymous
			? add_place(name, "{anonymous-class:", parts->class_name, parts->class_lines)
			: add_part(name, parts->class_name);
		text_add(name, parts->has_object ? "->" : "::");
	}
	symbol->name = add_part(name, parts->name);
	if (parts->kind == SYMBOL_INCLUDE) {
		text_add(name, "::");
		symbol->place = add_part(name, parts->place);
	} else if (parts->kind == SYMBOL_CLOSURE || parts->place.length) {
		symbol->place =
			add_place(name, parts->kind == SYMBOL_CLOSURE ? "{closure:" : ":{", parts->place, parts->lines);
	} else if (parts->kind == SYMBOL_PACKAGE) {
		text_add(name, "}");
	}
	add_number(name, "#", parts->namesake);
	if (parts->detail_kind) {
		text_add(name, " ");
		symbol->detail = add_part(name, parts->detail);
	}
}

/* Sets all of `symbol` that comes from the parts. */
static bool spell(vector *name, const symbol_parts *parts, function_symbol *symbol)
{
	size_t room = parts->class_name.length + parts->name.length + parts->place.length + parts->detail.length +
		FRAMING_BYTES;
	uint32_t start = name->count;
	char *buffer = vector_extend(name, room);

	if (!buffer) {
		return false;
	}

	text spelling = text_in(buffer, room);
	*symbol = (function_symbol){
		.kind = (uint8_t) parts->kind,
		.detail_kind = (uint8_t) parts->detail_kind,
		.class_is_anonymous = parts->class_is_anonymous,
		.has_object = parts->has_object,
		.namesake = parts->namesake,
		.class_lines = parts->class_lines,
		.lines = parts->lines,
	};
	spell_into(&spelling, parts, symbol);
	symbol->given_length = (uint32_t) spelling.length;
	vector_truncate(name, start + symbol->given_length);
	return true;
}

bool symbol_spell(vector *name, const symbol_parts *parts)
{
	function_symbol unused;

	return spell(name, parts, &unused);
}

static slice part_of(slice spelling, text_range range)
{
	return (slice){spelling.bytes + range.offset, range.length};
}

symbol_parts symbols_parts(const symbol_table *symbols, uint32_t function)
{
	const function_symbol *symbol = symbols_function(symbols, function);
	slice spelling = symbols_function_name(symbols, function);

	return (symbol_parts){
		.kind = (symbol_kind) symbol->kind,
		.class_name = part_of(spelling, symbol->class_name),
		.class_is_anonymous = symbol->class_is_anonymous,
		.class_lines = symbol->class_lines,
		.has_object = symbol->has_object,
		.name = part_of(spelling, symbol->name),
		.place = part_of(spelling, symbol->place),
		.lines = symbol->lines,
		.namesake = symbol->namesake,
		.detail_kind = (detail_kind) symbol->detail_kind,
		.detail = part_of(spelling, symbol->detail),
	};
}

/* The parts may lie in the table, which is why they are spelt apart from it first. */
static bool spell_in_scratch(symbol_table *symbols, const symbol_parts *parts, function_symbol *symbol)
{
	vector_truncate(&symbols->scratch, 0);
	return spell(&symbols->scratch, parts, symbol);
}

static bool keep_spelling(
	vector *spellings, const vector *scratch, const char *suffix, function_symbol *symbol)
{
	symbol->spelling = (text_range){spellings->count, scratch->count + (uint32_t) strlen(suffix)};
	return vector_append(spellings, scratch->items, scratch->count) &&
		vector_append(spellings, suffix, strlen(suffix) + 1);
}

static bool is_digit(char byte)
{
	return byte >= '0' && byte <= '9';
}

/* Hashes a name without the numbers at its end, so that "f", "f#2" and a given "f#2" all meet. */
static uint32_t hash_stem(slice name)
{
	size_t stem = name.length;

	for (size_t i = name.length; i > 0 && (name.bytes[i - 1] == '#' || is_digit(name.bytes[i - 1])); i--) {
		stem = name.bytes[i - 1] == '#' ? i - 1 : stem;
	}
	return hash_bytes(name.bytes, stem);
}

static bool is_taken(const symbol_table *symbols, uint32_t hash, slice name, const text *suffix)
{
	uint32_t function;

	for (hash_probe probe = hash_index_probe(&symbols->function_index, hash);
		 hash_probe_next(&probe, &function);) {
		slice known = symbols_function_name(symbols, function);

		if (known.length == name.length + suffix->length &&
			memcmp(known.bytes, name.bytes, name.length) == 0 &&
			memcmp(known.bytes + name.length, suffix->bytes, suffix->length) == 0) {
			return true;
		}
	}
	return false;
}

uint32_t symbols_add(
	symbol_table *symbols, const symbol_parts *parts, uint32_t file, uint32_t line, uint32_t ordinal)
{
	function_symbol symbol;

	if (file == SYMBOL_NONE || !spell_in_scratch(symbols, parts, &symbol)) {
		return SYMBOL_NONE;
	}

	slice name = {symbols->scratch.items, symbols->scratch.count};
	uint32_t hash = hash_stem(name), function, namesakes = 0;
	for (hash_probe probe = hash_index_probe(&symbols->function_index, hash);
		 hash_probe_next(&probe, &function);) {
		const function_symbol *known = symbols_function(symbols, function);

		if (slice_equals(
				(slice){symbols_function_name(symbols, function).bytes, known->given_length}, name)) {
			if (known->file == file && known->line == line && known->ordinal == ordinal) {
				return function;
			}
			namesakes++;
		}
	}

	char buffer[TEXT_MAX_DIGITS + 2];
	text suffix = TEXT_IN(buffer);
	for (uint32_t number = namesakes ? namesakes + 1 : 2; is_taken(symbols, hash, name, &suffix); number++) {
		suffix = TEXT_IN(buffer);
		add_number(&suffix, "#", number);
		symbol.namesake = number;
	}
	symbol.file = file;
	symbol.line = line;
	symbol.ordinal = ordinal;
	function = symbols->functions.count;
	if (keep_spelling(&symbols->spellings, &symbols->scratch, suffix.bytes, &symbol) &&
		VECTOR_PUSH(&symbols->functions, symbol) &&
		hash_index_add(&symbols->function_index, hash, function)) {
		return function;
	}
	vector_truncate(&symbols->functions, function);
	return SYMBOL_NONE;
}

uint32_t symbols_add_internal(symbol_table *symbols, const symbol_parts *parts)
{
	return symbols_add(symbols, parts, symbols_add_file(symbols, slice_of(SYMBOL_INTERNAL_FILE)), 0, 0);
}

uint32_t symbols_add_transient(symbol_table *symbols, const symbol_parts *parts, uint32_t original)
{
	function_symbol symbol;
	uint32_t id = symbols->functions.count;

	if (!spell_in_scratch(symbols, parts, &symbol) ||
		!keep_spelling(&symbols->transient_spellings, &symbols->scratch, "", &symbol)) {
		return SYMBOL_NONE;
	}
	symbol.file = symbols_function(symbols, original)->file;
	symbol.line = symbols_function(symbols, original)->line;
	symbol.is_transient = true;
	if (symbols->transient_count == symbols->transient_ids.count &&
		(!vector_append(&symbols->functions, &symbol, 1) ||
			!vector_append(&symbols->transient_ids, &id, 1))) {
		return SYMBOL_NONE;
	}
	id = VECTOR_ITEMS(&symbols->transient_ids, uint32_t)[symbols->transient_count++];
	*symbols_function(symbols, id) = symbol;
	return id;
}

void symbols_drop_transients(symbol_table *symbols)
{
	while (symbols->transient_count) {
		uint32_t id = VECTOR_ITEMS(&symbols->transient_ids, uint32_t)[--symbols->transient_count];

		*symbols_function(symbols, id) = *symbols_function(symbols, 0);
	}
	vector_free(&symbols->transient_spellings);
}
