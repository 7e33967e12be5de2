# shellcheck shell=bash
# What app/run, tests/run and the CI scripts share: the packages, and the build in build/. It is sourced, not run.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
jobs=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)

program_packages=(
    g++ cmake ninja-build ccache pkgconf
    qt6-base-dev qt6-svg-dev qt6-qpa-plugins libgl-dev nlohmann-json3-dev libhwy-dev libgmp-dev libicu-dev zlib1g-dev
    qt6-multimedia-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n
    libxkbcommon-x11-dev libwayland-dev libgif-dev
    fonts-inter fonts-ipaexfont-gothic fonts-ipaexfont-mincho fonts-kouzan-mouhitsu fonts-nanum
)
test_packages=(
    librapidcheck-dev libbenchmark-dev xvfb xauth xdotool libatspi2.0-dev at-spi2-core dbus-daemon dbus-session-bus-common
    desktop-file-utils appstream shared-mime-info libglib2.0-bin dpkg-dev file
    x11-xkb-utils
)

# Installs those of the named Debian packages that are missing. Without apt it only names them.
install_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This system has no apt, so nothing is installed. Modori needs its equivalents of these Debian packages:"
        echo "  $*"
        return
    fi

    local package missing=()
    for package in "$@"; do
        if ! dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed; then
            missing+=("$package")
        fi
    done
    if ((${#missing[@]} == 0)); then
        return
    fi

    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=120)
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Some packages are missing, and there is no sudo. Run this as root, then try again:"
            echo "  apt-get update && apt-get install ${missing[*]}"
            return 1
        fi
        apt=(sudo "${apt[@]}")
    fi
    echo "Installing ${missing[*]}"
    # One unreachable third-party source fails the update, though Debian's own lists may be fine.
    "${apt[@]}" update || echo "Not every package list could be updated."
    "${apt[@]}" install --yes --no-install-recommends "${missing[@]}"
}

# Qt draws its arrows and check marks through the SVG plugins, which are a package of their own from Debian 13 on.
install_svg_plugins() {
    if [[ $(dpkg-query --listfiles libqt6svg6 2>/dev/null) != *libqsvg.so* ]]; then
        install_packages qt6-svg-plugins
    fi
}

install_program_packages() {
    install_packages "${program_packages[@]}" && install_svg_plugins
}

install_test_packages() {
    install_packages "${program_packages[@]}" "${test_packages[@]}" && install_svg_plugins
}

# The arguments go to cmake. Unlike -G, the variable leaves an existing folder with the generator that it has.
configure() {
    CMAKE_GENERATOR=Ninja cmake -S "$root" -B "$root/build" "$@"
}

# The arguments go to cmake --build.
build() {
    cmake --build "$root/build" --parallel "$jobs" "$@"
}
