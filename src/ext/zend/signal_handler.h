#pragma once

#include "ext/zend/compat.h"

/* As PHP knows it: the system sees only the engine's own handler, which passes signals on. */
static inline void (*signal_handler_of(int number))(int)
{
	struct sigaction action = {0};

	zend_sigaction(number, NULL, &action);
	return action.sa_handler;
}
