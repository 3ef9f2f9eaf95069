#!/bin/sh
# A tour of aclnn_lite, which `./dev demo` runs. Each example checks its own results.
set -eu
cd "$(dirname "$0")/.."

# stop TITLE STATUS COMMAND...: shows the command and its output. It must exit with that status.
stop() {
    printf '\n== %s\n' "$1"
    expected=$2
    shift 2
    echo "\$ $*"
    status=0
    output=$("$@" 2>&1) || status=$?
    echo "$output" | sed "s|$PWD/||" | fold -s -w 110 | sed 's/ *$//; s/^/  /'
    if [ $status != "$expected" ]; then
        echo "tour.sh: the status is $status, but should be $expected" >&2
        exit 1
    fi
}

stop 'MaxPoolV3: the maxima of 2x2 windows at stride 2 over a 3x3 image, where padding never wins' \
    0 aclnn-lite run examples/test_aclnn_max_pool_v3.c
stop 'AvgPoolUpdate: window sums become averages, over the 2, 3 and 1 real cells of a padded row' \
    0 aclnn-lite run examples/test_aclnn_avg_pool_update.c
stop 'BatchNormExt2: training on two pixels of two channels, with scale (1, 2) and offset (0, 5)' \
    0 aclnn-lite run examples/test_aclnn_batch_norm_ext2.c
stop 'InstanceNorm: two 2x2 planes, with gamma (1, 3) and beta (0, 10); the second is far from zero' \
    0 aclnn-lite run examples/test_aclnn_instance_norm.c
stop 'A graph in C++: relu(image - 2), added to the image, and averaged over 2x2 windows' \
    0 aclnn-lite run examples/test_geir_chain.cpp
stop 'The Python binding: the same operators on random arrays, beside NumPy' \
    0 python examples/functions.py
stop 'A refusal: a correct program, on a chip that lacks its dtype' \
    1 aclnn-lite run --soc Ascend910A examples/test_aclnn_max_pool.cpp
stop 'A finding of checking mode: a download that does not wait for the stream is caught, and refused' \
    70 aclnn-lite run --check examples/missing_synchronize.c

printf '\nAll went as expected. docs/tutorial.md goes on from here.\n'
