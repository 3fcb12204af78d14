/* profiler.each_call: which calls it lists, and what names the jobs that they are. */
#pragma once

#include "base/text.h"
#include "ext/config/function_list.h"

typedef struct listed_call {
	/* As it stands in the setting. */
	slice item;
	listed_function function;
	slice properties;
} listed_call;

/* In MINIT. Returns how many there are. */
uint32_t listed_calls_startup(void);
const listed_call *listed_calls_at(uint32_t index);

/* Goes by the name alone, since classes share the methods that they inherit. */
bool listed_calls_may_include(const zend_function *function);

/* A method matches if it is called on the listed class, or on one that extends or implements it. Returns the
 * index, or -1. */
int listed_calls_find(const zend_execute_data *frame);

/* Adds the listed argument, if there is one and it is a string or an object. No PHP code runs. */
bool listed_call_add_argument(text *name, const listed_call *listed, const zend_execute_data *frame);

/* As in "App\Worker::handle(App\SendMail)", with the class of the first argument if that is an object. */
void listed_call_add_default_name(text *name, const zend_execute_data *frame);
