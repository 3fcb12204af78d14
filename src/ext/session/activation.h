/* Decides whether a recording starts, and tells the client where its file will be. */
#pragma once

#include "ext/zend/compat.h"

/* In RINIT: by start_with_request, the triggers and request_share. */
void activation_request_start(void);

/* For the function `name`, which the script has called in `own_frame`. Resumes a paused recording.
 * `mode_name` is NULL for the default. */
bool activation_start_by_call(const char *name, const zend_string *mode_name, zend_execute_data *own_frame);

/* For a call of profiler.each_call: whether it is to be recorded, and the start in its `frame`. */
bool activation_draws_job(void);
bool activation_start_job(const char *name, zend_execute_data *frame);
