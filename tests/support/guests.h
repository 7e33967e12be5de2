#pragma once

#include "core/formats/protocol.h"

namespace modori::test {

template <class Kind>
Kind overTheWire(const Kind& note) {
    return std::get<Kind>(protocol::decode(protocol::encode(note)).value());
}

/// The guest's copy of the whole line so far. Throws Error if the guest refuses it.
inline Session guestOf(const Session& host) {
    Session guest = protocol::join(host.rules(), overTheWire(protocol::welcomeTo(host)));
    if (const auto refusal = protocol::follow(guest, overTheWire(protocol::lineOf(host, 0)))) {
        throw Error(*refusal);
    }
    std::ignore = guest.seek(guest.steps());
    return guest;
}

} // namespace modori::test
