install_subdir(
  meson.project_source_root() / 'aclnn_py',
  install_dir: python.get_install_dir(),
  install_tag: 'python-runtime',
  exclude_directories: ['__pycache__', '_cli/__pycache__'],
)

# What is compiled has a top-level package of its own, which the clone's aclnn_py/ does not shadow.
python.install_sources(
  '_aclnn_native/__init__.py',
  '_aclnn_native/calls.pyi',
  '_aclnn_native/raw.pyi',
  subdir: native_package,
)

generated = custom_target(
  input: ['generate.py', 'api.h'],
  output: ['raw.c', 'entry_points.c'],
  depfile: 'raw.d',
  command: [
    [python, '@INPUT0@', '@OUTPUT@'],
    [cc.cmd_array(), '@INPUT1@', '-I@SOURCE_ROOT@/include', '-I@SOURCE_ROOT@/src'],
    ['-MD', '-MF', '@DEPFILE@', '-MT', '@OUTPUT0@'],
  ],
)

extension = {
  'dependencies': aclnn_lite,
  'include_directories': internal_includes,
  'limited_api': '3.11',
  'install_rpath': '$ORIGIN/toolkit/lib64',
  'install': true,
  'subdir': native_package,
}

# cffi's C is long, and not ours to tidy.
python.extension_module(
  'raw',
  generated[0],
  c_args: '-w',
  override_options: ['optimization=1'],
  kwargs: extension,
)

numpy_include = run_command(python, '-c', 'import numpy; print(numpy.get_include())', check: true)
python.extension_module(
  'calls',
  files('arrays.c', 'attributes.c', 'blocks.c', 'checked.c', 'dlpack.c', 'invocation.c', 'module.c', 'outcome.c'),
  generated[1],
  c_args: ['-D_GNU_SOURCE', '-isystem' + numpy_include.stdout().strip()],
  kwargs: extension,
)
