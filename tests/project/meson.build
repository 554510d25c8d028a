project('answer', 'c', default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'])
cc = meson.get_compiler('c')

configure_file(output: 'config.h', configuration: {
  'COMPILER': cc.get_id() + cc.version(),
  'HAVE_WARNING': cc.has_argument('-Wshadow'),
  'HAVE_ABSENT_WARNING': cc.has_argument('-Wno-such-thing'),
  'HAVE_ABSENT_FLAG': cc.has_argument('-fno-such-thing'),
  'HAVE_ABSENT_H': cc.has_header('absent.h'),
  'HAVE_MEMCPY': cc.has_function('memcpy'),
  'HAVE_ABSENT': cc.has_function('absent'),
  'HAVE_NORETURN': cc.has_function_attribute('noreturn'),
  'LONG_DOUBLE': cc.sizeof('long double'),
})

needs = [cc.find_library('m'), dependency('threads')]
libraries = both_libraries('answer', 'answer.c', dependencies: needs, gnu_symbol_visibility: 'hidden')
executable('static', 'main.c', link_with: libraries.get_static_lib())
executable('shared', 'main.c', link_with: libraries.get_shared_lib())
