sources += files(
  'arguments.c',
  'attributes.c',
  'call.c',
  'executor.c',
  'frame.c',
  'inference.c',
  'launch.c',
  'launch_accesses.c',
  'launch_log.c',
  'plan.c',
  'steps.c',
  'validate.c',
)
