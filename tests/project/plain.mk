CFLAGS = -g -O2 -Wall -Werror -fPIC -MMD -MP
LDLIBS = -lm

all: static shared

static: main.o libanswer.a
	$(CC) $^ $(LDLIBS) -o $@

shared: main.o libanswer.so
	$(CC) main.o -L. -lanswer -Wl,-rpath,'$$ORIGIN' -o $@

libanswer.a: answer.o
	$(AR) rcs $@ $^

libanswer.so: answer.o
	$(CC) -shared $^ $(LDLIBS) -o $@

-include *.d
