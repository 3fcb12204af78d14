/* Talks to Valgrind's Callgrind. Outside it, or if built without its header, these do nothing. */
#pragma once

#include <stdbool.h>

/* In MINIT. */
void callgrind_startup(void);

/* For phpinfo(). */
const char *callgrind_describe_support(void);

bool callgrind_is_running(void);

/* Returns whether it has been flipped an odd number of times in this request. Callgrind cannot be asked. */
bool callgrind_flip_collection(void);

/* `title` may be NULL. */
void callgrind_dump_counts(const char *title);
void callgrind_zero_counts(void);

/* Leaves collection as the request found it. */
void callgrind_request_end(void);
