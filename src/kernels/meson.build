sources += files('kernels.c')

instruction_sets = {'baseline': []}
if host_machine.cpu_family() == 'x86_64'
  avx2 = ['-mavx2', '-mfma', '-mf16c']
  instruction_sets += {
    'avx2': avx2,
    'avx512': avx2 + ['-mavx512f', '-mavx512bw', '-mavx512dq', '-mavx512vl', '-mavx512vbmi', '-mbmi2'],
  }
endif

foreach isa, isa_args : instruction_sets
  foreach element : ['f32', 'f16', 'bf16', 'f64', 'i8', 'u8', 'i16', 'u16', 'i32', 'i64']
    variant = 'kernels_@0@_@1@'.format(isa, element)
    kernel_variants += static_library(
      variant,
      'variant.c',
      c_args: internal_args + isa_args + [
        '-DVARIANT=' + variant,
        '-DELEMENT_' + element.to_upper(),
        # Launches mask every trap. This lets plain loops with a condition vectorize.
        '-fno-trapping-math',
      ],
      include_directories: internal_includes,
      gnu_symbol_visibility: 'hidden',
      pic: true,
    )
  endforeach
endforeach
