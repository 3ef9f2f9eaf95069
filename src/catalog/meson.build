# The C that the catalogue generates. Its headers are included as "catalog/NAME.h".
outputs = ['formulas.h', 'formula_kernels.inc', 'registry.c']
catalog_sources = files(
  '__init__.py',
  '__main__.py',
  'forms.py',
  'generate/formulas.py',
  'generate/glue.py',
  'generate/graph_headers.py',
  'generate/headers.py',
  'graph/__init__.py',
  'graph/rows.py',
  'schema.py',
  'support.py',
)
foreach family : ['norm', 'pointwise', 'pooling', 'reduce', 'shape']
  outputs += [family + '.h', family + '.c']
  catalog_sources += files(family + '.py', 'graph' / family + '.py')
endforeach

glue = custom_target(
  output: outputs,
  command: [python, '-B', '-m', 'catalog', '--glue', '@OUTDIR@'],
  env: {'PYTHONPATH': meson.project_source_root() / 'src'},
  depend_files: catalog_sources,
)
sources += glue
generated_formulas = [glue[0], glue[1]]
