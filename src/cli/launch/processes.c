#include "cli/launch/processes.h"

#include "base/hash_index.h"
#include "cli/analysis/pattern.h"
#include "cli/support/messages.h"
#include "format/read/names.h"

#define NO_INDEX UINT32_MAX
#define WHY_NOT_PROFILED \
	"PHP is out of reach if it starts with -n or loses PHP_INI_SCAN_DIR; put php-profiler run -- before " \
	"that command"

static const char *const starters[] = {
	"exec", "passthru", "pcntl_exec", "popen", "proc_open", "shell_exec", "system", NULL};
static const char *const waiters[] = {
	"exec", "passthru", "pclose", "proc_close", "shell_exec", "system", NULL};
/* These wait for a program only if there are pipes to one. */
static const char *const pipe_openers[] = {"popen", "proc_open", NULL};
static const char *const pipe_waiters[] = {
	"fgets", "fpassthru", "fread", "stream_get_contents", "stream_select", "usleep", NULL};

static bool is_among(const char *const *names, const symbol_parts *function)
{
	while (*names && !slice_is(function->name, *names)) {
		names++;
	}
	return *names && function->kind == SYMBOL_BUILT_IN && !function->class_name.length;
}

bool run_processes_is_starter(slice name)
{
	symbol_parts function = name_parse(name);

	return is_among(starters, &function);
}

run_process run_processes_describe(const view *shown)
{
	const profile *source = &shown->loaded.profile;
	run_process process = {
		.pid = source->pid,
		.script_hash = hash_bytes(shown->loaded.command, strlen(shown->loaded.command)),
		.total = view_total(shown),
		.measures_time = view_metric(shown)->unit == UNIT_NS,
		.ends_in_exec = facts_number(&source->facts, FACT_ENDING) == ENDED_BY_EXEC,
	};
	uint64_t on_pipes = 0;
	bool has_pipes = false;

	for (uint32_t function = 0; function < shown->totals.functions.count; function++) {
		if (totals_function(&shown->totals, function)->present) {
			symbol_parts parts = symbols_parts(source->symbols, function);
			uint64_t cost = totals_inclusive(&shown->totals, function)[shown->metric];

			process.waiting += is_among(waiters, &parts) ? cost : 0;
			process.starts_programs |= is_among(starters, &parts);
			/* A phar may have put the class under a prefix. */
			process.restarts_php |= pattern_matches("*\\XdebugHandler->restart", source->symbols, function);
			on_pipes += is_among(pipe_waiters, &parts) ? cost : 0;
			has_pipes |= is_among(pipe_openers, &parts);
		}
	}
	process.waiting += has_pipes ? on_pipes : 0;
	return process;
}

static uint32_t last_of_process(const vector *all, uint32_t pid)
{
	for (uint32_t i = all->count; i--;) {
		if (VECTOR_ITEMS(all, run_process)[i].pid == pid) {
			return i;
		}
	}
	return NO_INDEX;
}

static uint32_t costliest_from(const vector *all, uint32_t first)
{
	const run_process *processes = VECTOR_ITEMS(all, run_process);
	uint32_t chosen = NO_INDEX;

	for (uint32_t i = first; i < all->count; i++) {
		chosen = chosen == NO_INDEX || processes[i].total >= processes[chosen].total ? i : chosen;
	}
	return chosen;
}

/* It is the first to run the same script again, unless the program named another; its workers come later. */
static uint32_t find_restarted(const vector *all, uint32_t restarter)
{
	const run_process *processes = VECTOR_ITEMS(all, run_process);

	for (uint32_t i = restarter + 1; i < all->count; i++) {
		if (processes[i].script_hash == processes[restarter].script_hash) {
			return last_of_process(all, processes[i].pid);
		}
	}
	return costliest_from(all, restarter + 1);
}

uint32_t run_processes_find_main(const vector *all, pid_t pid)
{
	uint32_t chosen = last_of_process(all, (uint32_t) pid);

	chosen = chosen == NO_INDEX ? costliest_from(all, 0) : chosen;
	while (VECTOR_ITEMS(all, run_process)[chosen].restarts_php && chosen + 1 < all->count) {
		chosen = find_restarted(all, chosen);
	}
	return chosen;
}

void run_processes_explain(const vector *all, uint32_t main_index)
{
	const run_process *processes = VECTOR_ITEMS(all, run_process), *own = &processes[main_index];
	uint64_t elsewhere = 0;

	for (uint32_t i = main_index + 1; i < all->count; i++) {
		elsewhere += processes[i].total;
	}
	if (own->restarts_php) {
		report("the program restarted PHP, and the new process left no profile. It gets only the settings of "
			   "ini files, so do not start the first with -n");
	} else if (own->ends_in_exec && last_of_process(all, own->pid) == main_index) {
		report("the program went on to another with pcntl_exec(), which left no profile. " WHY_NOT_PROFILED);
	} else if (!own->measures_time && own->starts_programs && all->count == 1) {
		report("the program started others, which left no profile. " WHY_NOT_PROFILED);
	} else if (own->measures_time && own->waiting > own->total / 2) {
		if (main_index + 1 == all->count) {
			report("the program mostly waited for others, which left no profile. " WHY_NOT_PROFILED);
		} else if (elsewhere < own->waiting / 2) {
			report("the program mostly waited for others; the files above hold only some of that "
				   "time. " WHY_NOT_PROFILED);
		} else {
			report("the program mostly waited for others, whose work is in the files above");
		}
	}
}
