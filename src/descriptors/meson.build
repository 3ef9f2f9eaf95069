sources += files('array.c', 'list.c', 'scalar.c', 'tensor.c', 'tensor_query.c', 'view.c')
