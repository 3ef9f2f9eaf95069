sources += files('cores.c', 'isa.c', 'pool.c')
