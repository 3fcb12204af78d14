#include "ext/config/folders.h"

#include "base/text.h"

#include "php_open_temporary_file.h"

/* A relative output_dir keeps its meaning wherever the program goes. */
static char starting_folder[MAXPATHLEN];

ZEND_TLS char trusted_temporary_folder[FILE_PATH_BYTES];

void folders_startup(void)
{
	if (!VCWD_GETCWD(starting_folder, sizeof(starting_folder))) {
		starting_folder[0] = '\0';
	}
}

static const char *temporary_folder(void)
{
#ifdef PHP_WIN32
	return php_get_temporary_directory();
#else
	/* PHP's own function remembers its answer, and would then ignore a TMPDIR that the script sets. */
	const char *folder = compat_sys_temp_dir();

	folder = folder && folder[0] ? folder : getenv("TMPDIR");
	return folder && folder[0] ? folder : "/tmp";
#endif
}

void folders_request_start(void)
{
	text_copy(trusted_temporary_folder, sizeof(trusted_temporary_folder), temporary_folder());
}

const char *folders_trusted_temporary(void)
{
	return trusted_temporary_folder;
}

bool folders_temporary_has_changed(void)
{
	return strcmp(temporary_folder(), trusted_temporary_folder) != 0;
}

void folders_resolve(char folder[FILE_PATH_BYTES], const char *output_dir)
{
	text path = text_in(folder, FILE_PATH_BYTES);

	if (!output_dir || !output_dir[0]) {
		output_dir = temporary_folder();
	}
	if (!IS_ABSOLUTE_PATH(output_dir, strlen(output_dir)) && starting_folder[0]) {
		text_add(&path, starting_folder);
		if (strcmp(output_dir, ".") == 0) {
			return;
		}
		text_add(&path, "/");
	}
	text_add(&path, output_dir);
}

int basedir_confine(char path[FILE_PATH_BYTES], file_options *options)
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
