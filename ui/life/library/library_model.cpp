#include "ui/life/library/library_model.h"

#include "core/life/library/every_entry.h"
#include "ui/life/library/thumbnail.h"
#include "ui/life/scene/captions.h"
#include "ui/look/widgets.h"

namespace modori::ui {
namespace {

const life::library::Entry& libraryEntryAt(const QModelIndex& index) {
    return life::library::everyEntry()[static_cast<std::size_t>(index.row())];
}

} // namespace

int LifeLibraryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(life::library::everyEntry().size());
}

QVariant LifeLibraryModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const life::library::Entry& entry = libraryEntryAt(index);
    switch (role) {
    case Qt::DisplayRole: return translated(entry.name);
    case Qt::DecorationRole: return thumbnailAt(index);
    case KindRole:
        return entry.rule == life::library::conwaysRule
                   ? translated(kindOf(entry.claim))
                   : tr("%1 in %2").arg(translated(kindOf(entry.claim)), lifeRuleName(entry.rule));
    case ClaimRole: return translated(describe(entry.claim));
    case DescriptionRole:
    case Qt::AccessibleDescriptionRole: return translated(entry.description);
    case CreditRole: return creditOf(entry);
    case SearchRole: {
        QStringList parts{index.data().toString()};
        for (const Role part : {KindRole, ClaimRole, DescriptionRole, CreditRole}) {
            parts << index.data(part).toString();
        }
        return parts.join('\n');
    }
    default: return {};
    }
}

life::PatternFile LifeLibraryModel::patternAt(const QModelIndex& index) {
    life::PatternFile file = fileOf(libraryEntryAt(index));
    file.name = index.data().toString().toStdString();
    return file;
}

QString LifeLibraryModel::creditOf(const life::library::Entry& entry) {
    if (!entry.discovery) {
        return {};
    }
    const QString who = QString::fromUtf8(entry.discovery->by);
    return entry.discovery->year ? tr("Found by %1, %2").arg(who).arg(*entry.discovery->year)
                                 : tr("Found by %1").arg(who);
}

QPixmap LifeLibraryModel::thumbnailAt(const QModelIndex& index) {
    return lifeThumbnail(QString::number(index.row()), thumbnailSize, [&index] { return patternAt(index).cells; });
}

} // namespace modori::ui
