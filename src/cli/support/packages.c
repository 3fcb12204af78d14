#include "cli/support/packages.h"

#include "cli/support/system/path.h"

#define VENDOR "/vendor/"

slice package_by_composer(slice path)
{
	const char *start = NULL;

	for (const char *found = path.bytes; (found = path_find(found, VENDOR)); found++) {
		start = found + strlen(VENDOR);
	}

	const char *first = start ? strpbrk(start, PATH_SEPARATORS) : NULL;
	const char *second = first ? strpbrk(first + 1, PATH_SEPARATORS) : NULL;
	return first ? (slice){start, (size_t) ((second ? second : first) - start)} : slice_of("");
}

slice package_of(slice path)
{
	static const char *const folders[] = {
		"/wp-content/plugins/", "/wp-content/mu-plugins/", "/wp-content/themes/", "/usr/share/php/"};
	slice package = package_by_composer(path);

	for (size_t i = 0; !package.length && i < sizeof(folders) / sizeof(*folders); i++) {
		const char *found = path_find(path.bytes, folders[i]);

		if (found) {
			package =
				(slice){found + strlen(folders[i]), strcspn(found + strlen(folders[i]), PATH_SEPARATORS)};
		}
	}
	return package;
}

bool package_is_library(slice path)
{
	static const char *const parts[] = {VENDOR, "/usr/share/php/", "/wp-includes/", "/wp-admin/",
		"/wp-blog-header.php", "/wp-load.php", "/wp-settings.php"};

	for (size_t i = 0; i < sizeof(parts) / sizeof(*parts); i++) {
		if (path_find(path.bytes, parts[i])) {
			return true;
		}
	}
	return false;
}
