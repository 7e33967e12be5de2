#include "ui/hanafuda/panels/lesson_strip.h"

#include "ui/look/widgets.h"
#include "ui/look/zoom.h"
#include "ui/preferences/settings.h"

#include <QBoxLayout>

namespace modori::ui {

namespace {

constexpr int wideStrip = 900;

} // namespace

LessonStrip::LessonStrip(std::string_view game, QWidget* table)
    : QFrame(table), key_(QString::fromUtf8(game) + "/guided"), text_(makeLabel({}, type::body - 1)) {
    setObjectName("notice");
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    text_->setWordWrap(true);
    QPushButton* end = makeButton(tr("End Guide"));
    connect(end, &QPushButton::clicked, this, [this] { setWanted(false); });
    connect(&settings(), &Settings::changed, this, [this](const QString& key) {
        if (key == key_) {
            emit wantedChanged();
        }
    });
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(spacing::medium, 0, spacing::small, 0);
    row->addWidget(text_, 1);
    row->addWidget(end);
}

bool LessonStrip::isWanted() const {
    return settings().value(key_, true).toBool();
}

void LessonStrip::setWanted(bool wanted) const {
    settings().setValue(key_, wanted);
}

void LessonStrip::teach(Lesson lesson) {
    lesson_ = std::move(lesson);
    if (text_->text() != lesson_.text) {
        text_->setText(lesson_.text);
        fitText();
    }
}

void LessonStrip::fitTo(int width) {
    ensurePolished();
    setGeometry(0, 0, width, zoomed(width > zoomed(wideStrip) ? 50 : 56));
    fitText();
}

// A taller strip would move every card, so a long lesson is set smaller.
void LessonStrip::fitText() {
    const int usual = width() > zoomed(wideStrip) ? type::body + 1 : type::body - 1;
    for (int size = usual; size >= type::body - 3; --size) {
        text_->setFont(textFont(zoomed(size)));
        if (layout()->heightForWidth(width()) <= height()) {
            return;
        }
    }
}

} // namespace modori::ui
