#include "model/symbols.h"

#include "base/text.h"

void symbols_init(symbol_table *symbols)
{
	*symbols = (symbol_table){
		.text = VECTOR_OF(char),
		.files = VECTOR_OF(stored_name),
		.functions = VECTOR_OF(function_symbol),
		.transient_text = VECTOR_OF(char),
		.transient_ids = VECTOR_OF(uint32_t),
	};
}

void symbols_free(symbol_table *symbols)
{
	vector_free(&symbols->text);
	vector_free(&symbols->files);
	vector_free(&symbols->functions);
	vector_free(&symbols->transient_text);
	vector_free(&symbols->transient_ids);
	hash_index_free(&symbols->file_index);
	hash_index_free(&symbols->function_index);
}

static bool store_name(vector *names, slice name, slice suffix, stored_name *stored)
{
	uint32_t offset = names->count;
	char *copy = vector_extend(names, name.length + suffix.length + 1);

	if (!copy) {
		return false;
	}
	memcpy(copy, name.bytes, name.length);
	memcpy(copy + name.length, suffix.bytes, suffix.length);
	copy[name.length + suffix.length] = '\0';
	*stored = (stored_name){offset, (uint32_t) (name.length + suffix.length)};
	return true;
}

static uint32_t add_item(vector *items, hash_index *index, uint32_t hash, const void *item)
{
	uint32_t id = items->count;

	if (!vector_append(items, item, 1) || !hash_index_add(index, hash, id)) {
		vector_truncate(items, id);
		return SYMBOL_NONE;
	}
	return id;
}

uint32_t symbols_add_file(symbol_table *symbols, slice path)
{
	uint32_t hash = hash_bytes(path.bytes, path.length), file;
	stored_name stored;

	for (hash_probe probe = hash_index_probe(&symbols->file_index, hash); hash_probe_next(&probe, &file);) {
		if (slice_equals(symbols_file_name(symbols, file), path)) {
			return file;
		}
	}
	if (!store_name(&symbols->text, path, slice_of(""), &stored)) {
		return SYMBOL_NONE;
	}
	return add_item(&symbols->files, &symbols->file_index, hash, &stored);
}

/* Hashes a name without the numbers at its end, so that "f", "f#2" and a given "f#2" all meet. */
static uint32_t hash_stem(slice name)
{
	size_t stem = name.length;

	for (size_t i = name.length; i > 0 && strchr("#0123456789", name.bytes[i - 1]); i--) {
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

uint32_t symbols_add_function(
	symbol_table *symbols, slice name, uint32_t file, uint32_t line, uint32_t ordinal)
{
	uint32_t hash = hash_stem(name), function, namesakes = 0;

	if (file == SYMBOL_NONE) {
		return SYMBOL_NONE;
	}
	for (hash_probe probe = hash_index_probe(&symbols->function_index, hash);
		 hash_probe_next(&probe, &function);) {
		const function_symbol *known = symbols_function(symbols, function);

		if (slice_equals((slice){symbols->text.items + known->name.offset, known->given_length}, name)) {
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
		text_add(&suffix, "#");
		text_add_number(&suffix, number);
	}

	function_symbol symbol = {
		.given_length = (uint32_t) name.length, .file = file, .line = line, .ordinal = ordinal};
	if (!store_name(&symbols->text, name, (slice){suffix.bytes, suffix.length}, &symbol.name)) {
		return SYMBOL_NONE;
	}
	return add_item(&symbols->functions, &symbols->function_index, hash, &symbol);
}

uint32_t symbols_add_transient(symbol_table *symbols, slice name, uint32_t original)
{
	function_symbol symbol = *symbols_function(symbols, original);
	uint32_t id = symbols->functions.count;

	if (symbols->transient_count == symbols->transient_ids.count &&
		(!vector_append(&symbols->functions, &symbol, 1) ||
			!vector_append(&symbols->transient_ids, &id, 1))) {
		return SYMBOL_NONE;
	}
	if (!store_name(&symbols->transient_text, name, slice_of(""), &symbol.name)) {
		return SYMBOL_NONE;
	}
	symbol.given_length = symbol.name.length;
	symbol.is_transient = true;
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
	vector_free(&symbols->transient_text);
}
