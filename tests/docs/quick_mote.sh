#!/usr/bin/env bash
# `mote` with these arguments, and after them, some that make it quick. The last of an option counts.
set -euo pipefail

# On a display of its own. It is closed once its window has come up.
open_studio() {
  if [[ -z ${HAS_OWN_DISPLAY:-} ]]; then
    HAS_OWN_DISPLAY=1 exec xvfb-run --auto-servernum "$0" "$@"
  fi
  "$MOTE" "$@" --size 640x400 &
  until xdotool search --onlyvisible --pid $! >/dev/null 2>&1; do
    kill -0 $! || return
    sleep 0.1
  done
  kill $!
  wait
}

small=(--size 48x32 --fps 10)
case $* in
  studio*) open_studio "$@" ;;
  'bench --gpu') exec "$MOTE" bench --workload gpu-step ;;
  render*--time* | diff*--time*) exec "$MOTE" "$@" "${small[@]}" ;;
  render* | diff* | gallery*) exec "$MOTE" "$@" "${small[@]}" --time 0.3 ;;
  sheet*) exec "$MOTE" "$@" --size 32 --frames 2 --time 0.3 --quality potato ;;
  *) exec "$MOTE" "$@" ;;
esac
