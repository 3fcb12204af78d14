/* For a function that is worth a copy for each constant that it is called with. */
#pragma once

#ifdef _MSC_VER
#define ALWAYS_INLINE __forceinline
#else
#define ALWAYS_INLINE inline __attribute__((always_inline))
#endif
