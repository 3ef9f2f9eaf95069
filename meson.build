project(
  'aclnn_lite',
  'c',
  version: '0.1.0',
  meson_version: '>=1.3',
  default_options: ['c_std=c11', 'cpp_std=c++17', 'buildtype=release', 'warning_level=2'],
)

fs = import('fs')
cc = meson.get_compiler('c')
add_project_arguments(
  cc.get_supported_arguments('-Wshadow', '-Wstrict-prototypes', '-Wmissing-prototypes', '-Wvla'),
  language: 'c',
)

# The catalogue's generator needs Python in every build.
python = import('python').find_installation(pure: false)

# CANN's header and library names stay in a tree of their own, where they cannot shadow a real CANN.
if get_option('python')
  native_package = '_aclnn_native'
  native_home = python.get_install_dir() / native_package
  toolkit_home = native_home / 'toolkit'
else
  toolkit_home = get_option('libdir') / meson.project_name()
endif

public_includes = include_directories('include')
subdir('src')
subdir('toolkit')
if get_option('python')
  subdir('src/python')
endif
subdir('benchmarks')
subdir('examples')
subdir('tests/c')
subdir('tests/fuzz')
