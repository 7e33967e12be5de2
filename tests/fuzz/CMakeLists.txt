add_library(modori_fuzz_targets STATIC targets/targets.cpp targets/targets.h)
target_link_libraries(modori_fuzz_targets PUBLIC modori_core)

# Without libFuzzer its entry point is only compiled, so that it keeps compiling.
if(MODORI_FUZZ)
    add_executable(fuzzer fuzzer.cpp)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
else()
    add_library(fuzzer OBJECT fuzzer.cpp)
endif()
target_link_libraries(fuzzer PRIVATE modori_fuzz_targets)
