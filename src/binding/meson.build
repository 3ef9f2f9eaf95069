sources += files('binding.c')
