#include "ext/capture/trace/calibration_loop.h"

#include "zend_vm.h"

#define LOOP(name, callee) \
	"function " name "($remaining){$value=1;do{$value=" callee "($value);}while(--$remaining);return " \
	"$value;}"
#define CALLEE(name) "function " name "($argument){return $argument&$argument;}"

/* On one line, which calibration.c relies on. */
static const char source[] =
	CALLEE("u0") CALLEE("u1") LOOP("lu0", "u0") LOOP("lu1", "u1") LOOP("li0", "i0") LOOP("li1", "i1");
static const char *const loop_names[2][2] = {{"lu0", "lu1"}, {"li0", "li1"}};
static const char *const callee_names[2][2] = {{"u0", "u1"}, {"i0", "i1"}};

/* The opcodes that have a variant for observers. Their handlers differ only by the first operand's kind, and
 * by whether the result is used. */
static const uint8_t observed_opcodes[] = {ZEND_DO_UCALL, ZEND_DO_ICALL, ZEND_DO_FCALL, ZEND_RETURN};
static zend_op unobserved[sizeof(observed_opcodes)][IS_CV + 1][2];

void calibration_loops_startup(void)
{
	static const uint8_t kinds[] = {IS_UNUSED, IS_CONST, IS_TMP_VAR, IS_VAR, IS_CV};

	for (size_t i = 0; i < sizeof(observed_opcodes); i++) {
		for (size_t j = 0; j < 2 * sizeof(kinds); j++) {
			zend_op *op = &unobserved[i][kinds[j / 2]][j % 2];

			*op = (zend_op){.opcode = observed_opcodes[i],
				.op1_type = kinds[j / 2],
				.result_type = j % 2 ? IS_TMP_VAR : IS_UNUSED};
			zend_vm_set_opcode_handler(op);
		}
	}
}

static void stop_reporting(zend_function *function)
{
	for (uint32_t i = 0; ZEND_USER_CODE(function->type) && i < function->op_array.last; i++) {
		zend_op *op = &function->op_array.opcodes[i];
		const uint8_t *found = memchr(observed_opcodes, op->opcode, sizeof(observed_opcodes));

		if (found) {
			op->handler =
				unobserved[found - observed_opcodes][op->op1_type][op->result_type != IS_UNUSED].handler;
		}
	}
}

static bool is_hooked(const zend_function *function)
{
	for (uint32_t i = 0; ZEND_USER_CODE(function->type) && i < function->op_array.last; i++) {
		if (zend_get_user_opcode_handler(function->op_array.opcodes[i].opcode)) {
			return true;
		}
	}
	return false;
}

static ZEND_NAMED_FUNCTION(built_in_callee)
{
	RETURN_LONG(Z_LVAL_P(ZEND_CALL_ARG(execute_data, 1)));
}

static void declare_built_in(calibration_loops *set, bool traced)
{
	/* The result, and the argument. */
	static const zend_arg_info untyped[2];
	const char *name = callee_names[true][traced];
	zend_internal_function *function = &set->built_ins[traced];

	*function = (zend_internal_function){.type = ZEND_INTERNAL_FUNCTION,
		.function_name = ZSTR_EMPTY_ALLOC(),
		.num_args = 1,
		.arg_info = (void *) &untyped[1],
		.T = 1,
		.handler = built_in_callee};
	/* Not from the engine's arena, whose layout in a PHP built for AddressSanitizer is not the headers'. */
	ZEND_MAP_PTR_INIT(function->run_time_cache, ecalloc(1, zend_internal_run_time_cache_reserved_size()));
	zend_hash_str_add_ptr(&set->functions, name, strlen(name), function);
}

static void destroy_function(zval *entry)
{
	zend_function *function = Z_PTR_P(entry);

	if (ZEND_USER_CODE(function->type)) {
		destroy_op_array(&function->op_array);
	} else {
		efree(ZEND_MAP_PTR(function->common.run_time_cache));
	}
}

/* Other extensions' compile hooks and handlers are passed over. */
static void compile(void)
{
	uint32_t options = CG(compiler_options);
	zend_string *code = zend_string_init(ZEND_STRL(source), false);

	CG(compiler_options) = 0;

	zend_op_array *script = compile_string(code, "profiler", ZEND_COMPILE_POSITION_AFTER_OPEN_TAG);
	CG(compiler_options) = options;
	zend_string_release(code);
	if (script) {
		destroy_op_array(script);
		efree(script);
	}
}

static bool find_loop(calibration_loops *set, bool internal, bool traced)
{
	const char *loop = loop_names[internal][traced], *callee = callee_names[internal][traced];
	calibration_loop *self = &set->loops[internal][traced];

	self->caller = zend_hash_str_find_ptr(&set->functions, loop, strlen(loop));
	self->callee = zend_hash_str_find_ptr(&set->functions, callee, strlen(callee));
	if (!self->caller || !self->callee || is_hooked(self->caller) || is_hooked(self->callee)) {
		return false;
	}
	if (!internal) {
		zend_init_func_run_time_cache(&self->callee->op_array);
	}
	if (!traced) {
		stop_reporting(self->caller);
		stop_reporting(self->callee);
	}
	return true;
}

bool calibration_loops_open(calibration_loops *set)
{
	if (zend_execute_ex != execute_ex || zend_execute_internal) {
		return false;
	}
	set->program_functions = CG(function_table);
	zend_hash_init(&set->functions, 0, NULL, destroy_function, false);
	declare_built_in(set, false);
	declare_built_in(set, true);
	EG(function_table) = CG(function_table) = &set->functions;
	compile();
	for (int i = 0; i < 4; i++) {
		if (!find_loop(set, i / 2, i % 2)) {
			calibration_loops_close(set);
			return false;
		}
	}
	return true;
}

void calibration_loops_close(calibration_loops *set)
{
	EG(function_table) = CG(function_table) = set->program_functions;
	zend_hash_destroy(&set->functions);
}

zend_execute_data *calibration_loop_push_frame(const calibration_loop *self, zend_long calls)
{
	zend_execute_data *frame = zend_vm_stack_push_call_frame(ZEND_CALL_TOP_FUNCTION, self->caller, 1, NULL);

	ZVAL_LONG(ZEND_CALL_ARG(frame, 1), calls);
	zend_init_func_execute_data(frame, &self->caller->op_array, NULL);
	return frame;
}
