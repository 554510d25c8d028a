/* <unistd.h>: file descriptors and processes (POSIX). The interpreter has the first group of functions. */

#ifndef __PORTABLE_UNISTD_H
#define __PORTABLE_UNISTD_H

#include <sys/types.h>

#define STDIN_FILENO 0
#define STDOUT_FILENO 1
#define STDERR_FILENO 2
#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2
#define F_OK 0
#define X_OK 1
#define W_OK 2
#define R_OK 4

ssize_t read(int, void *, size_t);
ssize_t write(int, const void *, size_t);
off_t lseek(int, off_t, int);
int close(int);
int isatty(int);
int unlink(const char *);
void _exit(int) __PORTABLE_NORETURN;

int access(const char *, int);
int dup2(int, int);
int execvp(const char *, char *const[]);
int fchown(int, uid_t, gid_t);
pid_t fork(void);
char *getcwd(char *, size_t);
pid_t getpid(void);
int pipe(int[2]);
unsigned sleep(unsigned);
int usleep(unsigned);

#endif
