# scaling.py builds this against the installed library; here it is for the linter.
executable(
  'tiny_calls',
  'tiny_calls.c',
  c_args: '-D_GNU_SOURCE',
  dependencies: aclnn_lite,
  build_by_default: false,
)
