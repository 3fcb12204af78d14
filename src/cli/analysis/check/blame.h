/* Finds the call path behind a broken rule. */
#pragma once

#include "cli/analysis/check/judgement.h"

/* The path on which the matching functions cost most, or with a `baseline` grew most; as a vector of nodes
 * from the innermost, for the caller to free. Both views get paths. */
vector blame_path(view *shown, view *baseline, const reading *found);
