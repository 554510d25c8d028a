// The common POSIX and Linux headers, with every extension turned on.
// flags: -D_GNU_SOURCE -D_FILE_OFFSET_BITS=64
#include <arpa/inet.h>
#include <dirent.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <glob.h>
#include <netdb.h>
#include <poll.h>
#include <pthread.h>
#include <pwd.h>
#include <regex.h>
#include <sched.h>
#include <semaphore.h>
#include <stdio.h>
#include <sys/epoll.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

int main(void) {
    fd_set descriptors;
    FD_ZERO(&descriptors);
    FD_SET(STDOUT_FILENO, &descriptors);
    struct stat status;
    int found = stat("/", &status) == 0 && S_ISDIR(status.st_mode);
    printf("%d %d %zu %x\n", FD_ISSET(1, &descriptors), found, sizeof(struct epoll_event), htons(0x1234));
}
