#include "ext/naming/functions.h"

#include "ext/naming/details/details.h"
#include "ext/naming/pair_map.h"
#include "ext/naming/templates.h"
#include "ext/zend/frames.h"
#include "ext/zend/request.h"
#include "model/call_tree.h"

#define RECENT_FILE_COUNT 256

struct function_registry {
	symbol_table symbols;
	/* By two words that, in this request, can stand for no other function. */
	pair_map shortcuts;
	/* By the address of an interned path, which lasts the request. Reading a path misses the cache. */
	struct recent_file {
		const zend_string *path;
		uint32_t file;
	} recent_files[RECENT_FILE_COUNT];
	uint32_t main_function;
	/* 0, which is {main}, until they are needed. */
	uint32_t pseudo_functions[SYMBOL_KIND_COUNT];
	bool main_located;
	uintptr_t compiled_count;
};

ZEND_TLS function_registry registry;

static int ordinal_slot = -1;

void functions_number_code(zend_op_array *code)
{
	if (!CG(active_op_array)) {
		registry.compiled_count = 0;
	}
	registry.compiled_count++;
	if (ordinal_slot >= 0) {
		code->reserved[ordinal_slot] = (void *) registry.compiled_count;
	}
}

void functions_startup(void)
{
	ordinal_slot = zend_get_resource_handle("profiler");
}

void functions_request_start(bool reads_arguments)
{
	registry = (function_registry){.main_function = SYMBOL_NONE};
	symbols_init(&registry.symbols);
	details_request_start(reads_arguments);
}

void functions_request_end(void)
{
	details_request_end();
	symbols_free(&registry.symbols);
	pair_map_free(&registry.shortcuts);
}

bool functions_saw_code(void)
{
	return registry.compiled_count || zend_hash_num_elements(&EG(included_files));
}

function_registry *functions_registry(void)
{
	return &registry;
}

symbol_table *functions_symbols(void)
{
	return &registry.symbols;
}

uint32_t functions_main(void)
{
	if (registry.main_function == SYMBOL_NONE) {
		const char *script = request_script();
		uint32_t file =
			symbols_add_file(&registry.symbols, slice_of(script[0] ? script : SYMBOL_INTERNAL_FILE));

		registry.main_function =
			symbols_add(&registry.symbols, &(symbol_parts){.kind = SYMBOL_MAIN}, file, 1, 0);
	}
	return registry.main_function;
}

static uint32_t pseudo(function_registry *self, symbol_kind which)
{
	uint32_t *id = &self->pseudo_functions[which];

	if (!*id || *id == SYMBOL_NONE) {
		*id = symbols_add_internal(&self->symbols, &(symbol_parts){.kind = which});
	}
	return *id;
}

uint32_t functions_pseudo(symbol_kind which)
{
	return pseudo(&registry, which);
}

/* Of the files that PHP runs by itself, the first that it neither prepends nor appends is {main}. */
static bool is_main(const zend_execute_data *frame)
{
	if (!frame_is_script(frame)) {
		return false;
	}

	slice path = slice_of_string(frame->func->op_array.filename);
	function_symbol *main_symbol = symbols_function(&registry.symbols, registry.main_function);
	if (registry.main_located) {
		return slice_equals(symbols_file_name(&registry.symbols, main_symbol->file), path);
	}
	if (request_has_extra_scripts() && frame->func->type != ZEND_EVAL_CODE &&
		!slice_equals(slice_of(request_script()), path)) {
		return false;
	}

	uint32_t file = symbols_add_file(&registry.symbols, path);
	main_symbol->file = file != SYMBOL_NONE ? file : main_symbol->file;
	registry.main_located = true;
	return true;
}

static bool is_named_by_site(const zend_function *function)
{
	const zend_string *name = function->common.function_name;

	return function->type == ZEND_INTERNAL_FUNCTION && name && !function->common.scope &&
		(zend_string_equals_literal(name, "call_user_func") ||
			zend_string_equals_literal(name, "call_user_func_array"));
}

bool functions_have_one_id(const zend_function *function)
{
	return function_cache_lasts_the_request(function) && !is_named_by_site(function) &&
		!details_apply_to(function);
}

static bool make_key(uint64_t key[2], const zend_execute_data *frame, uint32_t caller, uint32_t line)
{
	const zend_function *function = frame->func;

	if (caller != SYMBOL_NONE && is_named_by_site(function)) {
		key[0] = (uintptr_t) function->common.function_name;
		key[1] = call_site_of(caller, line);
		return true;
	}
	/* Code in opcache, which has no reference count, stays put. It needs the shortcut, too: there each
	 * closure object that a method makes has a new run-time cache, which cannot remember an id. */
	if (function->type == ZEND_USER_FUNCTION && function_is_anonymous(function) &&
		!function->op_array.refcount) {
		key[0] = (uintptr_t) function->op_array.opcodes;
		key[1] = (uintptr_t) function->common.scope | (Z_TYPE(frame->This) == IS_OBJECT);
		return true;
	}
	return false;
}

static void describe_class(symbol_parts *parts, const zend_execute_data *frame)
{
	const zend_class_entry *scope = frame->func->common.scope;

	parts->has_object = function_is_anonymous(frame->func)
		? Z_TYPE(frame->This) == IS_OBJECT
		: !(frame->func->common.fn_flags & ZEND_ACC_STATIC);
	parts->class_is_anonymous =
		parts->has_object && (scope->ce_flags & ZEND_ACC_ANON_CLASS) && scope->type == ZEND_USER_CLASS;
	if (parts->class_is_anonymous) {
		parts->class_name = slice_of_string(scope->info.user.filename);
		parts->class_lines = (line_range){scope->info.user.line_start, scope->info.user.line_end};
	} else {
		/* This stops at the NUL in an anonymous class's name. */
		parts->class_name = slice_of(ZSTR_VAL(scope->name));
	}
}

static const char *inclusion_keyword(const zend_execute_data *includer)
{
	if (includer && includer->func && ZEND_USER_CODE(includer->func->type) &&
		includer->opline->opcode == ZEND_INCLUDE_OR_EVAL) {
		switch (includer->opline->extended_value) {
			case ZEND_INCLUDE:
				return "include";
			case ZEND_INCLUDE_ONCE:
				return "include_once";
			case ZEND_REQUIRE_ONCE:
				return "require_once";
			default:
				break;
		}
	}
	return "require";
}

static symbol_parts describe(const zend_execute_data *frame)
{
	const zend_function *function = frame->func;
	const zend_op_array *code = &function->op_array;

	if (function->type == ZEND_EVAL_CODE) {
		return (symbol_parts){.kind = SYMBOL_EVAL};
	}
	if (!function->common.function_name) {
		return (symbol_parts){.kind = SYMBOL_INCLUDE,
			.name = slice_of(inclusion_keyword(frame->prev_execute_data)),
			.place = slice_of_string(code->filename)};
	}

	symbol_parts parts = {
		.kind = function->type == ZEND_INTERNAL_FUNCTION ? SYMBOL_BUILT_IN : SYMBOL_FUNCTION,
		.name = slice_of_string(function->common.function_name)};
	if (function->common.scope) {
		describe_class(&parts, frame);
	}
	if (parts.kind == SYMBOL_FUNCTION && function_is_anonymous(function)) {
		parts.kind = SYMBOL_CLOSURE;
		parts.name.length = COMPAT_CLOSURE_NAMES_HAVE_NAMESPACE ? strcspn(parts.name.bytes, "{") : 0;
		parts.place = slice_of_string(code->filename);
		parts.lines = (line_range){code->line_start, code->line_end};
	}
	return parts;
}

static uint32_t ordinal_of(const zend_op_array *code)
{
	bool nameless = function_is_anonymous((const zend_function *) code) ||
		(code->function_name && code->scope && (code->scope->ce_flags & ZEND_ACC_ANON_CLASS));

	return nameless && ordinal_slot >= 0 ? (uint32_t) (uintptr_t) code->reserved[ordinal_slot] : 0;
}

static uint32_t identify_file(function_registry *self, const zend_string *path, bool is_copy)
{
	struct recent_file *recent = &self->recent_files[hash_pair((uintptr_t) path, 0) % RECENT_FILE_COUNT];

	if (recent->path == path) {
		return recent->file;
	}

	uint32_t file = symbols_add_file(&self->symbols, slice_of_string(path));
	if (!is_copy && ZSTR_IS_INTERNED(path) && file != SYMBOL_NONE) {
		*recent = (struct recent_file){path, file};
	}
	return file;
}

/* A frame that `is_copy` has no more of its class than the name. */
static uint32_t identify_user_code(function_registry *self, const zend_execute_data *frame, bool is_copy)
{
	const zend_op_array *code = &frame->func->op_array;
	symbol_parts parts = describe(frame);
	uint32_t file = identify_file(self, code->filename, is_copy);
	char buffer[TEMPLATE_NAME_BYTES];

	if (parts.kind == SYMBOL_INCLUDE && templates_may_be_compiled(parts.place)) {
		uintptr_t keyword = (uintptr_t) parts.name.bytes;
		uint32_t function = pair_map_find(&self->shortcuts, keyword, file);

		if (function != SYMBOL_NONE) {
			return function;
		}
		templates_name_file(&parts, buffer);
		return pair_map_add(&self->shortcuts, keyword, file, symbols_add(&self->symbols, &parts, file, 1, 0));
	}
	if (parts.class_name.length && !is_copy) {
		templates_name_class(&parts, code->scope, buffer);
	}
	return symbols_add(
		&self->symbols, &parts, file, code->function_name ? code->line_start : 1, ordinal_of(code));
}

static uint32_t identify_by_name(
	function_registry *self, const zend_execute_data *frame, uint32_t caller, uint32_t line, bool is_copy)
{
	if (frame_is_fiber_bottom(frame)) {
		return pseudo(self, SYMBOL_FIBER);
	}
	if (ZEND_USER_CODE(frame->func->type)) {
		return identify_user_code(self, frame, is_copy);
	}

	symbol_parts parts = describe(frame);
	/* Before the caller's file is looked at, since adding one may move it. */
	uint32_t file = symbols_add_file(&self->symbols, slice_of(SYMBOL_INTERNAL_FILE));
	if (caller != SYMBOL_NONE && is_named_by_site(frame->func)) {
		parts.place = symbols_file_of(&self->symbols, caller);
		parts.lines.first = line;
	}
	return symbols_add(&self->symbols, &parts, file, 0, 0);
}

/* `key` may be NULL. */
static uint32_t identify(const uint64_t *key, const zend_execute_data *frame, uint32_t caller, uint32_t line)
{
	uint32_t function = key ? pair_map_find(&registry.shortcuts, key[0], key[1]) : SYMBOL_NONE;

	if (function != SYMBOL_NONE) {
		return function;
	}
	if (ZEND_USER_CODE(frame->func->type) && is_main(frame)) {
		return registry.main_function;
	}
	function = identify_by_name(&registry, frame, caller, line, false);
	return key ? pair_map_add(&registry.shortcuts, key[0], key[1], function) : function;
}

static uint32_t identify_plainly(const zend_execute_data *frame, uint32_t caller, uint32_t line)
{
	uint64_t key[2];

	return identify(make_key(key, frame, caller, line) ? key : NULL, frame, caller, line);
}

uint32_t functions_identify(const zend_execute_data *frame, uint32_t caller, uint32_t line)
{
	return details_identify(&registry.symbols, frame, identify_plainly(frame, caller, line));
}

uint32_t functions_identify_often(
	const zend_function *function, const zend_execute_data *frame, uint32_t caller, uint32_t line)
{
	zend_execute_data stand_in = {.func = (zend_function *) function};

	Z_TYPE_INFO(stand_in.This) =
		function->common.scope && !(function->common.fn_flags & ZEND_ACC_STATIC) ? IS_OBJECT : IS_UNDEF;
	/* A function that has a name, and is no closure's copy, stays put. */
	if (function->common.function_name && !(function->common.fn_flags & ZEND_ACC_CLOSURE) &&
		functions_have_one_id(function)) {
		return identify((uint64_t[]){(uintptr_t) function, 0}, &stand_in, caller, line);
	}
	return frame ? functions_identify(frame, caller, line) : identify_plainly(&stand_in, caller, line);
}

uint32_t functions_recall(const zend_function *function)
{
	return pair_map_find(&registry.shortcuts, (uintptr_t) function, 0);
}

uint32_t functions_identify_copy(
	function_registry *self, const zend_execute_data *frame, uint32_t caller, uint32_t line)
{
	if (ZEND_USER_CODE(frame->func->type) && frame_is_script(frame)) {
		uint32_t main_file = symbols_function(&self->symbols, self->main_function)->file;

		if (!self->main_located ||
			slice_equals(symbols_file_name(&self->symbols, main_file),
				slice_of_string(frame->func->op_array.filename))) {
			return self->main_function;
		}
	}
	return identify_by_name(self, frame, caller, line, true);
}

bool functions_spell_copy(vector *name, const zend_execute_data *frame)
{
	symbol_parts parts = frame_is_fiber_bottom(frame) ? (symbol_parts){.kind = SYMBOL_FIBER}
		: frame_is_script(frame)                      ? (symbol_parts){.kind = SYMBOL_MAIN}
													  : describe(frame);

	return symbol_spell(name, &parts);
}

void functions_recording_end(void)
{
	details_recording_end();
	symbols_drop_transients(&registry.symbols);
}
