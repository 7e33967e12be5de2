#include "ui/life/library/stamp_bar.h"

#include "ui/life/library/stamps.h"
#include "ui/look/widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QFileInfo>
#include <QKeyEvent>
#include <QLineEdit>

namespace modori::ui {

LifeStampBar::LifeStampBar() : name_(new QLineEdit) {
    auto* add = new QAction(themedIcon("new"), tr("Keep as a Stamp"), this);
    auto* remove = new QAction(themedIcon("bin"), tr("Delete the Stamp"), this);
    delete_ = makeToolButton(remove);
    name_->setAccessibleName(tr("Name of the stamp"));
    name_->setMaxLength(60);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(name_, 1);
    row->addWidget(delete_);
    row->addWidget(makeToolButton(add));

    connect(add, &QAction::triggered, this, &LifeStampBar::stampRequested);
    connect(remove, &QAction::triggered, this, [this] {
        attempt([this] {
            life_stamps::remove(path_);
            return QString();
        });
    });
    connect(name_, &QLineEdit::editingFinished, this, [this] {
        if (name_->isModified()) {
            name_->setModified(false);
            attempt([this] { return life_stamps::rename(path_, name_->text().simplified()); });
        }
    });
    connect(name_, &QLineEdit::returnPressed, this, &LifeStampBar::left);
    name_->setEnabled(false);
    delete_->setEnabled(false);
}

void LifeStampBar::showStamp(const QString& path) {
    if (path != std::exchange(path_, path)) {
        name_->setText(QFileInfo(path).completeBaseName());
        name_->setEnabled(!path.isEmpty());
        delete_->setEnabled(!path.isEmpty());
    }
}

void LifeStampBar::offerName() {
    name_->setFocus();
    name_->selectAll();
}

void LifeStampBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        name_->setText(QFileInfo(path_).completeBaseName());
        emit left();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void LifeStampBar::attempt(const std::function<QString()>& change) {
    try {
        emit changed(change());
    } catch (const Error& error) {
        name_->setText(QFileInfo(path_).completeBaseName());
        emit failed(translated(error.message()));
    }
}

} // namespace modori::ui
