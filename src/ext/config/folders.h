/* A script must not use the profiler to write where open_basedir would not let it write itself. */
#pragma once

#include "ext/zend/compat.h"
#include "os/file.h"
#include "base/text.h"

static inline bool basedir_is_set(void)
{
	return PG(open_basedir) && PG(open_basedir)[0];
}

/* For an absolute path that a script or a directory has had a say in. Under open_basedir, resolves it in
 * place and sets the options with which it must be opened: a link that appears later could lead anywhere.
 * Returns 0, or ELOOP for a path outside. */
static inline int basedir_confine(char path[FILE_PATH_BYTES], file_options *options)
{
	char real[MAXPATHLEN];

	if (!basedir_is_set()) {
		return 0;
	}
	*options = FILE_NO_LINKS;
	if (!expand_filepath_with_mode(path, real, NULL, 0, CWD_FILEPATH) ||
		php_check_open_basedir_ex(real, 0) != 0) {
		return ELOOP;
	}
	text_copy(path, FILE_PATH_BYTES, real);
	return 0;
}
