sources += files('attr.c', 'data_buffer.c', 'execute.c', 'operators.c', 'tensor_desc.c')
