add_library(modori_command_line STATIC command_line.cpp command_line.h)
target_compile_definitions(modori_command_line PUBLIC MODORI_VERSION="${PROJECT_VERSION}")
target_link_libraries(modori_command_line PUBLIC modori_files)

add_executable(modori-cli)
modori_add_folders(modori-cli cli)
target_link_libraries(modori-cli PRIVATE modori_command_line)

add_executable(modori WIN32)
modori_add_folders(modori window)
target_link_libraries(modori PRIVATE modori_command_line modori_ui)

install(TARGETS modori modori-cli)
