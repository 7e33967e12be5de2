find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

set(CMAKE_AUTOMOC ON)

# Each NAME_test.cpp below the folders becomes one CTest test, run by the one executable.
function(modori_add_tests target)
    modori_add_folders(${target} ${ARGN})
    target_compile_definitions(${target} PRIVATE MODORI_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
    target_link_libraries(${target} PRIVATE modori_test_support)
    foreach(folder IN LISTS ARGN)
        file(GLOB_RECURSE files CONFIGURE_DEPENDS ${folder}/*_test.cpp)
        foreach(file IN LISTS files)
            cmake_path(GET file STEM name)
            add_test(NAME ${name} COMMAND ${target} ${name})
            set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "SKIP   : [^\n]*initTestCase")
        endforeach()
    endforeach()
endfunction()

add_library(modori_test_support STATIC)
modori_add_folders(modori_test_support support)
target_link_libraries(modori_test_support PUBLIC modori_core Qt6::Test rapidcheck)

add_executable(core_tests core/main.cpp)
modori_list_folders(folders ${CMAKE_CURRENT_SOURCE_DIR}/core)
modori_add_tests(core_tests ${folders})

if(MODORI_PROGRAMS)
    add_executable(cli_tests core/main.cpp)
    modori_add_tests(cli_tests cli)
    target_compile_definitions(cli_tests PRIVATE MODORI_CLI="$<TARGET_FILE:modori-cli>")
    add_dependencies(cli_tests modori-cli)

    add_executable(ui_tests ui/main.cpp)
    modori_list_folders(folders ${CMAKE_CURRENT_SOURCE_DIR}/ui)
    modori_add_tests(ui_tests ${folders} acceptance)
    target_link_libraries(ui_tests PRIVATE modori_ui)
endif()
