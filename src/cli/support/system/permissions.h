/* What other users may do with a file. On Windows a command keeps our user, and files are as private as their
 * folder. */
#pragma once

#include <stdbool.h>

/* Whether a command of ours is free to become another user. */
bool permissions_can_change_user(void);

/* Whether every user can read the file, or enter the folder. */
bool permissions_admit_all(const char *path);

/* Both disregard the umask, and leave the cause of a failure in errno. */
bool permissions_set(const char *path, unsigned mode);
bool permissions_make_folder(const char *path, unsigned mode);

/* Whether it is a regular file with no other name, and so no link of either kind to someone else's. */
bool permissions_is_plain_file(const char *path);

/* Follows no link. */
bool permissions_have_one_owner(const char *path, const char *other);
