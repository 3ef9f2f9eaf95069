harness = files('by_name.c', 'fuzz.c', 'graph.c', 'json.c', 'operator.c', 'sequence.c')
test(
  'fuzz_replay',
  executable('fuzz_replay', 'replay.c', harness, kwargs: c_test_options),
  suite: 'unit',
  timeout: 120,
)
# ./dev fuzz builds this one, with Clang.
executable('fuzz', harness, link_args: '-fsanitize=fuzzer', kwargs: c_test_options)
