# Functions that take LLVM IR text to PTX with llgraft.
#
#   llgraft_verify(NAME SOURCES file...)   A target that fails if LLVM would refuse a file
#   llgraft_lint(NAME SOURCES file...)     A target that fails on a finding that is denied
#   llgraft_link(OUT SOURCES file... [INTERNALIZE [KEEP glob...]])
#   llgraft_inject(OUT SOURCES file)
#   llgraft_bindings(OUT SOURCES file... LANG c|rust|python)
#   llgraft_retarget(OUT SOURCES file FOR consumer)
#   llgraft_ptx(OUT SOURCES file CPU sm_75)
#
# Each also takes `CONFIG llgraft.toml`, and `FLAGS flag...` for the command. A relative source is an earlier OUT of
# this folder, or else is in the source folder. A relative OUT is in the build folder.

include_guard(GLOBAL)
cmake_minimum_required(VERSION 3.18)

find_program(LLGRAFT llgraft REQUIRED)

# Reads the arguments into `arg_*`, with absolute paths.
macro(_llgraft_parse switches values lists)
  cmake_parse_arguments(PARSE_ARGV 1 arg "${switches}" "CONFIG;${values}" "SOURCES;FLAGS;${lists}")
  if(DEFINED arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "llgraft: unknown arguments: ${arg_UNPARSED_ARGUMENTS}")
  endif()
  foreach(keyword SOURCES ${values})
    if(NOT DEFINED arg_${keyword})
      message(FATAL_ERROR "llgraft: ${keyword} is missing")
    endif()
  endforeach()
  _llgraft_find(arg_SOURCES)
  _llgraft_find(arg_CONFIG)
endmacro()

function(_llgraft_find variable)
  get_property(outputs DIRECTORY PROPERTY LLGRAFT_OUTPUTS)
  set(paths "")
  foreach(name IN LISTS ${variable})
    get_filename_component(path "${name}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")
    if(NOT path IN_LIST outputs)
      get_filename_component(path "${name}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_SOURCE_DIR}")
    endif()
    list(APPEND paths "${path}")
  endforeach()
  set(${variable} "${paths}" PARENT_SCOPE)
endfunction()

# Makes `out` from `sources` with the command in the other arguments. Sets `made` to its absolute path.
function(_llgraft_rule out sources)
  get_filename_component(out "${out}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")
  get_filename_component(folder "${out}" DIRECTORY)
  file(MAKE_DIRECTORY "${folder}")
  set_property(DIRECTORY APPEND PROPERTY LLGRAFT_OUTPUTS "${out}")
  add_custom_command(OUTPUT "${out}" COMMAND ${ARGN} "${out}" DEPENDS ${sources} VERBATIM)
  set(made "${out}" PARENT_SCOPE)
endfunction()

# The same for a command of llgraft's, whose last words come before `out`.
function(_llgraft_run out sources command)
  # The search for llgraft.toml would read files that the build does not know of.
  set(lookup --isolated)
  if(arg_CONFIG)
    set(lookup --config "${arg_CONFIG}")
  endif()
  _llgraft_rule("${out}" "${sources};${arg_CONFIG};${LLGRAFT}" "${LLGRAFT}" ${command} ${lookup} ${sources} ${ARGN})
  # llgraft leaves a file alone that would not change, and the build would then find it old each time.
  add_custom_command(OUTPUT "${made}" COMMAND "${CMAKE_COMMAND}" -E touch "${made}" APPEND)
  set(made "${made}" PARENT_SCOPE)
endfunction()

function(llgraft_verify name)
  _llgraft_parse("" "" "")
  _llgraft_run("${name}.passed" "${arg_SOURCES}" "verify;${arg_FLAGS}" COMMAND "${CMAKE_COMMAND}" -E touch)
  add_custom_target(${name} ALL DEPENDS "${made}")
endfunction()

function(llgraft_lint name)
  _llgraft_parse("" "" "")
  _llgraft_run("${name}.passed" "${arg_SOURCES}" "lint;${arg_FLAGS}" COMMAND "${CMAKE_COMMAND}" -E touch)
  add_custom_target(${name} ALL DEPENDS "${made}")
endfunction()

function(llgraft_link out)
  _llgraft_parse(INTERNALIZE "" KEEP)
  if(arg_INTERNALIZE)
    list(TRANSFORM arg_KEEP PREPEND --keep=)
    _llgraft_run("${out}.linked" "${arg_SOURCES}" "link;${arg_FLAGS}" -o)
    _llgraft_run("${out}.internal" "${made}" "edit;internalize;${arg_KEEP}" -o)
    _llgraft_run("${out}" "${made}" "edit;prune" -o)
  else()
    _llgraft_run("${out}" "${arg_SOURCES}" "link;${arg_FLAGS}" -o)
  endif()
endfunction()

function(llgraft_inject out)
  _llgraft_parse("" "" "")
  _llgraft_run("${out}" "${arg_SOURCES}" "inject;--require-kernels;${arg_FLAGS}" -o)
endfunction()

function(llgraft_bindings out)
  _llgraft_parse("" LANG "")
  _llgraft_run("${out}" "${arg_SOURCES}" "bindings;--require-kernels;--lang=${arg_LANG};${arg_FLAGS}" -o)
endfunction()

function(llgraft_retarget out)
  _llgraft_parse("" FOR "")
  _llgraft_run("${out}" "${arg_SOURCES}" "retarget;--for=${arg_FOR};${arg_FLAGS}" -o)
endfunction()

function(llgraft_ptx out)
  _llgraft_parse("" CPU "")
  find_program(LLGRAFT_PYTHON NAMES python3 python NAMES_PER_DIR REQUIRED)
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../python/llgraft/nvvm.py")
  _llgraft_run("${out}.ll" "${arg_SOURCES}" "retarget;--for=libnvvm;--cpu=${arg_CPU};${arg_FLAGS}" -o)
  _llgraft_rule("${out}" "${made};${script}" "${LLGRAFT_PYTHON}" "${script}" "${made}" --cpu "${arg_CPU}" -o)
endfunction()
