cmake_minimum_required(VERSION 3.25)
project(chalkline LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

option(CHALKLINE_SANITIZE "Build natively with AddressSanitizer and UBSan" OFF)
option(CHALKLINE_SIMD "Use WebAssembly SIMD; the benchmark also builds without it" ON)

# Eigen and Boost.Math are headers only, so the host's copies also serve WebAssembly.
list(APPEND CMAKE_PREFIX_PATH "${PROJECT_SOURCE_DIR}/.tools/env")
find_path(EIGEN_HEADERS Eigen/Core PATH_SUFFIXES eigen3 NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_path(BOOST_HEADERS boost/math/distributions.hpp NO_CMAKE_FIND_ROOT_PATH REQUIRED)

# Boost shares its folder with the host's own headers, which must not shadow Emscripten's.
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/include")
file(CREATE_LINK "${BOOST_HEADERS}/boost" "${PROJECT_BINARY_DIR}/include/boost" SYMBOLIC)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS
  cpp/data/*.cpp cpp/optimize/*.cpp cpp/models/*.cpp cpp/evaluate/*.cpp)
add_library(chalkline STATIC ${sources})
target_include_directories(chalkline PUBLIC cpp)
target_include_directories(chalkline SYSTEM PUBLIC "${EIGEN_HEADERS}" "${PROJECT_BINARY_DIR}/include")
target_compile_definitions(chalkline PUBLIC BOOST_MATH_STANDALONE EIGEN_NO_IO)
# A fused multiply-add would break the exact sums and products of cpp/data/wide.hpp.
target_compile_options(chalkline PUBLIC
  -Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off
  "-ffile-prefix-map=${PROJECT_SOURCE_DIR}/=")
target_precompile_headers(chalkline PRIVATE <Eigen/Core> <algorithm> <map> <optional> <string> <vector>)

if(EMSCRIPTEN)
  if(CHALKLINE_SIMD)
    # Eigen has no WebAssembly kernels; -msse4.2 lets it use its SSE ones, translated to SIMD128.
    target_compile_options(chalkline PUBLIC -msimd128 -msse4.2)
    target_link_options(chalkline PUBLIC -msimd128)
  endif()
  target_compile_options(chalkline PUBLIC -fwasm-exceptions -mbulk-memory)
  file(GLOB bindings CONFIGURE_DEPENDS cpp/bindings/*.cpp)
  add_executable(module ${bindings})
  target_link_libraries(module PRIVATE chalkline embind)
  target_compile_options(module PRIVATE -Os)
  # Emscripten writes the module's types with the first `tsc` that it finds, and needs an old one.
  set(old_tsc "${PROJECT_SOURCE_DIR}/node_modules/typescript-for-embind/bin")
  set_target_properties(module PROPERTIES SUFFIX ".js"
    CXX_LINKER_LAUNCHER "${CMAKE_COMMAND};-E;env;--modify;PATH=path_list_prepend:${old_tsc};--")
  target_link_options(module PRIVATE
    -fwasm-exceptions -mbulk-memory --emit-tsd=module.d.ts
    -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=web
    -sINCOMING_MODULE_JS_API=instantiateWasm -sALLOW_MEMORY_GROWTH -sDYNAMIC_EXECUTION=0
    -sFILESYSTEM=0 -sSTACK_SIZE=1MB)
else()
  if(CHALKLINE_SANITIZE)
    set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
    target_compile_options(chalkline PUBLIC ${sanitizers} -gline-tables-only)
    target_link_options(chalkline PUBLIC ${sanitizers})
  endif()
  find_package(Catch2 3 REQUIRED)
  file(GLOB tests CONFIGURE_DEPENDS tests/cpp/*.cpp)
  add_executable(chalkline_tests ${tests})
  target_link_libraries(chalkline_tests PRIVATE chalkline Catch2::Catch2WithMain)
  target_precompile_headers(chalkline_tests PRIVATE <Eigen/Core> <catch2/catch_test_macros.hpp>)
  enable_testing()
  add_test(NAME chalkline_tests COMMAND chalkline_tests)
  if(CHALKLINE_SANITIZE)
    # Only the code that reads a formula steers the fuzzer; the rest would just slow the tests.
    file(GLOB readers cpp/data/formula/*.cpp cpp/data/feature_reader.cpp cpp/data/design.cpp)
    set_source_files_properties(${readers} PROPERTIES
      COMPILE_OPTIONS -fsanitize=fuzzer-no-link SKIP_PRECOMPILE_HEADERS ON)
    add_executable(formula_fuzzer tests/fuzz/formula_fuzzer.cpp)
    target_link_libraries(formula_fuzzer PRIVATE chalkline)
    target_link_options(formula_fuzzer PRIVATE -fsanitize=fuzzer)
    add_test(NAME formula_fuzzer COMMAND formula_fuzzer -seed=1 -runs=10000 -max_len=120 -timeout=20
      -verbosity=0 "-dict=${PROJECT_SOURCE_DIR}/tests/fuzz/formula.dict")
  endif()
endif()
