cmake_minimum_required(VERSION 3.16)
project(saxpy_host C)

find_program(LLGRAFT llgraft REQUIRED)
set(KERNELS ${CMAKE_CURRENT_SOURCE_DIR}/kernels.ll)

add_custom_command(
  OUTPUT saxpy.ll saxpy.h
  COMMAND ${LLGRAFT} inject --isolated --require-kernels --emit abi-hash ${KERNELS} -o saxpy.ll
  COMMAND ${LLGRAFT} bindings --isolated --lang c ${KERNELS} -o saxpy.h
  DEPENDS ${KERNELS} ${LLGRAFT}
  VERBATIM)

add_executable(host host.c saxpy.h)
# The second folder holds llgraft.h. Copy that file into a project of your own.
target_include_directories(host PRIVATE ${CMAKE_CURRENT_BINARY_DIR} ../../include)
