#include "cli/support/system/console.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <windows.h>

static UINT earlier_code_page;

static HANDLE handle_of(FILE *out)
{
	return (HANDLE) _get_osfhandle(_fileno(out));
}

/* The code page belongs to the console, and outlasts us. Unlike atexit(), this also runs after fail(). */
static void NTAPI restore_code_page(void *module, DWORD reason, void *unused)
{
	if (reason == DLL_PROCESS_DETACH && earlier_code_page) {
		SetConsoleOutputCP(earlier_code_page);
	}
}

static const PIMAGE_TLS_CALLBACK at_any_exit __attribute__((section(".CRT$XLF"), used)) = restore_code_page;

/* Arguments and paths are UTF-8 already, through manifest.xml. */
void console_prepare(void)
{
	_fmode = _O_BINARY;
	_setmode(_fileno(stdin), _O_BINARY);
	_setmode(_fileno(stdout), _O_BINARY);
	_setmode(_fileno(stderr), _O_BINARY);
	earlier_code_page = GetConsoleOutputCP();
	SetConsoleOutputCP(CP_UTF8);
}

/* isatty() would also say so of NUL. */
bool console_is_terminal(FILE *out)
{
	DWORD mode;

	return GetConsoleMode(handle_of(out), &mode);
}

bool console_has_styles(FILE *out)
{
	DWORD mode;

	return GetConsoleMode(handle_of(out), &mode) &&
		SetConsoleMode(handle_of(out), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

int console_columns(FILE *out)
{
	CONSOLE_SCREEN_BUFFER_INFO screen;

	return GetConsoleScreenBufferInfo(handle_of(out), &screen)
		? screen.srWindow.Right - screen.srWindow.Left + 1
		: 0;
}
