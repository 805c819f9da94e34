# shellcheck shell=bash
# Runs ../commands at a Desk, in a shell that remembers what earlier commands defined.
set -euo pipefail
exec 2>&1

# Fails for an option that Mote does not declare, or a toolchain that it does not have.
check_cmake_names() {
  local word name
  for word; do
    name=${word#-D}
    case $word in
      -DMOTE_*) grep "^option(${name%%=*} " "$MOTE_SOURCES/cmake/options.cmake" ;;
      *.cmake) ls "$word" ;;
    esac
  done
}

# A preset would configure the build that these tests are running from.
cmake() {
  if [[ $1 == --preset ]]; then
    check_cmake_names "$@"
    set -- -S "$MOTE_SOURCES" -B ../configured "$@"
  fi
  command cmake "$@"
}

# shellcheck source=/dev/null
if [[ -f ../state ]]; then
  source ../state
else
  export HOME=${PWD%/*}/home PATH=${PWD%/*}/bin:${MOTE%/*}:$PATH CPATH=$SNIPPETS
  export LD_LIBRARY_PATH=$HOME/mote/lib XDG_STATE_HOME=$HOME/state
fi
# shellcheck source=/dev/null
source ../commands
{
  export -p
  declare -f
} >../state
