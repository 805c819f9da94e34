#!/usr/bin/env bash
# Builds one fuzzer and runs it. What it has learnt stays in build/fuzz/runs/ for the next run.
set -euo pipefail

cd "$(dirname "$(readlink -f "$0")")/.."
source scripts/packages.sh
source scripts/build.sh

# Each stands after TARGETS in a call of mote_add_fuzz_targets.
list_targets() {
  awk '{
    for (at = 1; at <= NF; ++at) {
      if ($at ~ /^[A-Z]+$/) listing = $at == "TARGETS"
      else if (listing) print $at
    }
  }' fuzz/*/CMakeLists.txt | sort
}

usage() {
  echo "usage: scripts/fuzz.sh TARGET [MINUTES]"
  echo
  echo "It runs for 10 minutes unless told otherwise. The targets are:"
  list_targets | sed 's/^/  /'
}

target=${1:---help}
minutes=${2:-10}
if [[ $target == -h || $target == --help ]]; then
  usage
  exit 0
fi
if (($# > 2)) || [[ ! $minutes =~ ^[1-9][0-9]{0,5}$ ]] ||
  ! grep --quiet --line-regexp --fixed-strings -- "$target" <<<"$(list_targets)"; then
  echo "error: cannot run 'scripts/fuzz.sh $*'" >&2
  usage >&2
  exit 2
fi

install_packages program fuzz
cmake --preset fuzz --log-level=WARNING
cmake --build --preset fuzz --parallel "$(job_count)" --target "fuzz_$target" | show_progress

fuzzer=build/fuzz/bin/fuzz_$target
runs=build/fuzz/runs/$target
folders=("$runs/corpus")
if [[ -d fuzz/inputs/$target ]]; then
  folders+=("fuzz/inputs/$target")
fi
"$fuzzer" "--prepare=$runs"

# By default, freed memory that the sanitizer holds back would take a quarter of the limit. Its
# stacks of allocations, and libFuzzer's entropic schedule, would take a third of the time.
export ASAN_OPTIONS=${ASAN_OPTIONS:-quarantine_size_mb=32:malloc_context_size=0}
export UBSAN_OPTIONS=${UBSAN_OPTIONS:-print_stacktrace=1}
exec "$fuzzer" "-dict=$runs/words" "-artifact_prefix=$runs/" "-max_total_time=$((60 * minutes))" \
  -entropic=0 -timeout=5 -rss_limit_mb=1024 -print_final_stats=1 "${folders[@]}"
