/* Works out how a request ended, for the profile's header. Error messages stay out: they may hold secrets. */
#pragma once

#include "ext/zend/compat.h"

void ending_startup(void);
void ending_shutdown(void);
void ending_request_start(void);

/* For engines that see a script's last frame end: looks at the exception that is unwinding it, if any. */
void ending_note_script_end(void);

/* Completes "Ended: ". */
const char *ending_describe(void);
