# NAME.c defines NAME_operator.
operators = [
  'adaptive_avg_pool2d',
  'adaptive_avg_pool2d_backward',
  'adaptive_max_pool2d',
  'avg_pool2d',
  'avg_pool2d_backward',
  'avg_pool_update',
  'batch_norm',
  'batch_norm_backward',
  'batch_norm_ext2',
  'global_average_pool',
  'global_max_pool',
  'group_norm',
  'instance_norm',
  'layer_norm',
  'max_pool',
  'max_pool2d_with_indices',
  'max_pool2d_with_indices_backward',
  'max_pool_v3',
  'rms_norm',
]

sources += files(
  'norm/batch_norm_format.c',
  'norm/row_norm.c',
  'pooling/global_pool.c',
  'pooling/pool2d.c',
  'pooling/windows.c',
)

names = []
foreach operator : operators
  sources += files((operator.contains('norm') ? 'norm' : 'pooling') / operator + '.c')
  names += operator + '_operator'
endforeach
# This one shares its relative's file.
names += 'layer_norm_with_impl_mode_operator'
sources += configure_file(
  input: 'list.c.in',
  output: 'list.c',
  configuration: {'NAMES': ', '.join(names), 'ADDRESSES': '&' + ', &'.join(names)},
)
