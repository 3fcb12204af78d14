/* Which library a source file belongs to, judging by its path. A package is a part of the path, or nothing.
 */
#pragma once

#include "base/slice.h"

/* "vendor/package", under Composer's vendor folder. */
slice package_by_composer(slice path);

/* That, or a WordPress plugin or theme, or a library that a distribution installs. */
slice package_of(slice path);

/* Whether it is other people's code: Composer's, a distribution's, or WordPress itself. */
bool package_is_library(slice path);
