#pragma once

#include "base/json.h"
#include "cli/analysis/explain/explanation.h"

/* Writes these members into an open object. What is unknown is null.
 *
 *   metric, wall_ns, cpu_ns, after_response_ns, peak_memory_bytes
 *   peak: {in, PLACE}
 *   layers: [{name, time_ns, calls}], all of them, in the order of `layer`
 *   findings: [{kind, text, title, evidence, advice, time_ns, after_response_ns, calls, layer, culprit,
 *     PLACE}]
 *   caveats: [text]
 *
 * `text` stands alone: it is the title and the evidence together.
 * PLACE is function, file, line, own_code and estimated. `in`, `culprit` and `function` are functions' names.
 */
void explanation_json(json *out, const view *shown, const explanation *answer);
