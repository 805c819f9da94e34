# shellcheck shell=bash
# Configures and builds build/release. Source it in the project's root.

# Waits until no other ./run or ./check is building: two Ninjas in one folder spoil each other's
# files. The lock lasts until this shell ends or closes descriptor 9.
lock_build() {
  mkdir -p build
  exec 9>>build/lock
  if command -v flock >/dev/null; then
    flock 9
  fi
}

job_count() {
  echo "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)}"
}

# False too for a build folder that was moved or copied here, since it names the old sources.
is_configured() {
  local sources
  [[ -f build/release/build.ninja && -f build/release/CMakeCache.txt ]] || return
  sources=$(sed -n 's/^CMAKE_HOME_DIRECTORY:INTERNAL=//p' build/release/CMakeCache.txt)
  [[ $sources -ef . ]]
}

# Takes options for cmake.
configure() {
  if ! is_configured; then
    set -- --fresh "$@"
  fi
  cmake --preset release --log-level=WARNING "$@"
}

# Copies Ninja's output, but says nothing of a build with nothing to do. On a terminal, each line
# of progress replaces the one before.
show_progress() {
  local line erase=''
  while IFS= read -r line; do
    if [[ $line == 'ninja: no work to do.' || $line == *'Re-checking globbed directories'* ]]; then
      continue
    fi
    if [[ -t 1 && $line == '['[0-9]* ]]; then
      erase=$'\r\e[K'
      printf '%s%.79s' "$erase" "$line"
    else
      printf '%s%s\n' "$erase" "$line"
      erase=''
    fi
  done
  printf '%s' "$erase"
}

# Takes a target, then options for Ninja.
build() {
  cmake --build build/release --parallel "$(job_count)" --target "$1" -- "${@:2}" | show_progress
}
