sources += files(
  'array.c',
  'list.c',
  'promotion.c',
  'scalar.c',
  'tensor.c',
  'tensor_query.c',
  'view.c',
)
