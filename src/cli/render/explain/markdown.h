#pragma once

#include "cli/analysis/explain/explanation.h"

/* Prints fewer than 8,000 bytes on stdout, with as many of the first `limit` findings as fit. */
void explanation_markdown(const view *shown, const explanation *answer, size_t limit);
