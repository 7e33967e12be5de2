#include "core/timeline/internal/pages.h"

#include <cstdint>
#include <cstring>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace modori {

#ifdef __linux__

void* mapPages(std::size_t bytes, PageSize size) {
    // A huge page must begin at a multiple of its size, so map more than is needed and cut off both ends.
    const std::size_t slack = size == PageSize::Huge && bytes % hugePageBytes == 0 ? hugePageBytes : 0;
    void* mapped = mmap(nullptr, bytes + slack, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapped == MAP_FAILED) {
        throw std::bad_alloc();
    }
    if (slack == 0) {
        return mapped;
    }
    const std::size_t before = (slack - reinterpret_cast<std::uintptr_t>(mapped) % slack) % slack;
    std::byte* pages = static_cast<std::byte*>(mapped) + before;
    if (before != 0) {
        munmap(mapped, before);
    }
    munmap(pages + bytes, slack - before);
    madvise(pages, bytes, MADV_HUGEPAGE);
    return pages;
}

void PageDeleter::operator()(void* pages) const noexcept {
    munmap(pages, bytes);
}

#else

constexpr std::align_val_t cacheLine{64};

void* mapPages(std::size_t bytes, PageSize /*size*/) {
    return std::memset(operator new(bytes, cacheLine), 0, bytes);
}

void PageDeleter::operator()(void* pages) const noexcept {
    operator delete(pages, cacheLine);
}

#endif

} // namespace modori
