/* Crashes in PHP itself that any observer brings out: worked around where that is possible, else reported. */
#pragma once

/* After every extension has started, and before the engine sets up observers. */
void engine_bugs_startup(void);

void engine_bugs_request_start(void);
