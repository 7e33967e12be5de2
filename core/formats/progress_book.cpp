#include "core/formats/progress_book.h"

#include "core/formats/internal/saved_lines.h"
#include "core/timeline/text.h"

#include <cmath>

namespace modori {
namespace {

constexpr std::string_view progressFormat = "modori-progress";
constexpr std::array<std::string_view, 5> ticketKinds{"loose", "lesson", "rated", "daily", "own"};
constexpr int pointsPerLevel = 200;

Day dayIn(const SavedLine& line, const char* key) {
    using namespace std::chrono;
    const auto number = static_cast<unsigned>(std::min<std::uint64_t>(line.count(key), 9999'99'99));
    const year_month_day date{year(static_cast<int>(number / 10000)), month(number / 100 % 100), day(number % 100)};
    line.require(date.ok(), key);
    return date;
}

int smallCountIn(const SavedLine& line, const char* key, std::uint64_t most) {
    line.require(line.count(key) <= most, key);
    return static_cast<int>(line.count(key));
}

PuzzleTicket ticketIn(const SavedLine& line) {
    return {static_cast<PuzzleTicket::Kind>(line.oneOf("puzzle", ticketKinds)), line.string("game"),
            smallCountIn(line, "level", PuzzleTerms::hardest), line.decimal("number")};
}

ProgressBook::Entry entryIn(const SavedLine& line) {
    constexpr std::uint64_t mostTries = 1'000'000;
    const Day day = dayIn(line, "day");
    if (line.has("daily")) {
        const auto figure = text::toNumber<std::int64_t>(line.string("figure"));
        line.require(figure.has_value(), "figure");
        return DailyTick{dayIn(line, "daily"), line.string("game"), figure.value_or(0),
                         line.field("helped", Json::value_t::boolean).get<bool>(), day};
    }
    if (line.has("keepsake")) {
        return Keepsake{line.string("game"),  line.string("keepsake"),
                        line.decimal("seed"), smallCountIn(line, "occasion", mostTries),
                        line.string("file"),  line.count("step"),
                        line.decimal("line"), day};
    }
    if (line.has("terms")) {
        return OwnPuzzle{ticketIn(line), line.string("code"), line.nested("terms").puzzleTerms(), day};
    }
    return PuzzleEffort{
        ticketIn(line), smallCountIn(line, "tries", mostTries), smallCountIn(line, "hints", mostTries),
        line.has("stars") ? std::optional(smallCountIn(line, "stars", PuzzleEffort::mostStars)) : std::nullopt, day};
}

Json progressLineOf(const PuzzleTicket& ticket, Day day) {
    return {{"day", numberOf(day)},
            {"puzzle", ticketKinds[static_cast<std::size_t>(ticket.kind)]},
            {"game", ticket.game},
            {"level", ticket.level},
            {"number", std::to_string(ticket.number)}};
}

Json progressLineOf(const PuzzleEffort& effort) {
    Json line = progressLineOf(effort.ticket, effort.day);
    line.update({{"tries", effort.tries}, {"hints", effort.hints}});
    if (effort.stars) {
        line["stars"] = *effort.stars;
    }
    return line;
}

Json progressLineOf(const OwnPuzzle& puzzle) {
    Json line = progressLineOf(puzzle.ticket, puzzle.day);
    line.update({{"terms", jsonOf(puzzle.terms)}, {"code", puzzle.code}});
    return line;
}

Json progressLineOf(const DailyTick& tick) {
    return {{"day", numberOf(tick.day)},
            {"daily", numberOf(tick.of)},
            {"game", tick.game},
            {"figure", std::to_string(tick.figure)},
            {"helped", tick.helped}};
}

Json progressLineOf(const Keepsake& keepsake) {
    return {{"day", numberOf(keepsake.day)}, {"keepsake", keepsake.id},
            {"game", keepsake.game},         {"seed", std::to_string(keepsake.seed)},
            {"occasion", keepsake.occasion}, {"file", keepsake.file},
            {"step", keepsake.step},         {"line", std::to_string(keepsake.line)}};
}

bool isProgressHeader(const std::optional<SavedLine>& line) {
    return line && line->holds("format", progressFormat) && line->has("version");
}

} // namespace

std::uint64_t numberOf(Day day) {
    const std::chrono::year_month_day date(day);
    return (static_cast<int>(date.year()) * 10000U) + (static_cast<unsigned>(date.month()) * 100) +
           static_cast<unsigned>(date.day());
}

std::uint64_t fingerprintOf(const History& history, Place place) {
    std::uint64_t print = 0;
    for (NodeId node = place.node; node != rootNode; node = history.node(node).parent) {
        for (const char letter : history.move(node)) {
            print = Random(print, static_cast<unsigned char>(letter)).next();
        }
    }
    return print;
}

int PuzzleRating::level() const {
    return std::clamp(1 + ((points - PuzzleRating().points + (pointsPerLevel / 2)) / pointsPerLevel), 1,
                      PuzzleTerms::hardest);
}

// Elo's rule, with the puzzle as the opponent. Two stars at one's own level leave the rating about where it is.
PuzzleRating PuzzleRating::after(int puzzleLevel, int stars) const {
    constexpr double mostChange = 100;
    const int itsPoints = PuzzleRating().points + (pointsPerLevel * (puzzleLevel - 1)) - (pointsPerLevel / 2);
    const double expected = 1 / (1 + std::pow(10, (itsPoints - points) / 400.0));
    const double outcome = std::array{0.0, 0.5, 0.75, 1.0}[static_cast<std::size_t>(stars)];
    return {points + static_cast<int>(std::lround(mostChange * (outcome - expected))), stars > 0 ? streak + 1 : 0,
            solved + (stars > 0 ? 1 : 0)};
}

ProgressBook::ProgressBook(std::string_view bytes) {
    for (SavedLines lines(bytes); !lines.atEnd();) {
        const UnreadLine line = lines.take();
        bool isNewer = false;
        try {
            if (const SavedLine read = line.read(); isProgressHeader(read)) {
                isNewer = read.count("version") > version;
            } else {
                enter(entryIn(read));
            }
        } catch (const Error&) {
            ++damagedLines_;
        }
        if (isNewer) {
            throw Error(Message("Your progress is from a newer Modori. It is left as it is."));
        }
    }
}

std::string ProgressBook::extended(std::string file, const std::vector<Entry>& entries) {
    if (!file.empty() && !file.ends_with('\n')) {
        file += '\n';
    }
    if (const std::string header = asLine({{"format", progressFormat}, {"version", version}});
        !file.starts_with(header)) {
        file.insert(0, header);
    }
    for (const Entry& entry : entries) {
        file += asLine(std::visit([](const auto& kind) { return progressLineOf(kind); }, entry));
    }
    return file;
}

void ProgressBook::enter(const Entry& entry) {
    std::visit([this](const auto& kind) { enterOne(kind); }, entry);
}

// Two windows may both finish one puzzle, and then the first counts.
void ProgressBook::enterOne(const PuzzleEffort& effort) {
    const PuzzleTicket& ticket = effort.ticket;
    if (effortAt(ticket).stars && ticket.kind != PuzzleTicket::Kind::Own) {
        return;
    }
    efforts_[ticket] = effort;
    if (ticket.kind == PuzzleTicket::Kind::Rated && effort.stars) {
        ratings_[ticket.game] = ratingIn(ticket.game).after(ticket.level, *effort.stars);
    }
    if (ticket.kind == PuzzleTicket::Kind::Daily && effort.stars > 0) {
        ++days_[ticket.number].ticks;
        days_[ticket.number].keptOnTheDay |= ticket.number == numberOf(effort.day);
    }
}

void ProgressBook::enterOne(const DailyTick& tick) {
    DayTally& tally = days_[numberOf(tick.of)];
    tally.ticks += ticks_.insert_or_assign({tick.of, tick.game}, tick).second ? 1 : 0;
    tally.keptOnTheDay |= tick.of == tick.day;
}

void ProgressBook::enterOne(const OwnPuzzle& puzzle) {
    if (std::ranges::find(own_, puzzle.ticket, &OwnPuzzle::ticket) == own_.end()) {
        own_.push_back(puzzle);
    }
}

void ProgressBook::enterOne(const Keepsake& keepsake) {
    if (occasions_.emplace(keepsake.game, keepsake.id, keepsake.seed, keepsake.occasion).second) {
        keepsakes_.push_back(keepsake);
    }
}

bool ProgressBook::has(const Keepsake& keepsake) const {
    return occasions_.contains({keepsake.game, keepsake.id, keepsake.seed, keepsake.occasion});
}

std::vector<Keepsake> ProgressBook::keepsakes(std::string_view game, std::string_view id) const {
    std::vector<Keepsake> found;
    std::ranges::copy_if(keepsakes_, std::back_inserter(found),
                         [&](const Keepsake& one) { return one.game == game && one.id == id; });
    return found;
}

PuzzleEffort ProgressBook::effortAt(const PuzzleTicket& ticket) const {
    const auto found = efforts_.find(ticket);
    return found != efforts_.end() ? found->second : PuzzleEffort{ticket};
}

PuzzleRating ProgressBook::ratingIn(const std::string& game) const {
    const auto found = ratings_.find(game);
    return found != ratings_.end() ? found->second : PuzzleRating{};
}

PuzzleTicket ProgressBook::firstUnfinished(PuzzleTicket::Kind kind, const std::string& game, int level) const {
    PuzzleTicket ticket{kind, game, level};
    while (effortAt(ticket).stars) {
        ++ticket.number;
    }
    return ticket;
}

std::optional<Day> ProgressBook::dueDayOf(const OwnPuzzle& puzzle) const {
    constexpr std::chrono::days untilAskedAgain(3);
    const PuzzleEffort effort = effortAt(puzzle.ticket);
    if (!effort.stars) {
        return puzzle.day + std::chrono::days(1);
    }
    return effort.stars < PuzzleEffort::mostStars ? std::optional(effort.day + untilAskedAgain) : std::nullopt;
}

std::optional<DailyTick> ProgressBook::tickOf(Day day, const std::string& game) const {
    const auto found = ticks_.find({day, game});
    return found != ticks_.end() ? std::optional(found->second) : std::nullopt;
}

int ProgressBook::ticksOf(Day day) const {
    const auto found = days_.find(numberOf(day));
    return found != days_.end() ? found->second.ticks : 0;
}

int ProgressBook::dailyStreak(Day today) const {
    const auto wasKept = [this](Day day) {
        const auto found = days_.find(numberOf(day));
        return found != days_.end() && found->second.keptOnTheDay;
    };
    int streak = wasKept(today) ? 1 : 0;
    for (Day day = today - std::chrono::days(1); wasKept(day); day -= std::chrono::days(1)) {
        ++streak;
    }
    return streak;
}

} // namespace modori
