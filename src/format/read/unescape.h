/* Undoes format/escape.h. */
#ifndef PROFILER_FORMAT_READ_UNESCAPE_H
#define PROFILER_FORMAT_READ_UNESCAPE_H

#include "profile/symbols.h"

/* Decodes only what escaping with `reserved` can have written, so "my%20app" stays as it is. The result may
 * lie in `scratch`, a vector of bytes, until its next use. False if memory has run out. */
bool unescape(span *escaped, const char *reserved, vector *scratch);

/* The same for the value of a cachegrind header, in which a space after a colon is escaped too. */
bool unescape_header(span *escaped, const char *reserved, vector *scratch);

#endif
