# A program outside the project that uses the installed rules library.
cmake_minimum_required(VERSION 3.25)
project(Outside LANGUAGES CXX)

find_package(Modori 0.1 REQUIRED)
add_executable(outside main.cpp)
target_link_libraries(outside PRIVATE Modori::core)

# No installed header may need one that is not installed.
get_target_property(headers_folder Modori::core INTERFACE_INCLUDE_DIRECTORIES)
file(GLOB_RECURSE headers RELATIVE ${headers_folder} ${headers_folder}/*.h)
list(TRANSFORM headers REPLACE "(.+)" "#include <\\1>\n")
file(WRITE ${PROJECT_BINARY_DIR}/headers.cpp ${headers})
target_sources(outside PRIVATE ${PROJECT_BINARY_DIR}/headers.cpp)
