sources += files('cores.c', 'isa.c', 'thread_pool.c')
