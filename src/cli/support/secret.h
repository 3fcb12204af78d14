/* Text that nobody can guess. */
#pragma once

#define SECRET_BYTES 16

typedef struct secret {
	char digits[2 * SECRET_BYTES + 1];
} secret;

secret secret_make(void);
