sources += files('attr.c', 'data_buffer.c', 'execute.c', 'graph_types.c', 'tensor_desc.c')
