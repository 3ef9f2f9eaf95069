sources += files('introspect.c')
