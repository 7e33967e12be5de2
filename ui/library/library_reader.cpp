#include "ui/library/library_reader.h"

#include "core/timeline/lines.h"
#include "ui/coach/coach_words.h"
#include "ui/files/game_file.h"
#include "ui/look/widgets.h"

#include <QFile>

namespace modori::ui {
namespace {

constexpr qint64 longestSkimmedLine = 1 << 16;

QByteArray firstLineOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readLine(longestSkimmedLine) : QByteArray();
}

bool isSimulation(const Setup& setup) {
    const Rules* const rules = findGame(setup.game);
    return rules != nullptr && rules->simulation() != nullptr;
}

} // namespace

QString LibraryFacts::result() const {
    if (!trouble.isEmpty()) {
        return isNewer ? tr("From a newer Modori") : tr("Damaged");
    }
    if (generations) {
        return tr("Generations: %L1").arg(qulonglong{*generations});
    }
    if (!summary || !summary->standing || !category) {
        return {};
    }
    const QString verdict = CoachWords::verdictOf(*summary->standing, *category);
    return (helped ? tr("%1, with help").arg(verdict) : verdict) + '\n' +
           CoachWords::scoreOf(*summary->standing, *category);
}

LibraryFacts LibraryReader::factsOf(const SavedGame& game) {
    const Setup& setup = game.setup;
    LibraryFacts facts{.title = QString::fromStdString(game.annotations.title),
                       .seed = setup.seed,
                       .summary = game.summary,
                       .helped = !game.aids.empty()};
    for (const auto& [place, note] : game.annotations.bookmarks) {
        facts.notes << QString::fromStdString(note);
    }
    for (const auto& [node, name] : game.annotations.lineNames) {
        facts.notes << QString::fromStdString(name);
    }
    if (isSimulation(setup)) {
        facts.generations = timeRunTo(game.history, game.history.placeAt(game.history.length()));
        return facts;
    }
    const std::pair key(setup.game, setup.options);
    if (!categories_.contains(key)) {
        categories_.emplace(key, startGame(setup).category());
    }
    facts.category = categories_.at(key);
    return facts;
}

LibraryFacts LibraryReader::skim(const QString& path) {
    try {
        const QByteArray firstLine = firstLineOf(path);
        if (const SavedGame header = decodeHeader(files::viewOf(firstLine)); header.summary) {
            // The summary's steps count a simulation's edits too.
            return factsOf(firstLine.contains(R"("annotations":)") || isSimulation(header.setup)
                               ? files::readAs(path, largestSavedGame, decode)
                               : header);
        }
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): reading all of it says what is wrong, if anything is.
    }
    std::stop_source noPicture;
    noPicture.request_stop();
    return readWhole(path, noPicture.get_token()).facts;
}

LibraryReader::Whole LibraryReader::readWhole(const QString& path, const std::stop_token& stop) {
    Whole whole;
    try {
        const Session session = files::loadGame(path);
        whole.facts = factsOf(session.snapshot());
        whole.game = session.rules().id();
        const bool mayStop = session.rules().simulation() != nullptr;
        try {
            const Checkpoint reached = session.replayToCursor().run(mayStop ? stop : std::stop_token()).back();
            whole.view = reached.moment.position->view(session.protagonist());
            whole.step = reached.place.step;
        } catch (const std::exception&) { // A game that outgrows the memory has no picture, but is not damaged.
            whole.view.reset();
        }
    } catch (const Error& error) {
        whole.facts = {.trouble = translated(error.message()),
                       .isNewer = isFromNewerVersion(files::viewOf(firstLineOf(path)))};
    }
    return whole;
}

} // namespace modori::ui
