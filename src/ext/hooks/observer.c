#include "ext/hooks/observer.h"

#include "ext/config/globals.h"
#include "ext/hooks/ending.h"
#include "ext/zend/frames.h"

#include "zend_closures.h"

/* Marks a built-in's entry in the list of declined caches. */
#define INTERNAL_BIT ((uintptr_t) 1)

cache_slots observer_slots;

static call_handlers handlers;
static zend_observer_fcall_end_handler on_call_end;

ZEND_TLS bool attaching;
ZEND_TLS bool declined_any;

static zend_observer_fcall_handlers handlers_for(const zend_function *function)
{
	return ZEND_USER_CODE(function->type) ? handlers.user : handlers.internal;
}

/* Where the opcode that reads a property remembers the object's class, or NULL. */
static void **property_cache_of(zend_execute_data *reader)
{
	if (!reader || !reader->func || !ZEND_USER_CODE(reader->func->type) ||
		reader->opline->op2_type != IS_CONST) {
		return NULL;
	}

	const zend_op *opline = reader->opline;
	switch (opline->opcode) {
		case ZEND_ASSIGN_OBJ_OP:
			return (void **) ((char *) reader->run_time_cache + opline[1].extended_value);
		case ZEND_FETCH_OBJ_R:
		case ZEND_FETCH_OBJ_W:
		case ZEND_FETCH_OBJ_RW:
		case ZEND_FETCH_OBJ_IS:
		case ZEND_FETCH_OBJ_FUNC_ARG:
		case ZEND_FETCH_OBJ_UNSET:
		case ZEND_PRE_INC_OBJ:
		case ZEND_PRE_DEC_OBJ:
		case ZEND_POST_INC_OBJ:
		case ZEND_POST_DEC_OBJ:
			return (
				void **) ((char *) reader->run_time_cache + (opline->extended_value & ~ZEND_FETCH_OBJ_FLAGS));
		default:
			return NULL;
	}
}

/* Once an opcode has met a get hook, the engine calls it by a shortcut that reports nothing. Making the
 * opcode forget the class keeps it on the long way. */
static void end_property_hook(zend_execute_data *frame, zval *result)
{
	void **property_cache = property_cache_of(frame->prev_execute_data);

	handlers.user.end(frame, result);
	if (property_cache) {
		*property_cache = NULL;
	}
}

static void end_script(zend_execute_data *frame, zval *result)
{
	ending_note_script_end();
	(handlers.user.end ? handlers.user.end : on_call_end)(frame, result);
}

/* Puts our own functions on the engine's list, so that they can reach it through their link. */
static void end_own_function(zend_execute_data *frame, zval *result)
{
}

static bool decline(const zend_function *function)
{
	uintptr_t entry = (uintptr_t) RUN_TIME_CACHE(&function->common);

	if (attaching || !function_cache_lasts_the_request(function)) {
		return false;
	}
	declined_any = true;
	/* A cache on the heap may be freed at any time. Its owner can be found again: a closure or a frame. */
	if (ZEND_USER_CODE(function->type) && (function->common.fn_flags & ZEND_ACC_HEAP_RT_CACHE)) {
		return true;
	}
	entry |= ZEND_USER_CODE(function->type) ? 0 : INTERNAL_BIT;
	return vector_append(&PROFILER_G(declined_caches), &entry, 1);
}

/* Returns whether it has any. Such a function is never declined, because a cache that we have declined no
 * longer tells whose it is. */
static bool choose_special_handlers(const zend_function *function, zend_observer_fcall_handlers *chosen)
{
	bool has_details = handlers.has_details(function), is_notable = handlers.is_notable(function);

	chosen->begin = has_details ? handlers.begin_with_detail : chosen->begin;
	chosen->end = is_notable ? handlers.end_notable : chosen->end;
	return has_details || is_notable;
}

static zend_observer_fcall_handlers choose_handlers(zend_execute_data *frame)
{
	const zend_function *function = frame->func;
	zend_observer_fcall_handlers chosen = handlers_for(function);

	if (function_is_ours(function)) {
		return (zend_observer_fcall_handlers){NULL, end_own_function};
	}
	if (compat_is_property_hook(function)) {
		chosen.end = end_property_hook;
	} else if (frame_is_script(frame)) {
		chosen.end = end_script;
	} else if (!choose_special_handlers(function, &chosen) && decline(function)) {
		return (zend_observer_fcall_handlers){NULL, NULL};
	}
	*observer_slot(function) = OBSERVER_SLOT_UNNAMED;
	return chosen;
}

/* Where there is a subscriber to calls as well, the script's end is noted with that one's. */
static zend_observer_fcall_handlers choose_end_handler(zend_execute_data *frame)
{
	return (zend_observer_fcall_handlers){
		NULL, frame_is_script(frame) && !handlers.user.end ? end_script : on_call_end};
}

static void switch_fiber(zend_fiber_context *from, zend_fiber_context *to)
{
	if (subscriber->on_fiber_switch) {
		subscriber->on_fiber_switch(from, to);
	}
}

static void note_error(int type, zend_string *file, uint32_t line, zend_string *message)
{
	if ((type & E_FATAL_ERRORS) && subscriber->on_fatal_error) {
		subscriber->on_fatal_error(type, message);
	}
}

void observer_startup(void)
{
	handlers = (call_handlers){0};
}

/* Each subscriber has its own place in the engine's list of a function's handlers. */
bool observer_subscribe(const subscription *added)
{
	if (added->calls.user.end) {
		handlers = added->calls;
		observer_slots = compat_reserve_cache_slots("profiler");
		zend_observer_fcall_register(choose_handlers);
	}
	if (added->on_call_end) {
		on_call_end = added->on_call_end;
		zend_observer_fcall_register(choose_end_handler);
	}
	if (added->choose_few_calls) {
		zend_observer_fcall_register(added->choose_few_calls);
	}
	if (added->on_any_fiber_switch) {
		zend_observer_fiber_switch_register(added->on_any_fiber_switch);
	}
	return added->calls.user.end || added->on_call_end || added->choose_few_calls;
}

void observer_install(bool fiber_switches, bool errors)
{
	if (fiber_switches) {
		zend_observer_fiber_switch_register(switch_fiber);
	}
	if (errors) {
		zend_observer_error_register(note_error);
	}
}

void observer_request_start(void)
{
	attaching = declined_any = false;
	vector_truncate(&PROFILER_G(declined_caches), 0);
}

static void **first_begin_handler(const zend_function *function)
{
	return cache_slot_of(function, compat_observer_slots());
}

/* Returns whether the function has our handlers now. If the engine has not asked about it yet, it will. */
static bool attach(zend_function *function)
{
	if (!RUN_TIME_CACHE(&function->common) || !*first_begin_handler(function) || function_is_ours(function)) {
		return false;
	}
	if (!*observer_slot(function)) {
		*observer_slot(function) = OBSERVER_SLOT_UNNAMED;
		zend_observer_add_begin_handler(function, handlers_for(function).begin);
		zend_observer_add_end_handler(function, handlers_for(function).end);
	}
	return true;
}

static void attach_declined_caches(void)
{
	const vector *declined = &PROFILER_G(declined_caches);

	for (uint32_t i = 0; i < declined->count; i++) {
		uintptr_t entry = VECTOR_ITEMS(declined, uintptr_t)[i];
		/* The function itself may have been a closure that is gone. Only its cache matters. */
		zend_function stand_in;

		memset(&stand_in, 0, sizeof(stand_in));
		stand_in.type = entry & INTERNAL_BIT ? ZEND_INTERNAL_FUNCTION : ZEND_USER_FUNCTION;
		ZEND_MAP_PTR_INIT(stand_in.common.run_time_cache, (void **) (entry & ~INTERNAL_BIT));
		attach(&stand_in);
	}
}

static void attach_closure_objects(void)
{
	for (uint32_t handle = 1; handle < EG(objects_store).top; handle++) {
		zend_object *object = EG(objects_store).object_buckets[handle];

		if (IS_OBJ_VALID(object) && object->ce == zend_ce_closure &&
			!(OBJ_FLAGS(object) & IS_OBJ_FREE_CALLED)) {
			zend_function *function = (zend_function *) zend_get_closure_method_def(object);

			if (function->type == ZEND_USER_FUNCTION) {
				attach(function);
			}
		}
	}
}

void observer_attach_all(void)
{
	if (declined_any && !attaching) {
		attach_declined_caches();
		attach_closure_objects();
	}
	attaching = true;
}

/* Newer versions of PHP put an unwinding frame back on the opline that threw, for the length of a destructor.
 */
static bool is_back_at_its_throw(const zend_execute_data *frame)
{
	const zend_execute_data *callee = EG(current_execute_data);

	if (frame->opline != EG(opline_before_exception)) {
		return false;
	}
	while (callee && callee->prev_execute_data != frame) {
		callee = callee->prev_execute_data;
	}
	return !callee || (ZEND_CALL_INFO(callee) & ZEND_CALL_TOP);
}

/* A frame is on the stack a little before it begins and after it ends, and PHP code can run then: a default
 * argument's constructor, a destructor, a signal handler. Such a frame must not go on the list. For a
 * built-in there is no telling. */
static bool is_surely_under_way(const zend_execute_data *frame)
{
	if (!frame_is_call(frame) || !ZEND_USER_CODE(frame->func->type)) {
		return false;
	}
	if ((frame->func->common.fn_flags & ZEND_ACC_GENERATOR) &&
		!(ZEND_CALL_INFO(frame) & ZEND_CALL_GENERATOR)) {
		return false;
	}
	switch (frame->opline->opcode) {
		case ZEND_RECV:
		case ZEND_RECV_INIT:
		case ZEND_RECV_VARIADIC:
			/* The defaults of skipped named arguments are worked out before the call begins. */
			return !(ZEND_CALL_INFO(frame) & ZEND_CALL_MAY_HAVE_UNDEF);
		case ZEND_RETURN:
		case ZEND_RETURN_BY_REF:
		case ZEND_GENERATOR_RETURN:
		case ZEND_HANDLE_EXCEPTION:
		case ZEND_FAST_RET:
			return false;
		default:
			return !is_back_at_its_throw(frame);
	}
}

bool observer_has_missed(const zend_execute_data *frame)
{
	return declined_any && is_surely_under_way(frame);
}

bool observer_follow(zend_execute_data ***link, zend_execute_data *frame)
{
	if (**link != frame) {
		if (!observer_has_missed(frame) || !attach(frame->func)) {
			return false;
		}
		*observer_link_of(frame) = **link;
		**link = frame;
	}
	*link = observer_link_of(frame);
	return attach(frame->func);
}

void observer_attach_privately(zend_function *function, uint32_t id)
{
	*observer_slot(function) = observer_slot_for(id);
	*first_begin_handler(function) = (void *) handlers_for(function).begin;
	zend_observer_add_end_handler(function, handlers_for(function).end);
}
