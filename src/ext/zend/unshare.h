#pragma once

#include "ext/zend/compat.h"

#ifdef __linux__
#include <sched.h>
#endif

/* Whether this call of pcntl_unshare() would fail because of a thread of ours. */
static inline bool unshare_needs_one_thread(const zend_execute_data *call)
{
#ifdef CLONE_NEWUSER
	zval *flags = ZEND_CALL_NUM_ARGS(call) ? ZEND_CALL_ARG(call, 1) : &EG(uninitialized_zval);

	return Z_TYPE_P(flags) != IS_LONG ||
		(Z_LVAL_P(flags) & (CLONE_NEWUSER | CLONE_THREAD | CLONE_SIGHAND | CLONE_VM));
#else
	return false;
#endif
}
