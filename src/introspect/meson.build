sources += files('host_launch.c', 'introspect.c')
