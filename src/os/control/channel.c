#include "os/control/channel.h"

#include <errno.h>

#if CHANNEL_SUPPORTED

#include "base/text.h"
#include "os/descriptor.h"
#include "os/process.h"
#include "os/random.h"

#include <poll.h>
#include <sys/socket.h>
#include <sys/un.h>

#define SOCKET_FLAGS (SOCK_CLOEXEC | SOCK_NONBLOCK)
#define MOST_WAITING_CLIENTS 16
#define ROOM_WAIT_MS 500
/* The id of `nobody`, which Linux also gives for every user that a namespace does not map. */
#define OVERFLOW_USER 65534

typedef union file_carrier {
	struct cmsghdr header;
	char room[CMSG_SPACE(sizeof(int))];
} file_carrier;

static int open_socket(void)
{
	stream_stand_ins covers = descriptor_cover_streams();

	return descriptor_uncover_streams(covers, socket(AF_UNIX, SOCK_SEQPACKET | SOCKET_FLAGS, 0));
}

static int keep_if(bool has_worked, int channel)
{
	int saved_errno = errno;

	if (!has_worked && channel >= 0) {
		close(channel);
	}
	errno = saved_errno;
	return has_worked ? channel : -1;
}

/* A name that starts with a NUL is abstract. */
static socklen_t make_address(struct sockaddr_un *address, const char *name)
{
	*address = (struct sockaddr_un){.sun_family = AF_UNIX};
	text_copy(address->sun_path + 1, sizeof(address->sun_path) - 1, name);
	return (socklen_t) (offsetof(struct sockaddr_un, sun_path) + 1 + strlen(address->sun_path + 1));
}

static bool maps_every_user(void)
{
	char map[64] = "";
	int file = descriptor_open("/proc/self/uid_map", O_RDONLY);
	bool is_read = file >= 0 && read(file, map, sizeof(map) - 1) > 0;

	keep_if(false, file);
	return is_read && strstr(map, " 4294967295\n");
}

static bool find_peer(int channel, channel_peer *peer)
{
	struct ucred credentials;
	socklen_t length = sizeof(credentials);

	if (getsockopt(channel, SOL_SOCKET, SO_PEERCRED, &credentials, &length) != 0) {
		return false;
	}
	*peer = (channel_peer){(uint32_t) credentials.pid, credentials.uid};
	if (peer->user == OVERFLOW_USER && !maps_every_user()) {
		peer->user = CHANNEL_UNKNOWN_USER;
	}
	return true;
}

int channel_listen(void)
{
	char buffer[64];
	text name = TEXT_IN(buffer);
	struct sockaddr_un address;

	text_add(&name, CHANNEL_NAME_PREFIX);
	text_add_number(&name, process_id());
	text_add(&name, ".");
	text_add_digits(&name, random_number(), 16, 12);

	socklen_t length = make_address(&address, name.bytes);
	int channel = open_socket();
	return keep_if(channel >= 0 && bind(channel, (struct sockaddr *) &address, length) == 0 &&
			listen(channel, MOST_WAITING_CLIENTS) == 0,
		channel);
}

int channel_accept(int listener, channel_peer *peer)
{
	stream_stand_ins covers = descriptor_cover_streams();
	int channel = descriptor_uncover_streams(covers, accept4(listener, NULL, NULL, SOCKET_FLAGS));

	return keep_if(channel >= 0 && find_peer(channel, peer), channel);
}

int channel_connect(const char *name, channel_peer *peer)
{
	struct sockaddr_un address;
	socklen_t length = make_address(&address, name);
	int channel = open_socket();

	return keep_if(channel >= 0 && connect(channel, (struct sockaddr *) &address, length) == 0 &&
			find_peer(channel, peer),
		channel);
}

void channel_shut(int channel)
{
	shutdown(channel, SHUT_RDWR);
}

unsigned channel_wait(int first, int second, int timeout_ms)
{
	struct pollfd watched[] = {{.fd = first, .events = POLLIN}, {.fd = second, .events = POLLIN}};

	return poll(watched, 2, timeout_ms) > 0 ? (watched[0].revents ? 1U : 0) | (watched[1].revents ? 2U : 0)
											: 0;
}

static void attach_file(struct msghdr *message, file_carrier *carrier, int file)
{
	memset(carrier, 0, sizeof(*carrier));
	carrier->header.cmsg_len = CMSG_LEN(sizeof(file));
	carrier->header.cmsg_level = SOL_SOCKET;
	carrier->header.cmsg_type = SCM_RIGHTS;
	memcpy(CMSG_DATA(&carrier->header), &file, sizeof(file));
	message->msg_control = carrier;
	message->msg_controllen = sizeof(*carrier);
}

bool channel_send(int channel, const char *const *fields, int file)
{
	char buffer[CHANNEL_MESSAGE_BYTES];
	text joined = TEXT_IN(buffer);
	file_carrier carrier;

	for (; *fields; fields++) {
		text_add_bytes(&joined, *fields, strlen(*fields) + 1);
	}

	struct msghdr message = {.msg_iov = &(struct iovec){buffer, joined.length}, .msg_iovlen = 1};
	if (file >= 0) {
		attach_file(&message, &carrier, file);
	}
	return sendmsg(channel, &message, MSG_NOSIGNAL) >= 0 ||
		(errno == EAGAIN && poll(&(struct pollfd){.fd = channel, .events = POLLOUT}, 1, ROOM_WAIT_MS) > 0 &&
			sendmsg(channel, &message, MSG_NOSIGNAL) >= 0);
}

/* The carrier has room for two where an int is half a word. */
static int take_file(const struct msghdr *received)
{
	const struct cmsghdr *header = CMSG_FIRSTHDR(received);
	int files[2] = {-1, -1};

	if (header && header->cmsg_level == SOL_SOCKET && header->cmsg_type == SCM_RIGHTS) {
		size_t bytes = header->cmsg_len - CMSG_LEN(0);

		memcpy(files, CMSG_DATA(header), bytes < sizeof(files) ? bytes : sizeof(files));
	}
	keep_if(false, files[1]);
	return files[0];
}

bool channel_receive(int channel, channel_message *message)
{
	file_carrier carrier;
	struct msghdr received = {
		.msg_iov = &(struct iovec){message->bytes, sizeof(message->bytes) - 1},
		.msg_iovlen = 1,
		.msg_control = &carrier,
		.msg_controllen = sizeof(carrier),
	};
	stream_stand_ins covers = descriptor_cover_streams();
	ssize_t length = recvmsg(channel, &received, MSG_CMSG_CLOEXEC);
	const char *next = message->bytes, *end = next + (length > 0 ? length : 0);

	message->file = descriptor_uncover_streams(covers, length >= 0 ? take_file(&received) : -1);
	message->bytes[end - next] = '\0';
	for (int i = 0; i < CHANNEL_MOST_FIELDS; i++) {
		message->fields[i] = next < end ? next : "";
		next += next < end ? strlen(next) + 1 : 0;
	}
	message->file = keep_if(length > 0, message->file);
	return length > 0;
}

#else

int channel_listen(void)
{
	errno = ENOSYS;
	return -1;
}

int channel_accept(int listener, channel_peer *peer)
{
	return channel_listen();
}

int channel_connect(const char *name, channel_peer *peer)
{
	return channel_listen();
}

void channel_shut(int channel)
{
}

unsigned channel_wait(int first, int second, int timeout_ms)
{
	return 0;
}

bool channel_send(int channel, const char *const *fields, int file)
{
	return false;
}

bool channel_receive(int channel, channel_message *message)
{
	return false;
}

#endif
