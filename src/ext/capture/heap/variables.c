#include "ext/capture/heap/variables.h"

#include "ext/zend/frames.h"

#include "zend_closures.h"

#define NAME_BYTES 512

static void add_base_name(text *out, const zend_string *path)
{
	const char *start = ZSTR_VAL(path) + ZSTR_LEN(path);

	while (start > ZSTR_VAL(path) && !IS_SLASH(start[-1])) {
		start--;
	}
	text_add(out, start);
}

void heap_spell_function(text *out, const zend_function *function)
{
	bool is_user = ZEND_USER_CODE(function->type);

	if (is_user && function_is_anonymous(function)) {
		text_add(out, "{closure:");
		add_base_name(out, function->op_array.filename);
		text_add(out, ":");
		text_add_number(out, function->op_array.line_start);
		text_add(out, "}");
	} else if (function->common.function_name) {
		text_add(out, function->common.scope ? ZSTR_VAL(function->common.scope->name) : "");
		text_add(out, function->common.scope ? "::" : "");
		text_add(out, ZSTR_VAL(function->common.function_name));
		text_add(out, "()");
	} else if (is_user) {
		add_base_name(out, function->op_array.filename);
	}
}

static void link_named(const heap_scope *scope, const char *sign, const char *name, const zval *value)
{
	char buffer[NAME_BYTES];

	if (heap_walk_wants(value)) {
		text whole = TEXT_IN(buffer);

		text_add(&whole, scope->prefix);
		if (scope->function) {
			heap_spell_function(&whole, scope->function);
			text_add(&whole, "::");
		}
		text_add(&whole, sign);
		text_add(&whole, name);
		heap_walk_link(scope->walk, scope->type, heap_walk_text(scope->walk, buffer), value);
	}
}

void heap_link_in_scope(const heap_scope *scope, const char *name, const zval *value)
{
	link_named(scope, "", name, value);
}

static void link_table(const heap_scope *scope, HashTable *table, bool is_from_source)
{
	zend_string *name;
	zval *value;

	if (table) {
		ZEND_HASH_FOREACH_STR_KEY_VAL_IND (table, name, value) {
			bool is_shown = name && (is_from_source || heap_walk_is_from_source(scope->walk, name));

			link_named(scope, "$", is_shown ? ZSTR_VAL(name) : "{*}", value);
		}
		ZEND_HASH_FOREACH_END();
	}
}

/* A name that extract() or $$name has made is a value like any other. */
void heap_link_symbol_table(const heap_scope *scope, HashTable *table)
{
	link_table(scope, table, false);
}

void heap_link_static_variables(const heap_scope *scope, const zend_function *function)
{
	link_table(scope, heap_static_variables(function), true);
}

HashTable *heap_static_variables(const zend_function *function)
{
	/* A first-class callable uses those of its target. */
	bool has_own = function->type == ZEND_USER_FUNCTION &&
		!(function->common.fn_flags & ZEND_ACC_FAKE_CLOSURE) &&
		ZEND_MAP_PTR(function->op_array.static_variables_ptr);

	return has_own ? ZEND_MAP_PTR_GET(function->op_array.static_variables_ptr) : NULL;
}

/* The ranges say what an exception would have to free. They are wrong on the way out of a loop, and the
 * engine keeps a frame's position exact only where it may throw. So we trust them at these alone. */
static bool has_sound_temporaries(const zend_op *opline)
{
	switch (opline->opcode) {
		case ZEND_DO_FCALL:
		case ZEND_DO_ICALL:
		case ZEND_DO_UCALL:
		case ZEND_DO_FCALL_BY_NAME:
		case ZEND_INCLUDE_OR_EVAL:
		case ZEND_FE_FETCH_R:
		case ZEND_YIELD:
		case ZEND_YIELD_FROM:
			return true;
		default:
			return false;
	}
}

static void link_temporaries(const heap_scope *scope, zend_execute_data *frame, const zend_op *opline)
{
	const zend_op_array *code = &frame->func->op_array;

	if (!opline_lies_in(frame->func, opline) || !has_sound_temporaries(opline)) {
		return;
	}

	uint32_t position = (uint32_t) (opline - code->opcodes);
	for (uint32_t i = 0; i < (uint32_t) code->last_live_range; i++) {
		const zend_live_range *range = &code->live_range[i];
		uint32_t kind = range->var & ZEND_LIVE_MASK;

		if (range->start <= position && position < range->end &&
			(kind == ZEND_LIVE_TMPVAR || kind == ZEND_LIVE_LOOP)) {
			heap_link_in_scope(scope, kind == ZEND_LIVE_LOOP ? "{foreach}" : "{temporary}",
				ZEND_CALL_VAR(frame, range->var & ~ZEND_LIVE_MASK));
		}
	}
}

static void link_arguments(const heap_scope *scope, const zval *first, uint32_t count)
{
	for (uint32_t i = 0; i < count; i++) {
		heap_link_in_scope(scope, "{arguments}", &first[i]);
	}
}

/* `opline` is where it waits, or NULL if that is not known for sure. */
static void link_frame(const heap_scope *scope, zend_execute_data *frame, const zend_op *opline)
{
	const zend_op_array *code = &frame->func->op_array;
	uint32_t info = ZEND_CALL_INFO(frame);
	zval named;

	if (info & ZEND_CALL_RELEASE_THIS) {
		heap_link_in_scope(scope, "$this", OBJECT_VALUE(Z_OBJ(frame->This)));
	}
	if (info & ZEND_CALL_CLOSURE) {
		heap_link_in_scope(scope, "{closure}", OBJECT_VALUE(ZEND_CLOSURE_OBJECT(frame->func)));
	}
	if (!ZEND_USER_CODE(frame->func->type)) {
		link_arguments(scope, ZEND_CALL_ARG(frame, 1), ZEND_CALL_NUM_ARGS(frame));
		return;
	}
	/* With a table, the slots may be stale copies. An included file shares the table of its includer. */
	if (!(info & ZEND_CALL_HAS_SYMBOL_TABLE)) {
		for (uint32_t i = 0; i < (uint32_t) code->last_var; i++) {
			link_named(scope, "$", ZSTR_VAL(code->vars[i]), ZEND_CALL_VAR_NUM(frame, i));
		}
	} else if (code->function_name) {
		heap_link_symbol_table(scope, frame->symbol_table);
	}
	if (info & ZEND_CALL_FREE_EXTRA_ARGS) {
		link_arguments(scope, ZEND_CALL_VAR_NUM(frame, code->last_var + code->T),
			ZEND_CALL_NUM_ARGS(frame) - code->num_args);
	}
	if (info & ZEND_CALL_HAS_EXTRA_NAMED_PARAMS) {
		ZVAL_ARR(&named, frame->extra_named_params);
		link_arguments(scope, &named, 1);
	}
	link_temporaries(scope, frame, opline);
}

/* A generator that is on the stack without running is linked from its object. */
static bool holds_its_variables(const zend_execute_data *frame)
{
	if (frame->func && (ZEND_CALL_INFO(frame) & ZEND_CALL_GENERATOR)) {
		const zend_generator *generator = (const zend_generator *) frame->return_value;

		return generator->execute_data == frame && (generator->flags & ZEND_GENERATOR_CURRENTLY_RUNNING);
	}
	return frame_is_call(frame);
}

/* The innermost call, too, may have called another built-in. A container's methods do not, and they are where
 * memory runs out. */
static bool keeps_its_object_busy(const zend_execute_data *frame, bool is_innermost)
{
	return !ZEND_USER_CODE(frame->func->type) && Z_TYPE(frame->This) == IS_OBJECT &&
		!(is_innermost && Z_OBJ(frame->This)->handlers->count_elements);
}

static void link_frames(heap_walk *walk, heap_edge_type type, zend_execute_data *innermost, bool of_user_code)
{
	for (zend_execute_data *frame = innermost; frame; frame = frame->prev_execute_data) {
		if (!holds_its_variables(frame) || ZEND_USER_CODE(frame->func->type) != of_user_code) {
			continue;
		}
		if (keeps_its_object_busy(frame, frame == innermost)) {
			heap_walk_mark(walk, Z_OBJ(frame->This))->is_busy = true;
		}
		link_frame(
			&(heap_scope){walk, type, "", frame->func}, frame, frame == innermost ? NULL : frame->opline);
	}
}

/* Of equally short paths readers take the first, and a built-in's $this says less than its caller's variable.
 */
void heap_link_stack(heap_walk *walk, heap_edge_type type, zend_execute_data *innermost)
{
	link_frames(walk, type, innermost, true);
	link_frames(walk, type, innermost, false);
}

static bool is_yield(const zend_function *function, const zend_op *opline)
{
	return opline_lies_in(function, opline) &&
		(opline->opcode == ZEND_YIELD || opline->opcode == ZEND_YIELD_FROM);
}

/* Older versions of PHP leave the position after the yield, and newer ones on it. NULL if it could be either.
 */
static const zend_op *waiting_yield(const zend_execute_data *frame)
{
	bool is_on = is_yield(frame->func, frame->opline), is_after = is_yield(frame->func, frame->opline - 1);

	return is_on == is_after ? NULL : frame->opline - is_after;
}

/* Its destructor frees the temporaries where they stand. */
void heap_link_generator_frame(heap_walk *walk, const zend_generator *generator)
{
	zend_execute_data *frame = generator->execute_data;
	bool is_closing = OBJ_FLAGS(&generator->std) & IS_OBJ_DESTRUCTOR_CALLED;

	link_frame(&(heap_scope){walk, HEAP_EDGE_VARIABLE, "", frame->func}, frame,
		is_closing ? NULL : waiting_yield(frame));
}
