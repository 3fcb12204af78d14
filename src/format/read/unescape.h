/* Undoes format/escape.h. */
#pragma once

#include "model/symbols.h"

/* Decodes only what escaping with `reserved` can have written, so "my%20app" stays as it is. The result may
 * lie in `scratch`, a vector of bytes, until its next use. False if memory has run out. */
bool unescape(slice *escaped, const char *reserved, vector *scratch);

/* The same for the value of a cachegrind header, in which a space after a colon is escaped too. */
bool unescape_header(slice *escaped, const char *reserved, vector *scratch);
