#pragma once

#include <cstddef>
#include <memory>

namespace modori {

inline constexpr std::size_t hugePageBytes = std::size_t{2} << 20U;

struct PageDeleter {
    std::size_t bytes = 0;
    void operator()(void* pages) const noexcept;
};

/// Zeroed memory straight from the system, which costs nothing until it is touched and is given back when freed.
template <class Element>
using Pages = std::unique_ptr<Element[], PageDeleter>;

/// Huge pages spare a table that is read at random most of its page faults and TLB misses.
enum class PageSize : bool { Ordinary, Huge };

/// Throws std::bad_alloc.
void* mapPages(std::size_t bytes, PageSize size);

template <class Element>
Pages<Element> allocatePages(std::size_t count, PageSize size) {
    const std::size_t bytes = count * sizeof(Element);
    return Pages<Element>(static_cast<Element*>(mapPages(bytes, size)), PageDeleter{bytes});
}

} // namespace modori
