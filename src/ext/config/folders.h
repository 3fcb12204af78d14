/* The folders that settings stand for. A script must not use the profiler to write where open_basedir would
 * not let it write itself. */
#pragma once

#include "ext/zend/compat.h"
#include "os/file.h"

void folders_startup(void);
void folders_request_start(void);

/* The absolute path that a value of profiler.output_dir stands for. */
void folders_resolve(char folder[FILE_PATH_BYTES], const char *output_dir);

/* The temporary folder as it was before the script could change TMPDIR. */
const char *folders_trusted_temporary(void);
bool folders_temporary_has_changed(void);

static inline bool basedir_is_set(void)
{
	return PG(open_basedir) && PG(open_basedir)[0];
}

/* For an absolute path that a script or a directory has had a say in. Under open_basedir, resolves it in
 * place and sets the options with which it must be opened: a link that appears later could lead anywhere.
 * Returns 0, or ELOOP for a path outside. */
int basedir_confine(char path[FILE_PATH_BYTES], file_options *options);
