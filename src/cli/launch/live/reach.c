#include "cli/launch/live/reach.h"

#include "base/text.h"
#include "cli/support/messages.h"
#include "os/clock.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define LINE_BYTES 512

static FILE *open_about(uint32_t pid, const char *name)
{
	char *path = formatted("/proc/%u/%s", pid, name);
	FILE *file = fopen(path, "r");

	free(path);
	return file;
}

/* The last word of that line of the process's status, or "". */
static const char *status_of(uint32_t pid, const char *key, char line[LINE_BYTES])
{
	FILE *status = open_about(pid, "status");
	const char *word = "";

	while (status && !word[0] && fgets(line, LINE_BYTES, status)) {
		if (strncmp(line, key, strlen(key)) == 0 && strchr(line, '\t')) {
			line[strcspn(line, "\n")] = '\0';
			word = strrchr(line, '\t') + 1;
		}
	}
	if (status) {
		(void) fclose(status);
	}
	return word;
}

uint32_t reach_parse_pid(char *const *operands, int count, const char *command_name)
{
	char line[LINE_BYTES];

	if (!CHANNEL_SUPPORTED) {
		fail("%s works only on Linux", command_name);
	}
	if (count != 1) {
		fail("%s takes the id of one process; see php-profiler %s --help", command_name, command_name);
	}

	size_t digits = strspn(operands[0], "0123456789");
	if (!digits || digits > 9 || operands[0][digits]) {
		fail("'%s' is not the id of a process", operands[0]);
	}

	uint32_t pid = (uint32_t) strtoul(operands[0], NULL, 10);
	const char *state = status_of(pid, "State:", line);
	if (!state[0] || state[0] == 'Z') {
		fail(state[0] ? "process %u has ended" : "there is no process %u", pid);
	}
	return pid;
}

static bool close_with(live_process *self, const char *problem)
{
	reach_close(self);
	text_copy(self->problem, sizeof(self->problem), problem);
	return false;
}

/* A name proves nothing: anyone can take one, and each PID namespace counts from 1. Returns an errno value.
 */
static int try_name(live_process *self, const char *name)
{
	channel_peer peer;

	self->channel = channel_connect(name, &peer);
	if (self->channel < 0) {
		return errno;
	}
	if (peer.pid != self->pid) {
		reach_close(self);
	}
	return 0;
}

bool reach_open(live_process *self, uint32_t pid)
{
	char line[LINE_BYTES];
	/* The process knows itself by its id in its own namespace. */
	const char *own_id = status_of(pid, "NSpid:", line);
	char *prefix = own_id[0] ? formatted(" @" CHANNEL_NAME_PREFIX "%s.", own_id)
							 : formatted(" @" CHANNEL_NAME_PREFIX "%u.", pid);
	FILE *sockets = open_about(pid, "net/unix");
	int error = 0;

	*self = (live_process){.pid = pid, .channel = -1};
	while (sockets && self->channel < 0 && fgets(line, sizeof(line), sockets)) {
		char *name = strstr(line, prefix);

		if (name) {
			name[strcspn(name, "\n")] = '\0';
			error = try_name(self, name + strlen(" @"));
		}
	}
	if (sockets) {
		(void) fclose(sockets);
	}
	free(prefix);
	if (self->channel >= 0) {
		return true;
	}
	self->is_deaf = !error;
	return close_with(self,
		!error ? "does not listen: it needs the extension and profiler.control=1, and a server's worker "
				 "listens only from its first request"
			: error == ECONNREFUSED
			? "is in another network namespace, as in a container or under PrivateNetwork; run this there, "
			  "for example through nsenter --net --target PID"
			: "does not answer; it may be stopped");
}

void reach_close(live_process *self)
{
	if (self->channel >= 0) {
		close(self->channel);
	}
	self->channel = -1;
}

void reach_give_up(live_process *self)
{
	if (self->channel >= 0) {
		close_with(self, "does not answer; it may be stopped, or out of descriptors");
	}
}

bool reach_receive(live_process *self, channel_message *message, uint64_t deadline_ns)
{
	uint64_t now_ns = clock_monotonic_ns();

	if (self->channel < 0 ||
		!channel_wait(
			self->channel, -1, deadline_ns > now_ns ? (int) ((deadline_ns - now_ns) / 1000000) : 0)) {
		return false;
	}
	if (!channel_receive(self->channel, message)) {
		return close_with(self, "has ended");
	}
	return strcmp(message->fields[0], SAY_ERROR) != 0 || close_with(self, message->fields[1]);
}

bool reach_ask(live_process *self, const char *const *fields, int file, uint64_t deadline_ns)
{
	channel_message hello;

	if (!reach_receive(self, &hello, deadline_ns)) {
		reach_give_up(self);
		return false;
	}
	if (strcmp(hello.fields[0], SAY_HELLO) != 0 || strcmp(hello.fields[1], PROTOCOL_VERSION) != 0) {
		return close_with(
			self, "has another version of the profiler; use the php-profiler that came with it");
	}
	return channel_send(self->channel, fields, file) || close_with(self, "has ended");
}

static bool listens(uint32_t pid)
{
	live_process tried;

	reach_open(&tried, pid);
	reach_close(&tried);
	return !tried.is_deaf;
}

vector reach_workers(uint32_t pid)
{
	vector children = VECTOR_OF(uint32_t);
	DIR *processes = opendir("/proc");
	char line[LINE_BYTES];
	bool any_listens = false;

	for (const struct dirent *entry; processes && (entry = readdir(processes));) {
		uint32_t other = (uint32_t) strtoul(entry->d_name, NULL, 10);

		if (other && strtoul(status_of(other, "PPid:", line), NULL, 10) == pid) {
			list_add(&children, &other);
			any_listens = any_listens || listens(other);
		}
	}
	if (processes) {
		closedir(processes);
	}
	if (!any_listens) {
		vector_free(&children);
	}
	return children;
}
