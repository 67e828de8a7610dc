#!/bin/sh
# Installs, updates or removes Cascade. Games and settings are never touched.
#
# Each install gets a folder of its own, and one rename points `current` at it. So a Cascade that
# is running keeps its own files, and an install that is cut short changes nothing.
set -eu
umask 022

usage='usage: install.sh [--prefix FOLDER] [--uninstall]'
say() { printf '%s\n' "$*"; }
fail() {
  say "install.sh: $*" >&2
  exit 2
}

here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd -P)
personal=${HOME:-}/.local
case $here in
  */lib/cascade/release-*) prefix=${here%/lib/cascade/release-*} ;;
  *) prefix=${HOME:+$personal} ;;
esac
job=install
while [ $# -gt 0 ]; do
  case $1 in
    --prefix)
      [ $# -gt 1 ] || fail '--prefix needs a folder'
      prefix=$2
      shift
      ;;
    --prefix=*) prefix=${1#*=} ;;
    --uninstall) job=uninstall ;;
    -h | --help) say "$usage" && exit ;;
    *) fail "unknown argument $1 ($usage)" ;;
  esac
  shift
done
[ -n "$prefix" ] || fail 'no folder to install in: set HOME, or give --prefix'
case $prefix in /*) ;; *) prefix=$PWD/$prefix ;; esac

is_personal() { [ "$(readlink -m -- "$prefix")" = "$(readlink -m -- "$personal")" ]; }
share=$prefix/share
if is_personal; then share=${XDG_DATA_HOME:-$share}; fi
releases=$prefix/lib/cascade
command=$prefix/bin/cascade
entry=$share/applications/cascade.desktop

is_our_command() {
  case $(readlink -- "$command") in */lib/cascade/current/cascade) ;; *) false ;; esac
}

# As a word of a desktop entry's Exec. Quoted only if it must be, for the sake of xdg-open.
desktop_word() {
  case $1 in
    *%*) printf 'env ' ;; # GLib looks for the first word's program before it reads %% as %.
  esac
  case $1 in
    *[!A-Za-z0-9/._+-]*) say "$1" | LC_ALL=C sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g; s/.*/"&"/' ;;
    *) say "$1" ;;
  esac
}

tell_the_desktop() {
  update-desktop-database "$share/applications" 2>/dev/null || true
  # A newer date on the folder makes desktops read the icons again.
  touch -c "$share/icons/hicolor"
}

remove_unused_releases() {
  in_use=$(readlink -- /proc/[0-9]*/exe 2>/dev/null || true)
  for old in "$releases"/release-*; do
    case $in_use in
      *"/${old##*/}/cascade"*) ;;
      *) [ "$old" = "$release" ] || rm -rf -- "$old" ;;
    esac
  done
}

install() {
  [ -x "$here/cascade" ] || fail "there is no Cascade in $here"
  if [ -e "$command" ] && ! is_our_command; then
    fail "$command is another program, or a Cascade from pip: remove it first"
  fi
  mkdir -p -- "$releases" "$prefix/bin" "$share/applications" "$share/icons" ||
    fail "cannot write to $prefix"
  release=$(mktemp -d -- "$releases/release-XXXXXX") || fail "cannot write to $releases"
  trap 'rm -rf -- "$release"' EXIT
  trap 'exit 130' HUP INT TERM
  cp -RP -- "$here/." "$release"
  chmod -R a+rX -- "$release"
  version=$("$release/cascade" --version) || fail 'this Cascade does not run here'
  # A running Cascade restarts when it finds a newer version in this stamp.
  sed -n '1s/^version,//p' "$release/_internal/contents.csv" >"$release/_internal/installed-version"
  sync -f -- "$release" 2>/dev/null || sync
  ln -sfn -- "${release##*/}" "$releases/next"
  trap - EXIT
  mv -fT -- "$releases/next" "$releases/current"

  ln -sfn -- "$releases/current/cascade" "$command"
  cp -R -- "$release/icons/." "$share/icons"
  {
    grep -v '^Exec=' -- "$release/cascade.desktop"
    say "Exec=$(desktop_word "$releases/current/cascade") play -- %u"
  } >"$entry"
  tell_the_desktop
  if is_personal; then
    mkdir -p -- "${XDG_CONFIG_HOME:-$HOME/.config}"
    xdg-mime default cascade.desktop x-scheme-handler/cascade 2>/dev/null || true
  fi
  remove_unused_releases
  say "Installed $version. Open it from the applications menu, or run $command"
}

uninstall() {
  [ -d "$releases" ] || fail "Cascade is not installed in $prefix"
  if is_our_command; then rm -f -- "$command"; fi
  rm -f -- "$entry" "$share"/icons/hicolor/*/apps/cascade.png
  rm -rf -- "$releases"
  tell_the_desktop
  say 'Cascade is removed. Your games and settings are kept.'
}

case $job in
  install) install ;;
  uninstall) uninstall ;;
esac
