/* A private temporary folder, removed with its files. */
#ifndef PROFILER_TOOL_SCRATCH_H
#define PROFILER_TOOL_SCRATCH_H

/* Creates it on first use. */
const char *scratch_folder(void);

/* Also happens in fail(). */
void scratch_remove(void);

#endif
