#include "cli/support/system/permissions.h"

#include <io.h>
#include <sys/stat.h>

bool permissions_can_change_user(void)
{
	return false;
}

bool permissions_admit_all(const char *path)
{
	return false;
}

bool permissions_set(const char *path, unsigned mode)
{
	return true;
}

bool permissions_make_folder(const char *path, unsigned mode)
{
	return mkdir(path) == 0;
}

bool permissions_is_plain_file(const char *path)
{
	struct stat status;

	return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool permissions_have_one_owner(const char *path, const char *other)
{
	return true;
}
