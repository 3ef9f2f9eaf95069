sources += files(
  'config.c',
  'context.c',
  'device.c',
  'event.c',
  'init.c',
  'memory.c',
  'options.c',
  'stream.c',
  'transfer.c',
  'types.c',
)
