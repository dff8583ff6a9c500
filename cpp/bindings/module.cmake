# The WebAssembly module, and the program that prints its types.

if(CHALKLINE_SIMD)
  # Eigen has no WebAssembly kernels; -msse4.2 lets it use its SSE ones, translated to SIMD128.
  target_compile_options(chalkline PUBLIC -msimd128 -msse4.2)
  target_link_options(chalkline PUBLIC -msimd128)
endif()
target_compile_options(chalkline PUBLIC -fwasm-exceptions -mbulk-memory)
# The page carries the module, so only what runs for each row is compiled for speed: these folders,
# and any file whose first line says so.
list(FILTER sources EXCLUDE REGEX "/cpp/(.*/)?(tuned|numeric|optimize)/")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${sources})
foreach(source ${sources})
  file(STRINGS "${source}" first LIMIT_COUNT 1)
  if(NOT first MATCHES "^// Compiled for speed")
    set_source_files_properties("${source}" PROPERTIES COMPILE_OPTIONS -Os)
  endif()
endforeach()
# -Oz stops inlining, which makes Eigen up to three times as slow. It suits only what never loops over rows.
list(FILTER sources INCLUDE REGEX "/cpp/(.*/)?(derive/|algebra/|explain|python|parser|tokens|terms|poly_call|anova|odds|pure_noise|drawn_digit|error|limits)")
set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS -Oz)
target_link_options(chalkline PUBLIC -fwasm-exceptions -mbulk-memory)

add_executable(declarations cpp/bindings/declarations.cpp)
target_link_libraries(declarations PRIVATE chalkline)
target_compile_options(declarations PRIVATE -O0)
target_link_options(declarations PRIVATE -O1 -sENVIRONMENT=node -sSTACK_SIZE=1MB)
set_target_properties(declarations PROPERTIES SUFFIX ".cjs")

add_executable(module cpp/bindings/module.cpp cpp/bindings/checks.cpp)
target_link_libraries(module PRIVATE chalkline embind)
target_compile_options(module PRIVATE -Oz)
target_link_options(module PRIVATE -Os -sBINARYEN_EXTRA_PASSES=--converge
  -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=web
  -sINCOMING_MODULE_JS_API=instantiateWasm -sALLOW_MEMORY_GROWTH -sDYNAMIC_EXECUTION=0
  -sFILESYSTEM=0 -sSTACK_SIZE=1MB)
