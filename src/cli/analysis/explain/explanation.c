#include "cli/analysis/explain/explanation.h"

#include <stdlib.h>

bool explanation_is_possible(const view *shown)
{
	return shown->loaded.profile.metrics[0].unit == UNIT_NS;
}

explanation explanation_of(const view *shown)
{
	explanation self = {.wall_ns = shown->totals.sums[0] * METRIC_TIME_UNIT_NS,
		.peak_bytes = facts_number(&shown->loaded.profile.facts, FACT_PEAK_BYTES),
		.peak_function = SYMBOL_NONE,
		.peak_place = NO_PLACE,
		.findings = VECTOR_OF(finding),
		.caveats = VECTOR_OF(const char *)};

	for (uint32_t function = 0; function < shown->totals.functions.count; function++) {
		symbol_parts parts = symbols_parts(&shown->loaded.symbols, function);

		self.layers[layer_of(&parts)].time_ns +=
			totals_self(&shown->totals, function)[0] * METRIC_TIME_UNIT_NS;
		self.layers[layer_of(&parts)].calls += totals_function(&shown->totals, function)->calls;
	}
	return self;
}

void explanation_free(explanation *self)
{
	for (uint32_t i = 0; i < self->findings.count; i++) {
		free(VECTOR_ITEMS(&self->findings, finding)[i].text);
		free(VECTOR_ITEMS(&self->findings, finding)[i].evidence);
	}
	vector_free(&self->findings);
	vector_free(&self->caveats);
}
