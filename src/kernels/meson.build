# A family's variant.c is compiled for each instruction set and `tuned` dtype, and once for each
# `plain` one. Families share no object, so an edit rebuilds only its own.
floats = ['FLOAT', 'FLOAT16', 'BF16']
# GCC's first scheduler interleaves the long chains of neighbouring vectors.
interleaved = cc.get_supported_arguments('-fschedule-insns', '-fsched-pressure')
families = {
  'attention': {'tuned': floats},
  'cast': {'tuned': ['FLOAT16', 'BF16', 'DOUBLE', 'BOOL', 'INT8', 'UINT8', 'INT16', 'INT32', 'INT64']},
  'matmul': {'tuned': ['FLOAT']},
  'norm': {'tuned': floats},
  'pointwise': {
    'tuned': floats,
    'plain': ['DOUBLE', 'INT32', 'INT64', 'UINT64', 'COMPLEX64', 'COMPLEX128'],
    # The formulas that test a sign serve UINT64 too.
    'args': ['-fwrapv', '-Wno-type-limits'] + interleaved,
    'generated': generated_formulas,
  },
  'pooling': {'tuned': floats + ['DOUBLE', 'INT8', 'UINT8', 'INT16', 'UINT16', 'INT32', 'INT64']},
  'reduce': {'tuned': floats, 'plain': ['DOUBLE', 'INT64'], 'args': ['-fwrapv']},
  'softmax': {'tuned': ['FLOAT'], 'args': interleaved},
  'sort': {'tuned': ['FLOAT'], 'plain': ['DOUBLE', 'INT64', 'UINT64']},
}
sources += files('sort/ranking.c')

instruction_sets = {'BASELINE': []}
if host_machine.cpu_family() == 'x86_64'
  avx2 = ['-mavx2', '-mfma', '-mf16c']
  instruction_sets += {
    'AVX2': avx2,
    'AVX512': avx2 + ['-mavx512f', '-mavx512bw', '-mavx512dq', '-mavx512vl', '-mbmi2'],
  }
endif

foreach family, options : families
  variants = []
  entries = []
  foreach dtype : options['tuned'] + options.get('plain', [])
    foreach isa, isa_args : instruction_sets
      if isa == 'BASELINE' or dtype in options['tuned']
        variant = f'@family@_@isa@_@dtype@'.to_lower()
        variants += variant
        kernel_variants += static_library(
          variant,
          family / 'variant.c',
          options.get('generated', []),
          c_args: internal_args + isa_args + options.get('args', []) + [
            '-DVARIANT=' + variant,
            '-DELEMENT_' + dtype,
            # Launches mask every trap. This lets plain loops with a condition vectorize.
            '-fno-trapping-math',
          ],
          include_directories: internal_includes,
          gnu_symbol_visibility: 'hidden',
          pic: true,
        )
      endif
      entries += '[ISA_@0@][ACL_@1@] = &@2@'.format(isa, dtype, variants[-1])
    endforeach
  endforeach
  sources += configure_file(
    input: 'table.c.in',
    output: family + '_table.c',
    configuration: {
      'FAMILY': family,
      'TYPE': family.substring(0, 1).to_upper() + family.substring(1) + 'Kernels',
      'VARIANTS': ', '.join(variants),
      'ENTRIES': ', '.join(entries),
    },
  )
endforeach
