#include "cli/support/system/service.h"

#include "cli/support/system/child_win32.h"

#define PAUSE_MS 20

static HANDLE job, first_process;
static volatile bool must_end;

static BOOL WINAPI note_ending(DWORD event)
{
	must_end = true;
	return event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
}

void service_catch_endings(void)
{
	SetConsoleCtrlHandler(note_ending, TRUE);
}

int service_start(vector *arguments, const char *log, void (*clean_up)(void))
{
	JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits = {
		.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE};
	PROCESS_INFORMATION process;
	int error = child_start(arguments, log, CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP, &process);

	if (!error) {
		job = CreateJobObjectA(NULL, NULL);
		SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof(limits));
		AssignProcessToJobObject(job, first_process = process.hProcess);
		ResumeThread(process.hThread);
		CloseHandle(process.hThread);
	}
	return error;
}

bool service_has_ended(void)
{
	return WaitForSingleObject(first_process, 0) != WAIT_TIMEOUT;
}

bool service_must_end(void)
{
	return must_end;
}

void service_rest(void)
{
	Sleep(PAUSE_MS);
}

bool service_pause(void)
{
	return WaitForSingleObject(first_process, PAUSE_MS) == WAIT_TIMEOUT && !must_end;
}

void service_stop(void)
{
	if (job) {
		TerminateJobObject(job, 0);
		WaitForSingleObject(first_process, INFINITE);
		CloseHandle(first_process);
		CloseHandle(job);
	}
	job = NULL;
}
