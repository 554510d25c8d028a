// The first process of the kernel that scripts/kernel boots. It has no C library. It tries a few of the kernel's
// parts, reports each on the console, and restarts the machine, which ends the emulator.

#include <asm/unistd.h>
#include <linux/fcntl.h>
#include <linux/reboot.h>

static long call(long number, long first, long second, long third, long fourth) {
    long result;
    register long r10 __asm__("r10") = fourth;
    __asm__ volatile("syscall"
                     : "=a"(result)
                     : "0"(number), "D"(first), "S"(second), "d"(third), "r"(r10)
                     : "rcx", "r11", "memory");
    return result;
}

static void print(const char *text) {
    long length = 0;
    while (text[length])
        length++;
    call(__NR_write, 1, (long)text, length, 0);
}

static int report(const char *part, int works) {
    print("init: ");
    print(part);
    print(works ? " works\n" : " is broken\n");
    return works;
}

static int reads_proc(void) {
    static char version[256];
    call(__NR_mkdir, (long)"/proc", 0555, 0, 0);
    call(__NR_mount, (long)"proc", (long)"/proc", (long)"proc", 0);
    long file = call(__NR_open, (long)"/proc/version", O_RDONLY, 0, 0);
    long length = call(__NR_read, file, (long)version, sizeof version - 1, 0);
    print(version);
    return length > 0;
}

// The child changes its copy of a variable, and sends that through a pipe.
static int forks(void) {
    static int number = 41;
    int ends[2], received = 0, status = 0;
    call(__NR_pipe, (long)ends, 0, 0, 0);
    long child = call(__NR_fork, 0, 0, 0, 0);
    if (child == 0) {
        number++;
        call(__NR_write, ends[1], (long)&number, sizeof number, 0);
        call(__NR_exit, 7, 0, 0, 0);
    }
    call(__NR_read, ends[0], (long)&received, sizeof received, 0);
    call(__NR_wait4, child, (long)&status, 0, 0);
    return received == 42 && number == 41 && status == 7 << 8;
}

static int pages(void) {
    enum { SIZE = 4 << 20, PAGE = 4096 };
    char *start = (char *)call(__NR_brk, 0, 0, 0, 0);
    if (call(__NR_brk, (long)(start + SIZE), 0, 0, 0) != (long)(start + SIZE))
        return 0;
    int sum = 0;
    for (int offset = 0; offset < SIZE; offset += PAGE)
        sum += ++start[offset];
    return sum == SIZE / PAGE;
}

static int kills_a_faulty_process(void) {
    enum { SEGMENTATION_FAULT = 11 };
    int status = 0;
    long child = call(__NR_fork, 0, 0, 0, 0);
    if (child == 0)
        *(volatile int *)8 = 1;
    call(__NR_wait4, child, (long)&status, 0, 0);
    return (status & 0x7f) == SEGMENTATION_FAULT;
}

void _start(void) {
    int works = report("/proc", reads_proc());
    works &= report("fork, pipe and wait", forks());
    works &= report("paging", pages());
    works &= report("memory protection", kills_a_faulty_process());
    print(works ? "init: all is well\n" : "init: something failed\n");
    call(__NR_reboot, LINUX_REBOOT_MAGIC1, LINUX_REBOOT_MAGIC2, LINUX_REBOOT_CMD_RESTART, 0);
}
