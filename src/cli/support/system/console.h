/* The standard streams, and the terminal and shell behind them. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

/* How the shell quotes a word, and that quote within one. */
#ifdef _WIN32
#define CONSOLE_QUOTE '"'
#define CONSOLE_QUOTED_QUOTE "\"\""
#else
#define CONSOLE_QUOTE '\''
#define CONSOLE_QUOTED_QUOTE "'\\''"
#endif

/* Before any input or output. Afterwards streams and files carry bytes unchanged, and text is UTF-8. */
void console_prepare(void);

bool console_is_terminal(FILE *out);

/* Whether it is a terminal that understands escape sequences. */
bool console_has_styles(FILE *out);

/* 0 if unknown. */
int console_columns(FILE *out);
