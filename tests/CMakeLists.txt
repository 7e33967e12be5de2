find_package(Qt6 6.4 REQUIRED COMPONENTS Test DBus)
find_package(rapidcheck REQUIRED)

set(CMAKE_AUTOMOC ON)

# Each NAME_test.cpp below the folders becomes one CTest test, run by the one executable.
function(modori_add_tests target)
    modori_add_folders(${target} ${ARGN})
    target_compile_definitions(${target} PRIVATE MODORI_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
    target_link_libraries(${target} PRIVATE modori_test_support)
    # The time goes to the code under test, and optimising the tests themselves would double their build.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang,AppleClang>:-O0>)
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
target_link_libraries(core_tests PRIVATE modori_fuzz_targets)

if(MODORI_PROGRAMS)
    foreach(study koikoi_study coach_study)
        add_executable(${study})
        modori_add_folders(${study} tools/${study})
        target_link_libraries(${study} PRIVATE modori_core)
    endforeach()

    add_executable(cli_tests core/main.cpp)
    modori_add_tests(cli_tests cli)
    target_compile_definitions(cli_tests PRIVATE MODORI_CLI="$<TARGET_FILE:modori-cli>")
    add_dependencies(cli_tests modori-cli)

    find_package(PkgConfig REQUIRED)
    pkg_check_modules(atspi REQUIRED IMPORTED_TARGET atspi-2 gobject-2.0)
    add_executable(ui_tests ui/main.cpp)
    modori_list_folders(folders ${CMAKE_CURRENT_SOURCE_DIR}/ui)
    modori_add_tests(ui_tests ${folders} acceptance challenges everyone exploring network rugged table)
    target_link_libraries(ui_tests PRIVATE modori_ui modori_synthesiser PkgConfig::atspi Qt6::DBus)

    # These need a real pointer and keyboard, so they get an X server and a bus of their own, or are skipped.
    find_program(XVFB_RUN xvfb-run)
    find_program(XDOTOOL xdotool)
    find_program(DBUS_RUN_SESSION dbus-run-session)
    modori_add_folders(ui_tests end_to_end)
    target_compile_definitions(ui_tests PRIVATE MODORI_WINDOW="$<TARGET_FILE:modori>")
    add_dependencies(ui_tests modori)
    if(XVFB_RUN AND XDOTOOL AND DBUS_RUN_SESSION)
        set(on_display ${CMAKE_COMMAND} -E env MODORI_TEST_PLATFORM=xcb ${XVFB_RUN} -a -s "-screen 0 1280x800x24"
                       ${DBUS_RUN_SESSION} --)
    endif()
    foreach(name real_input_test assistive_test real_layout_test dark_mode_test)
        add_test(NAME ${name} COMMAND ${on_display} $<TARGET_FILE:ui_tests> ${name})
        set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "SKIP   : [^\n]*initTestCase")
    endforeach()

    find_program(DPKG_DEB dpkg-deb)
    if(DPKG_DEB AND CMAKE_BUILD_TYPE STREQUAL "Release")
        add_test(NAME install_test COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/check ${PROJECT_BINARY_DIR})
        add_test(NAME packages_test COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/install/packages)
    endif()

    # Built with the tests so that they keep compiling, but run by hand: speed is never asserted in a test.
    find_package(benchmark REQUIRED)
    add_executable(modori_bench)
    modori_add_folders(modori_bench bench)
    target_link_libraries(modori_bench PRIVATE modori_ui benchmark::benchmark)

    add_executable(contact_sheet tools/contact_sheet.cpp)
    target_link_libraries(contact_sheet PRIVATE modori_ui)
endif()
