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

# The libraries are headers only, so the host's copies also serve WebAssembly. They share a folder
# with the host's own headers, which must not shadow Emscripten's.
set(headers "${PROJECT_SOURCE_DIR}/.tools/env/include")
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/include")
foreach(library eigen3/Eigen boost magic_enum)
  cmake_path(GET library FILENAME name)
  file(CREATE_LINK "${headers}/${library}" "${PROJECT_BINARY_DIR}/include/${name}" SYMBOLIC)
endforeach()
list(APPEND CMAKE_PREFIX_PATH "${PROJECT_SOURCE_DIR}/.tools/env")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS cpp/*.cpp)
list(FILTER sources EXCLUDE REGEX "/cpp/bindings/")
add_library(chalkline STATIC ${sources})
target_include_directories(chalkline PUBLIC cpp)
target_include_directories(chalkline SYSTEM PUBLIC "${PROJECT_BINARY_DIR}/include")
target_compile_definitions(chalkline PUBLIC BOOST_MATH_STANDALONE EIGEN_NO_IO)
foreach(error DOMAIN POLE EVALUATION OVERFLOW ROUNDING)
  set_property(SOURCE cpp/stats/distributions.cpp APPEND PROPERTY COMPILE_DEFINITIONS
    BOOST_MATH_${error}_ERROR_POLICY=user_error)
endforeach()
# A fused multiply-add would break the exact sums and products of cpp/numeric/double_double.hpp.
target_compile_options(chalkline PUBLIC
  -Wall -Wextra -Wno-missing-field-initializers -ffp-contract=off
  "-ffile-prefix-map=${PROJECT_SOURCE_DIR}/=")

if(EMSCRIPTEN)
  include(cpp/bindings/module.cmake)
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
  enable_testing()
  add_test(NAME chalkline_tests COMMAND chalkline_tests)
  if(CHALKLINE_SANITIZE)
    # Only the code that reads a formula steers the fuzzer; the rest would just slow the tests.
    file(GLOB readers cpp/formula/*.cpp cpp/data/feature_reader.cpp cpp/data/poly_call.cpp cpp/data/design.cpp)
    set_source_files_properties(${readers} PROPERTIES COMPILE_OPTIONS -fsanitize=fuzzer-no-link)
    add_executable(formula_fuzzer tests/fuzz/formula_fuzzer.cpp)
    target_link_libraries(formula_fuzzer PRIVATE chalkline)
    target_link_options(formula_fuzzer PRIVATE -fsanitize=fuzzer)
    add_test(NAME formula_fuzzer COMMAND formula_fuzzer -seed=1 -runs=10000 -max_len=120 -timeout=20
      -verbosity=0 "-dict=${PROJECT_SOURCE_DIR}/tests/fuzz/formula.dict")
  endif()
endif()
