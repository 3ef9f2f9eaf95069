sources += files('block.c', 'copy.c', 'indexed.c', 'iterator.c')
