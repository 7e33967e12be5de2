#include "ui/hanafuda/panels/lesson_strip.h"

#include "ui/look/widgets.h"
#include "ui/look/zoom.h"

#include <QBoxLayout>

namespace modori::ui {

LessonStrip::LessonStrip(QWidget* table) : QFrame(table), text_(makeLabel({}, type::body - 1)) {
    setObjectName("notice");
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::ArrowCursor);
    text_->setWordWrap(true);
    QPushButton* end = makeButton(tr("End Guide"));
    connect(end, &QPushButton::clicked, this, &LessonStrip::ended);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(spacing::medium, 0, spacing::small, 0);
    row->addWidget(text_, 1);
    row->addWidget(end);
}

void LessonStrip::setText(const QString& text) {
    text_->setText(text);
}

void LessonStrip::fitTo(int width) {
    ensurePolished();
    const bool wide = width > zoomed(900);
    text_->setFont(textFont(zoomed(wide ? type::body + 1 : type::body - 1)));
    setGeometry(0, 0, width, zoomed(wide ? 50 : 56));
}

} // namespace modori::ui
