AC_INIT([answer], [1.0])
AM_INIT_AUTOMAKE([foreign])
AC_CONFIG_HEADERS([config.h])
AC_PROG_CC
LT_INIT
AC_C_BIGENDIAN
AC_C_INLINE
AC_C_RESTRICT
AC_CHECK_HEADERS([stdatomic.h absent.h])
AC_CHECK_FUNCS([memcpy absent])
AC_CHECK_DECLS([strchr, absent])
AC_CHECK_MEMBERS([struct stat.st_blksize])
AC_CHECK_SIZEOF([long double])
AC_SEARCH_LIBS([sqrt], [m])
AC_CONFIG_FILES([Makefile])
AC_OUTPUT
