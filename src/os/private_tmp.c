#include "os/private_tmp.h"

#include <stdio.h>
#include <string.h>

#ifdef __linux__

#include "os/descriptor.h"

#include <unistd.h>

#define PRIVATE_FOLDER "/systemd-private-"

static bool lies_under(const char *path, const char *folder)
{
	size_t length = strlen(folder);

	return strncmp(path, folder, length) == 0 && (path[length] == '/' || !path[length]);
}

/* A line of mountinfo gives the mounted folder, within its file system, and then the mount point. The private
 * folder lies directly in the real folder of that name. */
void private_tmp_locate(text *real_path, const char *path)
{
	int fd = descriptor_open("/proc/self/mountinfo", O_RDONLY);
	FILE *mounts = fd < 0 ? NULL : fdopen(fd, "r");
	char line[2048], source[1024], point[256];

	while (mounts && fgets(line, sizeof(line), mounts)) {
		if (sscanf(line, "%*s %*s %*s %1023s %255s", source, point) == 2 && strstr(source, PRIVATE_FOLDER) &&
			lies_under(path, point)) {
			text_add(real_path, point);
			text_add(real_path, strstr(source, PRIVATE_FOLDER));
			path += strlen(point);
			break;
		}
	}
	if (mounts) {
		(void) fclose(mounts);
	} else if (fd >= 0) {
		close(fd);
	}
	text_add(real_path, path);
}

#else

void private_tmp_locate(text *real_path, const char *path)
{
	text_add(real_path, path);
}

#endif
