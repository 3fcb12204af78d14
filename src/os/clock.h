/* The system's clocks. All are async-signal-safe. */
#pragma once

#include <stdint.h>

uint64_t clock_monotonic_ns(void);

/* Since 1970. */
uint64_t clock_calendar_us(void);

/* Counts the time that one thread spends on a processor. Reading it takes a system call. */
typedef intptr_t cpu_clock;

/* Other threads can read it too, except on Windows. */
cpu_clock clock_of_this_thread(void);
uint64_t clock_cpu_ns(cpu_clock clock);
uint64_t clock_own_cpu_ns(void);
