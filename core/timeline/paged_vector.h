#pragma once

#include <memory>
#include <vector>

namespace modori {

/// A vector whose copies share every page that neither has changed, so that a long history can be handed to a worker
/// for the cost of a few pointers. Each copy may be used on a thread of its own.
template <class Item>
class PagedVector {
public:
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] const Item& operator[](std::size_t index) const {
        return (*pages_[index / pageSize])[index % pageSize];
    }

    Item& edit(std::size_t index) { return own(index / pageSize)[index % pageSize]; }

    void append(const Item& item) {
        if (size_ % pageSize == 0) {
            pages_.push_back(std::make_shared<Page>());
        }
        own(size_++ / pageSize).push_back(item);
    }

private:
    static constexpr std::size_t pageSize = 1024;
    using Page = std::vector<Item>;

    Page& own(std::size_t page) {
        // use_count() alone orders nothing. Taking a reference does: after it, a copy that is gone has done its
        // reading.
        if (const std::shared_ptr<Page> probe = pages_[page]; probe.use_count() > 2) {
            pages_[page] = std::make_shared<Page>(*probe);
        }
        return *pages_[page];
    }

    std::vector<std::shared_ptr<Page>> pages_;
    std::size_t size_ = 0;
};

} // namespace modori
