# The compilers and C++ libraries. `npm start` and `npm test` install them.
name: chalkline
channels:
  - conda-forge
  - nodefaults
dependencies:
  # Later Emscripten builds on conda-forge pin a Binaryen that cannot link at -O3.
  - emscripten=3.1.58
  - clang=19
  - clangxx=19
  - clang-tools=19
  - compiler-rt=19
  - eigen=5
  - libboost-headers=1.88
  - magic_enum=0.9
  - catch2=3
  - ccache=4
  - libdeflate=1
  - xz=5
  - actionlint=1
  - cmake=4
  - ninja=1
  - nodejs=22
