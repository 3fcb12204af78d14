/* Lets an engine act at the VM's next stop. */
#pragma once

#include "ext/zend/compat.h"

/* After all extensions have started. Others raise interrupts too. */
void interrupts_listen(void (*listener)(zend_execute_data *frame));
void interrupts_request_start(void);

/* Async-signal-safe. */
static inline void interrupts_raise(void)
{
	zend_atomic_bool_store_ex(&EG(vm_interrupt), true);
}
