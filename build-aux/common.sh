# shellcheck shell=sh
# Shared by the scripts in this folder and by .ci/run. Source it from the top of the checkout.

build_packages="gcc libc6-dev meson ninja-build pkg-config gettext libglib2.0-dev libgtk-4-dev
    libadwaita-1-dev libjson-glib-dev adwaita-icon-theme librsvg2-common"
display_packages="xvfb xauth x11-utils openbox dbus libglib2.0-bin at-spi2-core fonts-cantarell
    xdotool python3-pyatspi imagemagick"

is_installed() {
    [ "$(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null)" = installed ]
}

# install_packages [PACKAGE...]: installs what building needs, and these too.
install_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This system has no apt. It needs its own equivalents of these Debian packages:"
        # shellcheck disable=SC2086
        echo $build_packages "$@"
        return
    fi
    missing=
    for package in $build_packages "$@"; do
        is_installed "$package" || missing="$missing $package"
    done
    [ -n "$missing" ] || return 0

    as_root=
    [ "$(id -u)" = 0 ] || as_root=sudo
    echo "Installing${as_root:+ with sudo}:$missing"
    $as_root apt-get update
    # shellcheck disable=SC2086
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends $missing
}

# The same, with what it takes to drive the window on a virtual display.
install_display_packages() {
    # shellcheck disable=SC2086
    install_packages $display_packages "$@"
}

# configure FOLDER [MESON OPTION...]
configure() {
    if [ -f "$1/build.ninja" ]; then
        [ $# = 1 ] || meson configure "$@"
    else
        meson setup "$@"
    fi
}
