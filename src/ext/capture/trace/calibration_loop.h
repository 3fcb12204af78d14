/* Loops of tiny calls in real opcodes, for calibration.
 *
 * PHP compiles them into a function table of their own, and they are destroyed before the script starts. */
#pragma once

#include "ext/zend/compat.h"

typedef struct drill {
	zend_function *loop;
	zend_function *callee;
} drill;

typedef struct drill_set {
	/* By whether the callee is a built-in, and then by whether the opcodes are those that report calls. */
	drill drills[2][2];
	HashTable functions;
	zend_internal_function built_ins[2];
	HashTable *program_functions;
} drill_set;

/* In MINIT, while the engine still hands out the opcode handlers that it uses without observers. */
void drill_startup(void);

/* In RINIT. Each callee has a zeroed run-time cache. False if another extension would be handed these calls.
 * After success, no other PHP code may run, and `set` must not move, until drill_set_close(). */
bool drill_set_open(drill_set *set);
void drill_set_close(drill_set *set);

/* Pushes the loop's frame, for execute_ex() and then zend_vm_stack_free_call_frame(). */
zend_execute_data *drill_push_frame(const drill *self, zend_long calls);
