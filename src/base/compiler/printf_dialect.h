/* The printf() that the compiler checks formats against. On Windows it would assume Microsoft's, without %zu,
 * but the tool is linked with mingw-w64's. */
#pragma once

#include <stdio.h>

#ifdef __MINGW32__
#define PRINTF_DIALECT __MINGW_PRINTF_FORMAT
#else
#define PRINTF_DIALECT printf
#endif
