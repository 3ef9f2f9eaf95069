internal_includes = [public_includes, include_directories('.')]
internal_args = [
  '-D_GNU_SOURCE',
  '-DACLNN_LITE_VERSION="@0@"'.format(meson.project_version()),
  # Results must not depend on where the compiler fuses a multiply and an add.
  '-ffp-contract=off',
  '-fno-math-errno',
]
if get_option('b_sanitize') != 'none'
  internal_args += '-DSANITIZED'
endif
system_libraries = [dependency('threads'), cc.find_library('m', required: false)]

sources = []
kernel_variants = []
subdir('base')
subdir('cpu')
subdir('checker')
subdir('runtime')
subdir('descriptors')
subdir('catalog')
subdir('kernels')
subdir('iterator')
subdir('executor')
subdir('compute')
subdir('ops')
subdir('graph')
subdir('aclop')
subdir('introspect')

# The tests link this archive to reach what the shared library hides.
internals = static_library(
  'aclnn_lite_internals',
  sources,
  c_args: internal_args,
  include_directories: internal_includes,
  gnu_symbol_visibility: 'hidden',
  link_whole: kernel_variants,
  pic: true,
)

libaclnn_lite = shared_library(
  'aclnn_lite',
  link_whole: internals,
  dependencies: system_libraries,
  # Pool threads outlive dlclose, so their code must too.
  link_args: ['-Wl,-z,nodelete'],
  soversion: 0,
  install: true,
  install_dir: toolkit_home / 'lib64',
)

aclnn_lite = declare_dependency(link_with: libaclnn_lite, include_directories: public_includes)
