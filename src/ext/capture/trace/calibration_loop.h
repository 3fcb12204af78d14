/* Loops of tiny calls in real opcodes, for calibration.
 *
 * PHP compiles them into a function table of their own, and they are destroyed before the script starts. */
#pragma once

#include "ext/zend/compat.h"

typedef struct calibration_loop {
	zend_function *caller;
	zend_function *callee;
} calibration_loop;

typedef struct calibration_loops {
	/* By whether the callee is a built-in, and then by whether the opcodes are those that report calls. */
	calibration_loop loops[2][2];
	HashTable functions;
	zend_internal_function built_ins[2];
	HashTable *program_functions;
} calibration_loops;

/* In MINIT, while the engine still hands out the opcode handlers that it uses without observers. */
void calibration_loops_startup(void);

/* In RINIT. Each callee has a zeroed run-time cache. False if another extension would be handed these calls.
 * After success, no other PHP code may run, and `set` must not move, until calibration_loops_close(). */
bool calibration_loops_open(calibration_loops *set);
void calibration_loops_close(calibration_loops *set);

/* Pushes the loop's frame, for execute_ex() and then zend_vm_stack_free_call_frame(). */
zend_execute_data *calibration_loop_push_frame(const calibration_loop *self, zend_long calls);
