#include "tests/end_to_end/xdotool.h"
#include "tests/support/suite.h"
#include "tests/ui/support/koikoi_table.h"
#include "tests/ui/support/real_program.h"

#include <atspi/atspi.h>

namespace modori::ui {

/// The real program, seen from outside through AT-SPI as a screen reader sees it.
class AssistiveTest : public QObject {
    Q_OBJECT

    template <class Object>
    using Held = std::unique_ptr<Object, decltype(&g_object_unref)>;
    using Node = Held<AtspiAccessible>;

    static QString taken(gchar* text) {
        const std::unique_ptr<gchar, decltype(&g_free)> owner(text, g_free);
        return QString::fromUtf8(text);
    }

    /// Follows names down from the desktop, with any number of levels between one and the next.
    static Node search(const QStringList& names, Node from = {atspi_get_desktop(0), g_object_unref}) {
        if (from == nullptr || names.isEmpty()) {
            return from;
        }
        atspi_accessible_clear_cache(from.get());
        for (int index = 0; index < atspi_accessible_get_child_count(from.get(), nullptr); ++index) {
            Node child(atspi_accessible_get_child_at_index(from.get(), index, nullptr), g_object_unref);
            const bool named = child && taken(atspi_accessible_get_name(child.get(), nullptr)) == names.first();
            if (Node found = search(names.mid(named ? 1 : 0), std::move(child))) {
                return found;
            }
        }
        return {nullptr, g_object_unref};
    }

    /// Waits for it. Throws if it does not come.
    static Node find(const QStringList& names) {
        Node found(nullptr, g_object_unref);
        if (!QTest::qWaitFor([&] { return (found = search(names)) != nullptr; }, 30'000)) {
            throw std::runtime_error("AT-SPI does not show " + names.join(" / ").toStdString());
        }
        return found;
    }

    static QRect placeOf(const QStringList& names) {
        const Held<AtspiComponent> component(atspi_accessible_get_component_iface(find(names).get()), g_object_unref);
        const std::unique_ptr<AtspiRect, decltype(&g_free)> place(
            atspi_component_get_extents(component.get(), ATSPI_COORD_TYPE_SCREEN, nullptr), g_free);
        return {place->x, place->y, place->width, place->height};
    }

    static double step() {
        const Held<AtspiValue> value(atspi_accessible_get_value_iface(find({"Timeline"}).get()), g_object_unref);
        return value ? atspi_value_get_current_value(value.get(), nullptr) : -1;
    }

    static void drag(const QStringList& piece, const QStringList& target) {
        test::carry(placeOf(piece).center(), placeOf(target).center());
        test::xdotool("mouseup 1");
    }

    static void hear(AtspiEvent* event, void* heard) {
        *static_cast<QString*>(heard) += taken(atspi_accessible_get_description(event->source, nullptr));
        g_boxed_free(ATSPI_TYPE_EVENT, event);
    }

private slots:
    void initTestCase() { test::skipWithoutDisplay(); }

    void init() {
        qputenv("QT_LINUX_ACCESSIBILITY_ALWAYS_ON", "1");
        QVERIFY(atspi_init() < 2);
    }

    void aDiscIsFoundByNameAndDraggedAndTheMoveIsAnnounced() {
        QString heard;
        const Held<AtspiEventListener> listener(atspi_event_listener_new(hear, &heard, nullptr), g_object_unref);
        constexpr const char* change = "object:property-change:accessible-description";
        QVERIFY(atspi_event_listener_register(listener.get(), change, nullptr));
        const auto deafen = qScopeGuard([&] { atspi_event_listener_deregister(listener.get(), change, nullptr); });

        test::RealProgram program("hanoi", test::RealProgram::Screen::Real);
        program.start({"hanoi", "--seed", "1"});
        test::focusOn(program);
        QCOMPARE(step(), 0);
        drag({"Disc 1"}, {"Peg 3"});
        QTRY_VERIFY(placeOf({"Disc 1"}).intersects(placeOf({"Peg 3"})));
        QCOMPARE(step(), 1);
        QTRY_VERIFY(heard.contains("Disc 1 to peg 3"));
    }

    void aCardIsFoundByNameAndDraggedOntoItsMatch() {
        QStringList arguments{"koikoi"};
        const Setup setup =
            test::dealtKoiKoi("A1 C1 J1 B1 D1 E1 F1 G1", "B2 D2 E2 F2 G2 J2 K2 L2", "A2 E3 C3 H3 I3 L3 L4 B3", "K4 K3");
        for (const auto& [key, value] : setup.options) {
            arguments << "--set" << QString::fromStdString(key + '=' += value);
        }
        test::RealProgram program("koikoi", test::RealProgram::Screen::Real);
        program.start(arguments);
        test::focusOn(program);
        drag({"Your hand", "January, crane"}, {"Field", "January, poem ribbon"});
        QVERIFY(find({"Captures: You", "January, crane"}));
        QVERIFY(!search({"Your hand", "January, crane"}));
    }
};

MODORI_SUITE(AssistiveTest)

} // namespace modori::ui

#include "assistive_test.moc"
