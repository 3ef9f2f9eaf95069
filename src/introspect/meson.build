sources += files('debugger.c', 'introspect.c')
