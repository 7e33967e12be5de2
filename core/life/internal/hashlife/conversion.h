#pragma once

#include "core/life/internal/hashlife/node_store.h"

namespace modori::life::hashlife {

/// The root of the pattern, as a node of the store. Nothing when the store filled up first.
std::optional<NodeId> copyIn(const Pattern& pattern, NodeStore& store);

Pattern copyOut(const NodeStore& store, NodeId root, int level);

} // namespace modori::life::hashlife
