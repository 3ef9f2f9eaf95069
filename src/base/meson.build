sources += files(
  'arena.c',
  'convert.c',
  'dtype.c',
  'error.c',
  'handle.c',
  'json.c',
  'lock.c',
  'phrase.c',
  'region.c',
  'settings.c',
  'soc.c',
  'version.c',
)
