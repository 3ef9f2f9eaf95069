# The installed tree, in the shape of CANN's toolkit: bin/, include/, lib64/ and opp/.
toolkit_libdir = toolkit_home / 'lib64'
soname = fs.name(libaclnn_lite.full_path())

install_subdir('../include', install_dir: toolkit_home, exclude_files: 'graph/.clang-format')
install_data('bin/npu-smi', install_dir: toolkit_home / 'bin', install_mode: 'rwxr-xr-x')
install_data('set_env.sh', install_dir: toolkit_home)
fs.copyfile('set_env.sh', 'setenv.bash', install: true, install_dir: toolkit_home / 'bin')
install_subdir('opp', install_dir: toolkit_home)
graph_includes = include_directories('../include/ge', '../include/graph', 'opp/built-in/op_proto/inc')

# Each header that an umbrella includes has a second path, under level2/.
operator_headers = []
umbrellas = fs.read('../include/aclnnop/aclnn_ops_math.h') + fs.read('../include/aclnnop/aclnn_ops_nn.h')
foreach line : umbrellas.splitlines()
  if line.startswith('#include "aclnn_') and not line.contains('aclnn_util.h')
    operator_headers += line.split('"')[1]
  endif
endforeach
foreach header : operator_headers
  configure_file(
    input: 'level2.h.in',
    output: header,
    configuration: {'header': header},
    install_dir: toolkit_home / 'include/aclnnop/level2',
  )
endforeach

# CANN's library names are ELF filters. The linker sees their stubs, while the loader takes every
# symbol from libaclnn_lite, so that all the names share one copy of its state.
stubs = static_library(
  'stubs',
  custom_target(
    input: libaclnn_lite,
    output: 'stubs.c',
    command: [find_program('write_stubs.sh'), find_program('nm'), '@INPUT@'],
    capture: true,
  ),
  override_options: ['b_sanitize=none'],
  pic: true,
)
foreach name : [
  'acl_op_compiler',
  'acl_rt',
  'ascendcl',
  'ge_compiler',
  'ge_runner',
  'graph',
  'graph_base',
  'nnopbase',
  'opapi',
  'opapi_cv',
  'opapi_math',
  'opapi_nn',
  'opapi_transformer',
]
  shared_library(
    name,
    link_whole: stubs,
    link_args: '-Wl,--filter=' + soname,
    install: true,
    install_rpath: '$ORIGIN',
    install_dir: toolkit_libdir,
  )
endforeach

if get_option('python')
  # A wheel cannot hold the usual symbolic link, so a linker script serves -laclnn_lite.
  configure_file(
    input: 'linker_script.in',
    output: 'libaclnn_lite.so',
    configuration: {'soname': soname},
    install_dir: toolkit_libdir,
  )
  pkgconfig_dir = toolkit_libdir / 'pkgconfig'
else
  pkgconfig_dir = get_option('libdir') / 'pkgconfig'
endif
configure_file(
  input: 'aclnn_lite.pc.in',
  output: 'aclnn_lite.pc',
  configuration: {
    'home': fs.relative_to(toolkit_home, pkgconfig_dir),
    'version': meson.project_version(),
  },
  install_dir: pkgconfig_dir,
)
