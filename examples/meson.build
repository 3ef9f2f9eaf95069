examples = [
  'missing_synchronize.c',
  'test_aclnn_add.cpp',
  'test_aclnn_average_pooling.c',
  'test_aclnn_avg_pool_update.c',
  'test_aclnn_batch_norm.c',
  'test_aclnn_batch_norm_ext2.c',
  'test_aclnn_cnn.c',
  'test_aclnn_instance_norm.c',
  'test_aclnn_max_pool.cpp',
  'test_aclnn_max_pool_v3.c',
  'test_aclnn_max_pooling_with_indices.c',
  'test_aclnn_sample_norms.c',
  'test_aclop_by_name.c',
  'test_geir_avg_pool_update.cpp',
  'test_geir_batch_norm_ext2.cpp',
  'test_geir_chain.cpp',
  'test_geir_instance_norm.cpp',
  'test_geir_max_pool_v3.cpp',
]

has_cpp = add_languages('cpp', native: false, required: false)
foreach source : examples
  if has_cpp or source.endswith('.c')
    name = fs.stem(source)
    program = executable(
      name,
      source,
      dependencies: [aclnn_lite, system_libraries],
      include_directories: graph_includes,
      build_by_default: false,
    )
    test(name, program, suite: 'examples')
    test(
      name + '_checked',
      program,
      suite: 'checked',
      env: {'ACLNN_LITE_CHECK': 'leaks,strict'},
      should_fail: name == 'missing_synchronize',
    )
  endif
endforeach
