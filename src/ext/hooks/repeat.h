/* For making many functions that differ only in a number. `X` is called with its digits. */
#pragma once

#define REPEAT_COUNT 160

/* clang-format off */
#define REPEAT_TEN(X, tens) \
	X(tens, 0) X(tens, 1) X(tens, 2) X(tens, 3) X(tens, 4) X(tens, 5) X(tens, 6) X(tens, 7) X(tens, 8) X(tens, 9)
#define REPEAT(X) \
	REPEAT_TEN(X, 0) REPEAT_TEN(X, 1) REPEAT_TEN(X, 2) REPEAT_TEN(X, 3) REPEAT_TEN(X, 4) REPEAT_TEN(X, 5) \
	REPEAT_TEN(X, 6) REPEAT_TEN(X, 7) REPEAT_TEN(X, 8) REPEAT_TEN(X, 9) REPEAT_TEN(X, 10) REPEAT_TEN(X, 11) \
	REPEAT_TEN(X, 12) REPEAT_TEN(X, 13) REPEAT_TEN(X, 14) REPEAT_TEN(X, 15)
/* clang-format on */
