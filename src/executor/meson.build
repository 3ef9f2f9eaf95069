sources += files(
  'attribute.c',
  'call.c',
  'copy.c',
  'executor.c',
  'launch.c',
  'launch_accesses.c',
  'launch_log.c',
  'validate.c',
  'workspace.c',
)
