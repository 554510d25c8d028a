lib_LTLIBRARIES = libanswer.la
libanswer_la_SOURCES = answer.c

bin_PROGRAMS = static shared
static_SOURCES = main.c
static_LDADD = libanswer.la
static_LDFLAGS = -static
shared_SOURCES = main.c
shared_LDADD = libanswer.la
