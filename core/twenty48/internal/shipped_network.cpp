#include "core/twenty48/internal/network.h"

// The assembler copies the file in. As an array in a source file it would take minutes to compile.
#ifdef __APPLE__
#define MODORI_READ_ONLY ".const_data"
#else
#define MODORI_READ_ONLY ".section .rodata"
#endif

asm(MODORI_READ_ONLY "\n"
                     "modori_network_begin:\n"
                     ".incbin \"" MODORI_NETWORK_FILE "\"\n"
                     "modori_network_end:\n"
                     ".text\n");

[[gnu::visibility("hidden")]] extern const char networkBegin[] asm("modori_network_begin");
[[gnu::visibility("hidden")]] extern const char networkEnd[] asm("modori_network_end");

std::string_view modori::twenty48::shippedNetworkBytes() {
    return {networkBegin, networkEnd};
}
