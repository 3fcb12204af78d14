#include "extension/capture/drill.h"

#include "zend_vm.h"

/* The loop's frame: two variables, a temporary for the result, and the one that observers need. */
enum {
	VALUE,
	REMAINING,
	RESULT,
	LOOP_SLOTS = 4
};
enum {
	ARGUMENT,
	ANSWER,
	CALLEE_SLOTS = 3
};

/* For a user function and for a built-in. */
static drill_code untraced_code[2];

static zend_op make_op(uint8_t opcode, uint8_t op1_type, uint32_t op1, uint8_t result_type, uint32_t result)
{
	return (zend_op){
		.opcode = opcode,
		.op1_type = op1_type,
		.op1.var = op1_type == IS_UNUSED ? op1 : EX_NUM_TO_VAR(op1),
		.result_type = result_type,
		.result.var = EX_NUM_TO_VAR(result),
	};
}

static void write_code(drill_code *code, bool internal)
{
	zend_op *loop = code->loop, *callee = code->callee;

	/* It finds its function in the first cache slot, so it never reads its name. */
	loop[LOOP_INIT] = make_op(
		ZEND_INIT_FCALL, IS_UNUSED, (ZEND_CALL_FRAME_SLOT + CALLEE_SLOTS) * sizeof(zval), IS_UNUSED, 0);
	loop[LOOP_INIT].op2_type = IS_CONST;
	loop[LOOP_INIT].result.num = 0;
	loop[LOOP_INIT].extended_value = 1;
	loop[LOOP_SEND] = make_op(ZEND_SEND_VAR, IS_CV, VALUE, IS_UNUSED, ARGUMENT);
	loop[LOOP_SEND].op2.num = 1;
	loop[LOOP_CALL] = make_op(internal ? ZEND_DO_ICALL : ZEND_DO_UCALL, IS_UNUSED, 0, IS_VAR, RESULT);
	loop[LOOP_STORE] = make_op(ZEND_ASSIGN, IS_CV, VALUE, IS_UNUSED, 0);
	loop[LOOP_STORE].op2_type = IS_VAR;
	loop[LOOP_STORE].op2.var = EX_NUM_TO_VAR(RESULT);
	loop[LOOP_COUNT] = make_op(ZEND_PRE_DEC, IS_CV, REMAINING, IS_UNUSED, 0);
	loop[LOOP_JUMP] = make_op(ZEND_JMPNZ, IS_CV, REMAINING, IS_UNUSED, 0);
	loop[LOOP_RETURN] = make_op(ZEND_RETURN, IS_CV, VALUE, IS_UNUSED, 0);

	callee[CALLEE_RECEIVE] = make_op(ZEND_RECV, IS_UNUSED, 1, IS_CV, ARGUMENT);
	callee[CALLEE_RECEIVE].op2.num = MAY_BE_ANY;
	callee[CALLEE_WORK] = make_op(ZEND_BW_AND, IS_CV, ARGUMENT, IS_TMP_VAR, ANSWER);
	callee[CALLEE_WORK].op2_type = IS_CV;
	callee[CALLEE_WORK].op2.var = EX_NUM_TO_VAR(ARGUMENT);
	callee[CALLEE_RETURN] = make_op(ZEND_RETURN, IS_TMP_VAR, ANSWER, IS_UNUSED, 0);

	for (int i = 0; i < LOOP_LENGTH; i++) {
		zend_vm_set_opcode_handler(&loop[i]);
	}
	for (int i = 0; i < CALLEE_LENGTH; i++) {
		zend_vm_set_opcode_handler(&callee[i]);
	}
}

void drill_startup(void)
{
	write_code(&untraced_code[false], false);
	write_code(&untraced_code[true], true);
}

static bool any_is_hooked(const zend_op *code, int length)
{
	while (length && !zend_get_user_opcode_handler(code[length - 1].opcode)) {
		length--;
	}
	return length;
}

bool drill_can_run(void)
{
	return !any_is_hooked(untraced_code[false].loop, LOOP_LENGTH) &&
		!any_is_hooked(untraced_code[true].loop, LOOP_LENGTH) &&
		!any_is_hooked(untraced_code[false].callee, CALLEE_LENGTH);
}

static ZEND_NAMED_FUNCTION(internal_callee)
{
	RETURN_LONG(Z_LVAL_P(ZEND_CALL_ARG(execute_data, 1)));
}

static void declare(zend_op_array *function, zend_op *code, uint32_t length, int variables, uint32_t slots)
{
	function->type = ZEND_USER_FUNCTION;
	function->function_name = function->filename = ZSTR_EMPTY_ALLOC();
	function->opcodes = code;
	function->last = length;
	function->last_var = variables;
	function->T = slots - (uint32_t) variables;
}

void drill_build(drill *self, bool internal, bool traced, void **callee_cache)
{
	memset(self, 0, sizeof(*self));
	if (traced) {
		write_code(&self->code, internal);
	} else {
		self->code = untraced_code[internal];
	}
	ZEND_SET_OP_JMP_ADDR(&self->code.loop[LOOP_JUMP], self->code.loop[LOOP_JUMP].op2, self->code.loop);
	declare(&self->loop.op_array, self->code.loop, LOOP_LENGTH, 2, LOOP_SLOTS);
	self->loop_cache[0] = &self->callee;
	ZEND_MAP_PTR_INIT(self->loop.op_array.run_time_cache, self->loop_cache);

	if (internal) {
		self->callee.type = ZEND_INTERNAL_FUNCTION;
		self->callee.common.function_name = ZSTR_EMPTY_ALLOC();
		self->callee.common.fn_flags = ZEND_ACC_VARIADIC;
		self->callee.common.T = 1;
		self->callee.internal_function.handler = internal_callee;
	} else {
		declare(&self->callee.op_array, self->code.callee, CALLEE_LENGTH, 1, CALLEE_SLOTS);
		self->callee.common.fn_flags = ZEND_ACC_HAS_TYPE_HINTS;
		self->callee.common.num_args = self->callee.common.required_num_args = 1;
	}
	ZEND_MAP_PTR_INIT(self->callee.common.run_time_cache, callee_cache);
}

zend_execute_data *drill_push_frame(drill *self, zend_long calls)
{
	zend_execute_data *frame = zend_vm_stack_push_call_frame(ZEND_CALL_TOP_FUNCTION, &self->loop, 0, NULL);

	zend_init_func_execute_data(frame, &self->loop.op_array, NULL);
	ZVAL_LONG(ZEND_CALL_VAR_NUM(frame, VALUE), 1);
	ZVAL_LONG(ZEND_CALL_VAR_NUM(frame, REMAINING), calls);
	return frame;
}
