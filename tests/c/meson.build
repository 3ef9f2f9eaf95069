# Each name stands for test_NAME.c. The tests link the archive, so they can reach hidden functions.
c_tests = [
  'argmax_kernels',
  'average_kernels',
  'by_name',
  'byte_set',
  'capture',
  'cores',
  'divide_kernels',
  'footprint',
  'getters_and_lists',
  'host_memory',
  'init',
  'max_pool_kernels',
  'memory',
  'normalization_kernels',
  'operator_threads',
  'runtime',
  'runtime_strictness',
  'runtime_threads',
  'virtual_memory',
]

expect = static_library(
  'expect',
  'expect.c',
  'guarded.c',
  'poolings.c',
  'trial.c',
  'trial_calls.c',
  c_args: internal_args,
  include_directories: internal_includes,
  build_by_default: false,
)
c_test_options = {
  'c_args': internal_args,
  'include_directories': internal_includes,
  'link_with': [expect, internals],
  'dependencies': system_libraries,
  'build_by_default': false,
}
foreach name : c_tests
  program = executable('test_' + name, 'test_@0@.c'.format(name), kwargs: c_test_options)
  test(name, program, suite: name.endswith('_kernels') ? 'kernels' : 'unit', timeout: 120)
  if name in ['capture', 'host_memory', 'runtime_strictness', 'runtime_threads', 'virtual_memory']
    test(name + '_checked', program, args: 'leaks', suite: 'unit', timeout: 120)
  elif name == 'operator_threads' and get_option('b_sanitize') == 'none' and not meson.is_cross_build()
    test(name + '_forking', program, args: 'fork', suite: 'unit', timeout: 120)
  endif
endforeach

checking_programs = files(
  'checking/addresses.c',
  'checking/handles.c',
  'checking/main.c',
  'checking/mappings.c',
  'checking/ordering.c',
  'checking/page_locked.c',
  'checking/unwritten.c',
  'checking/warnings.c',
)
program = executable('test_checking', checking_programs, kwargs: c_test_options)
test('checking', program, suite: 'unit', timeout: 120)

if has_cpp
  graph_api = executable(
    'test_graph_api',
    'test_graph_api.cpp',
    kwargs: c_test_options + {'include_directories': [internal_includes, graph_includes]},
  )
  test('graph_api', graph_api, suite: 'unit', timeout: 120)
endif
