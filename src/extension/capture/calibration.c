#include "extension/capture/calibration.h"

#include "extension/capture/tracer.h"
#include "os/clock.h"

#include "zend_vm.h"

#define CALLS_PER_ROUND 128
#define MOST_ROUNDS 21
/* For each of the two kinds of function. Only a slow clock gets near it. */
#define TIME_LIMIT_NS 300000

enum {
	LOOP_INIT,
	LOOP_SEND,
	LOOP_CALL,
	LOOP_STORE,
	LOOP_COUNT,
	LOOP_JUMP,
	LOOP_RETURN,
	LOOP_LENGTH
};
enum {
	CALLEE_RECEIVE,
	CALLEE_ADD,
	CALLEE_RETURN,
	CALLEE_LENGTH
};

/* The loop's frame: two variables, a temporary for the result, and the one that observers need. */
enum {
	VALUE,
	REMAINING,
	RESULT,
	LOOP_SLOTS = 4
};
enum {
	ARGUMENT,
	SUM,
	CALLEE_SLOTS = 3
};

/* function loop() { do { $value = callee($value); } while (--$remaining); }
 * function callee($argument) { return $argument & $argument; }, or a built-in that does as little. */
typedef struct drill_code {
	zend_op loop[LOOP_LENGTH];
	zend_op callee[CALLEE_LENGTH];
} drill_code;

typedef struct drill {
	drill_code code;
	zend_function loop;
	zend_function callee;
	void *loop_cache[1];
} drill;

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
	callee[CALLEE_ADD] = make_op(ZEND_BW_AND, IS_CV, ARGUMENT, IS_TMP_VAR, SUM);
	callee[CALLEE_ADD].op2_type = IS_CV;
	callee[CALLEE_ADD].op2.var = EX_NUM_TO_VAR(ARGUMENT);
	callee[CALLEE_RETURN] = make_op(ZEND_RETURN, IS_TMP_VAR, SUM, IS_UNUSED, 0);

	for (int i = 0; i < LOOP_LENGTH; i++) {
		zend_vm_set_opcode_handler(&loop[i]);
	}
	for (int i = 0; i < CALLEE_LENGTH; i++) {
		zend_vm_set_opcode_handler(&callee[i]);
	}
}

void calibration_startup(void)
{
	write_code(&untraced_code[false], false);
	write_code(&untraced_code[true], true);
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

/* `self->code` is written, and the rest is zero. */
static void link_drill(drill *self, bool internal, void **callee_cache)
{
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

/* Returns the ticks that the loop took. */
static int64_t run_drill(drill *self)
{
	zend_execute_data *frame = zend_vm_stack_push_call_frame(ZEND_CALL_TOP_FUNCTION, &self->loop, 0, NULL);

	zend_init_func_execute_data(frame, &self->loop.op_array, NULL);
	ZVAL_LONG(ZEND_CALL_VAR_NUM(frame, VALUE), 1);
	ZVAL_LONG(ZEND_CALL_VAR_NUM(frame, REMAINING), CALLS_PER_ROUND);
	*tracer.top = frame;

	uint64_t start_ticks = tracer.last_ticks = stopwatch_ticks();
	execute_ex(frame);
	int64_t ticks = (int64_t) (stopwatch_ticks() - start_ticks);

	zend_vm_stack_free_call_frame(frame);
	return ticks;
}

static int compare_ticks(const void *a, const void *b)
{
	return ZEND_THREEWAY_COMPARE(*(const int64_t *) a, *(const int64_t *) b);
}

static double median_per_call(int64_t *rounds, int count)
{
	qsort(rounds, (size_t) count, sizeof(*rounds), compare_ticks);
	return (double) rounds[count / 2] / CALLS_PER_ROUND;
}

static call_overhead measure(bool internal, call_node *callee_node)
{
	int64_t untraced_ticks[MOST_ROUNDS], traced_ticks[MOST_ROUNDS], callee_ticks[MOST_ROUNDS];
	void **cache = ecalloc(
		1, zend_op_array_extension_handles * sizeof(void *) + zend_internal_run_time_cache_reserved_size());
	uint64_t deadline_ns = clock_monotonic_ns() + TIME_LIMIT_NS;
	drill untraced, traced;
	int rounds = 0;

	memset(&untraced, 0, sizeof(untraced));
	memset(&traced, 0, sizeof(traced));
	untraced.code = untraced_code[internal];
	write_code(&traced.code, internal);
	link_drill(&untraced, internal, cache);
	link_drill(&traced, internal, cache);
	observer_attach_privately(&traced.callee, call_site_function(callee_node->site));

	do {
		callee_node->costs[TRACER_TIME] = 0;
		untraced_ticks[rounds] = run_drill(&untraced);
		traced_ticks[rounds] = run_drill(&traced);
		callee_ticks[rounds] = callee_node->costs[TRACER_TIME];
	} while (++rounds < MOST_ROUNDS && clock_monotonic_ns() < deadline_ns);
	efree(cache);

	double traced_call = median_per_call(traced_ticks, rounds);
	double added = traced_call - median_per_call(untraced_ticks, rounds);
	if (added <= 0) {
		return (call_overhead){0};
	}

	/* Caller and callee bear the overhead in the proportion in which they were charged. */
	int64_t total = (int64_t) (added + 0.5);
	int64_t callee = (int64_t) (added * median_per_call(callee_ticks, rounds) / traced_call + 0.5);
	return (call_overhead){.caller = total - callee, .callee = callee};
}

tracer_overhead calibration_run(void)
{
	const uint32_t loop_function = 0, callee_function = 1;
	tracer_overhead overhead = {0};
	tracer_state idle = tracer;
	saved_frame stack[3];
	profile scratch;

	if (profile_init(&scratch, NULL, tracer_engine.metric_names, loop_function)) {
		uint32_t callee = call_tree_add(&scratch.tree, CALL_TREE_ROOT, call_site_of(callee_function, 0));

		if (callee != CALL_TREE_NONE) {
			call_node *root = call_tree_node(&scratch.tree, CALL_TREE_ROOT);

			tracer = (tracer_state){
				.top = stack,
				.last_place = stack + 2,
				.nodes = scratch.tree.nodes.items,
				.current = root,
				.guess = &root->guessed_child,
				.profile = &scratch,
			};
			overhead.user = measure(false, tracer_node(callee));
			overhead.internal = measure(true, tracer_node(callee));
			tracer = idle;
		}
	}
	profile_free(&scratch);
	return overhead;
}
