# shellcheck shell=bash
# What the scripts share. Each of them sources this, and then runs in the project's root.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

cache=${XDG_CACHE_HOME:-$HOME/.cache}/orchard-arcade
target=${CARGO_TARGET_DIR:-$PWD/target}
export cache target

# Installs those of the named Debian packages that are missing. Other systems are left as they are.
install_packages() {
  command -v apt-get >/dev/null || return 0
  local package missing=() as_root=()
  for package; do
    dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing: ${missing[*]}" >&2
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

install_game_libraries() {
  install_packages build-essential pkg-config libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev \
    libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6 libvulkan1 mesa-vulkan-drivers
}

# Debian's older Node.js can pack and serve the site, so that a new machine needs only Rust for that.
install_site_tools() {
  command -v npm >/dev/null || install_packages nodejs npm
  [ web/node_modules/.package-lock.json -nt web/package-lock.json ] ||
    npm ci --prefix web --no-engine-strict --loglevel=error
}

# The page's tests and linters need the Node.js that web/package.json names. The dry run checks that.
install_web_tools() {
  install_site_tools
  npm ci --prefix web --dry-run >/dev/null
}

install_browser() {
  command -v "${CHROMIUM:-chromium}" >/dev/null || install_packages chromium
}

# Installs the packages that follow the first argument into an environment of that name.
install_python_tools() {
  [ -x "$cache/$1/bin/pip" ] || python3 -m venv "$cache/$1"
  "$cache/$1/bin/pip" install --quiet --disable-pip-version-check "${@:2}"
}

# Verifies every recorded game with the command in the arguments, which runs `orchard`.
verify_fixtures() {
  local fixtures=(tests/fixtures/*.orchard tests/fixtures/format-1/*.orchard) fixture
  for fixture in "${fixtures[@]}"; do
    "$@" replay "$fixture" --verify >/dev/null || { echo "$fixture does not verify with: $*" >&2 && return 1; }
  done
  echo "${#fixtures[@]} replays verify with: $*"
}
