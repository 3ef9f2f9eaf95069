# A project that knows only CANN's toolkit. The tests supply main.cpp.
cmake_minimum_required(VERSION 3.14)
project(example CXX)
set(FOUND_BY ASCEND_HOME_PATH CACHE STRING "The variable that names the toolkit")
set(ASCEND $ENV{${FOUND_BY}})
add_executable(example main.cpp)
target_include_directories(example PRIVATE ${ASCEND}/include ${ASCEND}/include/aclnn)
target_link_libraries(example PRIVATE
    ${ASCEND}/lib64/libascendcl.so
    ${ASCEND}/lib64/libnnopbase.so
    ${ASCEND}/lib64/libopapi.so)
enable_testing()
add_test(NAME example COMMAND example)
