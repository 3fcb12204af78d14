/* The request parameters, cookies, variables and header that ask for a profile. */
#pragma once

#include "ext/zend/compat.h"

typedef struct trigger {
	enum {
		TRIGGER_ABSENT,
		TRIGGER_REFUSED,
		TRIGGER_ACCEPTED
	} verdict;
	/* Unless absent: which trigger it was, and where. */
	const char *name;
	const char *place;
} trigger;

/* In RINIT. Any one trigger with a right value is enough. */
trigger trigger_find(void);

/* In RINIT: the mode that a web request asks for, for the caller to release, or NULL. */
zend_string *trigger_find_mode(void);

/* Returns a copy of `uri` without the query parameters that mention a trigger. */
zend_string *trigger_remove_from(const zend_string *uri);
