/* Gives each PHP function of the current request an id in one symbol table.
 *
 * No pointer identifies a function: the engine reuses the addresses of closures, included files and evals. So
 * functions are told apart by what they are, and a file that is included a million times takes no more room
 * than one that is included once.
 *
 * Whatever returns an id may add symbols, so it needs the guard, and gives SYMBOL_NONE if memory has run out.
 */
#pragma once

#include "ext/zend/compat.h"
#include "model/symbols.h"

typedef struct function_registry function_registry;

void functions_startup(void);
/* See details_request_start(). */
void functions_request_start(bool reads_arguments);
void functions_request_end(void);

/* Forgets the calls with details, whose ids nobody keeps. Needs the guard. */
void functions_recording_end(void);

/* For the compiler's op_array_ctor hook. PHP knows no columns, so two closures on one line differ only in
 * their order within the file. The number is set while compiling, so opcache stores it, and each closure
 * object gets a copy. */
void functions_number_code(zend_op_array *code);

/* Whether this request has compiled or included anything. */
bool functions_saw_code(void);

symbol_table *functions_symbols(void);

uint32_t functions_main(void);

/* For a frame that is no function, such as SYMBOL_FIBER. */
uint32_t functions_pseudo(symbol_kind which);

/* `frame` must satisfy frame_is_on_path(). The function `caller` called it on `line`; with
 * SYMBOL_NONE, no name mentions the site. functions_main() must have been called. */
uint32_t functions_identify(const zend_execute_data *frame, uint32_t caller, uint32_t line);

/* The same for callers that have nowhere to keep the answer. `frame` may be NULL for a function or a closure,
 * which then gets no detail.
 */
uint32_t functions_identify_often(
	const zend_function *function, const zend_execute_data *frame, uint32_t caller, uint32_t line);

/* The same on another thread, for a copy of a frame, which gets no detail. */
function_registry *functions_registry(void);
uint32_t functions_identify_copy(
	function_registry *self, const zend_execute_data *frame, uint32_t caller, uint32_t line);

/* Adds the name of such a copy to a vector of chars. It needs neither the guard nor a request. */
bool functions_spell_copy(vector *name, const zend_execute_data *frame);

/* What functions_identify_often() has answered for a function with a name, or else SYMBOL_NONE. Needs no
 * guard. */
uint32_t functions_recall(const zend_function *function);

/* Whether one id serves all calls of the function, for the rest of the request. */
bool functions_have_one_id(const zend_function *function);
