#include "cli/support/system/child_win32.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

static void add_repeated(vector *line, char byte, size_t count)
{
	while (count--) {
		require_memory(vector_append(line, &byte, 1));
	}
}

/* A program gets one line, which its C library splits. There, backslashes are special only before a quote. */
static void add_word(vector *line, const char *word)
{
	bool quoted = !word[0] || strpbrk(word, " \t\n\v\"");
	size_t backslashes = 0;

	add_repeated(line, '"', quoted);
	for (; *word; word++) {
		add_repeated(line, '\\', *word == '"' ? backslashes + 1 : 0);
		add_repeated(line, *word, 1);
		backslashes = *word == '\\' ? backslashes + 1 : 0;
	}
	add_repeated(line, '\\', quoted ? backslashes : 0);
	add_repeated(line, '"', quoted);
}

/* Left to itself, Windows would look in the working folder first, where anyone's dot.exe may lie. */
static bool find_program(char path[MAX_PATH], const char *name)
{
	const char *folders = strpbrk(name, "/\\") ? "." : getenv("PATH");
	DWORD length = folders ? SearchPathA(folders, name, ".exe", MAX_PATH, path, NULL) : 0;

	return length && length < MAX_PATH;
}

static int start_error(void)
{
	switch (GetLastError()) {
		case ERROR_FILE_NOT_FOUND:
		case ERROR_PATH_NOT_FOUND:
			return ENOENT;
		case ERROR_ACCESS_DENIED:
			return EACCES;
		case ERROR_FILENAME_EXCED_RANGE:
			return E2BIG;
		default:
			return ENOEXEC;
	}
}

int child_start(const vector *arguments, const char *output, DWORD flags, PROCESS_INFORMATION *process)
{
	SECURITY_ATTRIBUTES inherited = {.nLength = sizeof(inherited), .bInheritHandle = TRUE};
	STARTUPINFOA startup = {.cb = sizeof(startup), .dwFlags = STARTF_USESTDHANDLES};
	vector line = VECTOR_OF(char);
	char program[MAX_PATH];

	if (!find_program(program, VECTOR_ITEMS(arguments, const char *)[0])) {
		return ENOENT;
	}
	for (uint32_t i = 0; i < arguments->count; i++) {
		add_word(&line, i ? VECTOR_ITEMS(arguments, const char *)[i] : program);
		add_repeated(&line, i + 1 < arguments->count ? ' ' : '\0', 1);
	}

	HANDLE file = CreateFileA(output ? output : "NUL", GENERIC_READ | GENERIC_WRITE,
		FILE_SHARE_READ | FILE_SHARE_WRITE, &inherited, OPEN_ALWAYS, 0, NULL);
	startup.hStdInput = output ? file : GetStdHandle(STD_INPUT_HANDLE);
	startup.hStdOutput = output ? file : GetStdHandle(STD_OUTPUT_HANDLE);
	startup.hStdError = output ? file : GetStdHandle(STD_ERROR_HANDLE);

	int error = CreateProcessA(program, line.items, NULL, NULL, TRUE, flags, NULL, NULL, &startup, process)
		? 0
		: start_error();
	CloseHandle(file);
	vector_free(&line);
	return error;
}

static volatile bool was_interrupted;

/* The console sends these to the child too. Merely ignoring them would be inherited. */
static BOOL WINAPI outlive_interrupt(DWORD event)
{
	was_interrupted = true;
	return event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
}

int child_run(vector *arguments, bool silent, child_result *result)
{
	PROCESS_INFORMATION process;
	DWORD status = EXIT_FAILURE;

	SetConsoleCtrlHandler(outlive_interrupt, TRUE);

	int error = child_start(arguments, silent ? "NUL" : NULL, 0, &process);
	if (!error) {
		WaitForSingleObject(process.hProcess, INFINITE);
		GetExitCodeProcess(process.hProcess, &status);
		CloseHandle(process.hThread);
		CloseHandle(process.hProcess);
		*result = (child_result){
			.pid = process.dwProcessId, .status = (int) status, .was_interrupted = was_interrupted};
	}
	SetConsoleCtrlHandler(outlive_interrupt, FALSE);
	return error;
}

void child_set_variable(const char *name, const char *value)
{
	require_memory(SetEnvironmentVariableA(name, value) || !value);
}

/* Windows has no such signals. */
void child_survive_failed_writes(void)
{
}

void child_exit_alike(child_result result)
{
	exit(result.status);
}
