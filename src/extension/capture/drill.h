/* A loop of tiny calls in real opcodes, for calibration.
 *
 * It is built by hand, because compiling it would leave traces that the program or another extension could
 * see. */
#ifndef PROFILER_EXTENSION_CAPTURE_DRILL_H
#define PROFILER_EXTENSION_CAPTURE_DRILL_H

#include "extension/compat.h"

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
	CALLEE_WORK,
	CALLEE_RETURN,
	CALLEE_LENGTH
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

/* In MINIT, while the engine still hands out the opcode handlers that it uses without observers. */
void drill_startup(void);

/* False if another extension hooks one of its opcodes, and would be handed code that it has not compiled. */
bool drill_can_run(void);

/* Only a `traced` drill has the opcode variants that report calls. It must not move afterwards. */
void drill_build(drill *self, bool internal, bool traced, void **callee_cache);

/* Pushes the loop's frame, for execute_ex() and then zend_vm_stack_free_call_frame(). */
zend_execute_data *drill_push_frame(drill *self, zend_long calls);

#endif
