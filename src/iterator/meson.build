sources += files('block.c', 'copy.c', 'iterator.c')
