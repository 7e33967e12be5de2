# Reading and writing files needs only Qt Core, and modori-cli shares it.
add_library(modori_files STATIC)
modori_add_folders(modori_files files)
target_link_libraries(modori_files PUBLIC modori_core Qt6::Core)
