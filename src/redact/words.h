/* Tells the words that a programmer wrote into a path or a key from the ids and secrets between them. It goes
 * by their looks, so a value that reads like a word passes for one. */
#pragma once

#include "base/slice.h"

/* What joins the words of one name. */
#define WORD_JOINERS "-_."

/* True for "orders", "getUserById", "v2" and "oauth2", and for nothing at all. */
bool word_is_plain(slice word);

/* True for "token" and then anything but the likes of "refresh". */
bool word_is_announced_secret(slice previous, slice word);
