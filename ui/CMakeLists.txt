# Reading and writing files needs only Qt Core, and modori-cli shares it.
add_library(modori_files STATIC)
modori_add_folders(modori_files files)
target_link_libraries(modori_files PUBLIC modori_core Qt6::Core)

add_library(modori_ui STATIC registry.cpp registry.h)
modori_list_folders(folders ${CMAKE_CURRENT_SOURCE_DIR})
list(REMOVE_ITEM folders files)
modori_add_folders(modori_ui ${folders})
set_target_properties(modori_ui PROPERTIES AUTOMOC ON)
target_link_libraries(modori_ui PUBLIC modori_files Qt6::Widgets Qt6::Svg Qt6::Network)
find_package(GIF 5.1 REQUIRED)
target_link_libraries(modori_ui PRIVATE GIF::GIF)

# Without these, the keyboard's layout is learned key by key, and dark mode is followed only as far as Qt tells of it.
if(UNIX AND NOT APPLE)
    find_package(PkgConfig REQUIRED)
    pkg_check_modules(keymaps IMPORTED_TARGET xkbcommon-x11 wayland-client)
    if(keymaps_FOUND)
        target_link_libraries(modori_ui PRIVATE PkgConfig::keymaps)
        target_compile_definitions(modori_ui PRIVATE MODORI_XKB)
    endif()
    find_package(Qt6 QUIET COMPONENTS DBus)
    target_link_libraries(modori_ui PRIVATE $<TARGET_NAME_IF_EXISTS:Qt6::DBus>)
endif()

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE embedded CONFIGURE_DEPENDS ${resources}/*.svg ${resources}/*.qss)
qt_add_resources(modori_ui modori PREFIX / BASE ${resources} FILES ${embedded})
qt_add_translation(translations ${resources}/translations/modori_ja.ts OPTIONS -silent)
qt_add_resources(modori_ui translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${translations})

# Where modori-sound is installed, seen from modori.
file(RELATIVE_PATH helpers ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/modori)
target_compile_definitions(modori_ui PRIVATE MODORI_HELPERS="${helpers}")
