/* The engine's observer. For a subscriber to `calls`, it decides which functions are reported, and keeps the
 * list of reported frames sound.
 *
 * The engine asks once per run-time cache whether we want a function. Until a request records we say no, so
 * that it runs at the engine's idle speed, and remember whom we turned down. */
#pragma once

#include "ext/hooks/hooks.h"

/* Our slot in a function's run-time cache holds 0 until it has our handlers, then this, and then, unless the
 * id must be looked up at each call, observer_slot_for(id). */
#define OBSERVER_SLOT_UNNAMED ((void *) (uintptr_t) SYMBOL_NONE)

extern cache_slots observer_slots;

/* For hooks.c. Subscribing returns whether the subscriber observes calls. */
void observer_startup(void);
bool observer_subscribe(const subscription *added);
void observer_install(bool fiber_switches, bool errors);
void observer_request_start(void);

/* After every extension has started, and before the engine sets up observers. */
void observer_bugs_startup(void);
void observer_bugs_request_start(void);

/* From now to the end of the request, all calls that begin are reported. */
void observer_attach_all(void);

/* The engine reports the end of a frame only if the frame heads a list that it links through the frames. This
 * is the link from `frame`, which must be on that list, to the next. */
static inline zend_execute_data **observer_link_of(zend_execute_data *frame)
{
	const zend_function *function = frame->func;
	uint32_t variables =
		ZEND_USER_CODE(function->type) ? function->op_array.last_var : ZEND_CALL_NUM_ARGS(frame);

	return (zend_execute_data **) &Z_PTR_P(ZEND_CALL_VAR_NUM(frame, variables + function->common.T - 1));
}

/* For a walk down a stack, where `**link` is the next frame on the engine's list. Returns whether the end of
 * `frame` will be reported to us. A frame that began before observer_attach_all() is put on the list now. */
bool observer_follow(zend_execute_data ***link, zend_execute_data *frame);

/* Whether a frame that is not on the list belongs there. It may have been in no state for it at the start. */
bool observer_has_missed(const zend_execute_data *frame);

/* Gives a function that nobody else knows our handlers alone. Its cache must be zeroed. */
void observer_attach_privately(zend_function *function, uint32_t id);

static zend_always_inline void **observer_slot(const zend_function *function)
{
	return cache_slot_of(function, observer_slots);
}

/* {main} is 0, which the slot cannot hold. It is rarely asked for. */
static zend_always_inline void *observer_slot_for(uint32_t id)
{
	return id ? (void *) (uintptr_t) id : OBSERVER_SLOT_UNNAMED;
}
