#include "tests/ui/support/shown_bill.h"

#include "ui/hanafuda/panels/bill.h"

#include <QLabel>
#include <QTest>

namespace modori::test {

ShownColumn shownColumn(TestWindow& ui, const QString& name) {
    ShownColumn column;
    for (const ui::BillView* bill : ui.window().findChildren<ui::BillView*>()) {
        for (const QLabel* figure : bill->findChildren<QLabel*>()) {
            if (!bill->isVisible() || !figure->accessibleDescription().startsWith(name + ": ")) {
                continue;
            }
            const int amount = figure->text().replace(u'−', u'-').remove(u'×').toInt();
            if (figure->accessibleDescription() == name + ": Match") {
                column.balance = amount;
            } else if (figure->property("role") == "gold") {
                column.sum = amount;
            } else {
                column.added =
                    figure->text().startsWith(u'×') ? column.added.value() * amount : column.added.value_or(0) + amount;
            }
        }
    }
    return column;
}

void playCardsUntil(TestWindow& ui, Random& random, const std::function<bool()>& stops) {
    do {
        const std::vector<std::string> legal = ui.session().legalMoves();
        if (!ui.session().computerToMove()) {
            ui.controller().play(QString::fromStdString(legal.at(random.below(legal.size()))));
        } else if (!QTest::qWaitFor([&ui, step = ui.session().step()] { return ui.session().step() > step; }, 60'000)) {
            throw std::runtime_error("the computer did not move");
        }
    } while (ui.session().prompt() && !stops());
}

} // namespace modori::test
