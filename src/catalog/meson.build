# The C that the catalogue generates. Its headers are included as "catalog/NAME.h".
outputs = ['formulas.h', 'formula_kernels.inc', 'registry.c']
families = 'attention conv index matmul norm pointwise pooling reduce shape sort'
foreach family : families.split()
  outputs += [family + '.h', family + '.c']
endforeach

glue = custom_target(
  output: outputs,
  command: [python, '-B', '-m', 'catalog', '--glue', '@OUTDIR@', '--depfile', '@DEPFILE@'],
  env: {'PYTHONPATH': meson.project_source_root() / 'src'},
  depfile: 'catalog.d',
)
sources += glue
generated_formulas = [glue[0], glue[1]]
