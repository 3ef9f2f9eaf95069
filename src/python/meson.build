foreach package : ['../../aclnn_py', '_aclnn_cli']
  install_subdir(
    package,
    install_dir: python.get_install_dir(),
    install_tag: 'python-runtime',
    exclude_directories: ['__pycache__'],
  )
endforeach

# What is compiled has a top-level package of its own, which the clone's aclnn_py/ does not shadow.
python.install_sources(
  '_aclnn_native/__init__.py',
  '_aclnn_native/calls.pyi',
  '_aclnn_native/py.typed',
  subdir: native_package,
)

listing = run_command('find', meson.project_source_root() / 'include', '-name', '*.h', check: true)
cffi_modules = custom_target(
  input: 'generate.py',
  output: ['public.c', 'raw.c', 'public.pyi', 'raw.pyi'],
  depend_files: [listing.stdout().splitlines(), '../executor/signature.h', '../introspect/introspect.h'],
  command: [python, '@INPUT@', '@SOURCE_ROOT@', '@OUTDIR@', cc.cmd_array()],
  install: true,
  install_dir: [false, false, native_home, native_home],
  install_tag: 'python-runtime',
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
foreach name, source : {'public': cffi_modules[0], 'raw': cffi_modules[1]}
  python.extension_module(
    name,
    source,
    c_args: '-w',
    override_options: ['optimization=1'],
    kwargs: extension,
  )
endforeach

numpy_include = run_command(python, '-c', 'import numpy; print(numpy.get_include())', check: true)
python.extension_module(
  'calls',
  files('accelerator.c', 'arrays.c', 'attributes.c', 'blocks.c', 'dlpack.c', 'module.c', 'outcome.c'),
  c_args: ['-D_GNU_SOURCE', '-isystem' + numpy_include.stdout().strip()],
  kwargs: extension,
)
