cmake_minimum_required(VERSION 3.18)
project(saxpy_host C)

# In a project of your own, get llgraft's folder with FetchContent or as a submodule.
set(LLGRAFT_DIR ${CMAKE_CURRENT_SOURCE_DIR}/../..)
include(${LLGRAFT_DIR}/cmake/Llgraft.cmake)

llgraft_verify(verified SOURCES kernels.ll helpers.ll FLAGS --llvm 19-22)
llgraft_link(linked.ll SOURCES kernels.ll helpers.ll INTERNALIZE)
llgraft_lint(linted SOURCES linked.ll FLAGS --for libnvvm --cpu sm_75)
llgraft_inject(saxpy.ll SOURCES linked.ll FLAGS --emit abi-hash)
llgraft_bindings(saxpy.h SOURCES linked.ll LANG c)
llgraft_retarget(saxpy-14.ll SOURCES saxpy.ll FOR llvm-14)

add_executable(host host.c saxpy.h saxpy.ll saxpy-14.ll)
target_include_directories(host PRIVATE ${CMAKE_CURRENT_BINARY_DIR} ${LLGRAFT_DIR}/include)
add_dependencies(host verified linted)

# This one needs NVIDIA's wheel, so it is built only when it is named.
llgraft_ptx(saxpy.ptx SOURCES saxpy.ll CPU sm_75)
add_custom_target(ptx DEPENDS saxpy.ptx)
add_dependencies(ptx host)
