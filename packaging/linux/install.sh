#!/bin/sh
# Adds the game to this user's application menu. The game also runs without this: ./orchard
set -eu
cd "$(dirname "$0")"

data_directory=${XDG_DATA_HOME:-$HOME/.local/share}
program=$HOME/.local/bin/orchard
install -D orchard "$program"
install -D -m 644 orchard-arcade.svg "$data_directory/icons/hicolor/scalable/apps/orchard-arcade.svg"
mkdir -p "$data_directory/applications"
# A desktop's PATH may lack ~/.local/bin.
{
  grep -v '^Exec=' orchard-arcade.desktop
  printf 'Exec="%s"\n' "$program"
} >"$data_directory/applications/orchard-arcade.desktop"
