# find_package(Modori) gives the target Modori::core: the rules library, without Qt.
include(CMakeFindDependencyMacro)
find_dependency(nlohmann_json 3.11)
find_dependency(Threads)
find_dependency(ZLIB)
find_dependency(hwy)
find_dependency(PkgConfig)
pkg_check_modules(gmpxx REQUIRED QUIET IMPORTED_TARGET gmpxx)
include(${CMAKE_CURRENT_LIST_DIR}/ModoriTargets.cmake)
