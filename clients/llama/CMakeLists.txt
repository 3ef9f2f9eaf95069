# llama.cpp from LLAMA_SOURCE, unmodified, with its test-backend-ops and our generate.cpp.
cmake_minimum_required(VERSION 3.25)
project(llama_client C CXX)

set(CMAKE_CXX_STANDARD 17)
add_subdirectory(${LLAMA_SOURCE} llama.cpp)

# The library `llama` only loads models and describes their graphs, and would take minutes to
# optimize. All arithmetic, the scheduler and both back ends are in ggml, a release build.
target_compile_options(llama PRIVATE -O0)

# Compiling its files in large batches saves a third of the rest. One file's names would clash.
file(GLOB batched ${LLAMA_SOURCE}/src/*.cpp)
list(FILTER batched EXCLUDE REGEX "llama-kv-cache-dsv4")
set_source_files_properties(${batched} TARGET_DIRECTORY llama PROPERTIES SKIP_UNITY_BUILD_INCLUSION OFF)
set_target_properties(llama PROPERTIES UNITY_BUILD_BATCH_SIZE 64)

# llama.cpp's own target would also build a hundred files that the program does not use.
add_executable(test-backend-ops ${LLAMA_SOURCE}/tests/test-backend-ops.cpp)
target_compile_options(test-backend-ops PRIVATE -O1)
target_link_libraries(test-backend-ops PRIVATE ggml)

add_executable(generate generate.cpp)
target_link_libraries(generate PRIVATE llama)
