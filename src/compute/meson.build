sources += files(
  'layout.c',
  'norm/normalization.c',
  'norm/normalization_gradient.c',
  'norm/tile.c',
  'norm/tiling.c',
  'norm/tiling_plan.c',
  'pooling/divide_by_count.c',
  'pooling/max_backward.c',
  'pooling/max_pooling.c',
  'pooling/table_pooling.c',
  'pooling/window_tables.c',
)
