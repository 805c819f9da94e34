#!/usr/bin/env bash
# Measures how many of the runtime's lines its tests run. See scripts/coverage.sh --help.
set -euo pipefail

cd "$(dirname "$(readlink -f "$0")")/.."
source scripts/packages.sh
source scripts/build.sh

folder=build/coverage
least_percent=90
suites=(base c compiler cpu draw flat host memory offload pack scene snapshot world)

usage() {
  cat <<END
usage: scripts/coverage.sh

Builds the runtime's tests in $folder with GCC, runs them, and prints the share of lines that
they ran in each folder. It fails if that of the whole runtime is below $least_percent%. The lines
that they missed are listed in $folder/lines.txt.
END
}

# Reads gcovr's table of files as CSV.
sum_by_folder() {
  awk -F, -v least="$least_percent" '
    function show(name, ran, all) { printf "%-14s %5d of %5d  %5.1f%%\n", name, ran, all, 100 * ran / all }
    NR > 1 {
      split($1, path, "/")
      name = path[1] "/" path[2]
      if (!(name in lines)) { names[++count] = name }
      lines[name] += $2; covered[name] += $3; all += $2; ran += $3
    }
    END {
      for (i = 1; i <= count; ++i) { show(names[i], covered[names[i]], lines[names[i]]) }
      show("runtime", ran, all)
      exit 100 * ran < least * all
    }'
}

case "$*" in
  '') ;;
  -h | --help)
    usage
    exit 0
    ;;
  *)
    usage >&2
    exit 2
    ;;
esac

install_packages program checks coverage
cmake --preset release -B "$folder" --log-level=WARNING -DMOTE_BUILD_TESTS=ON \
  "-DCMAKE_PROJECT_mote_INCLUDE=$PWD/cmake/coverage.cmake"
cmake --build "$folder" --parallel "$(job_count)" --target "${suites[@]/%/_tests}" | show_progress

find "$folder" -name '*.gcda' -delete
printf '%s\n' "${suites[@]}" |
  xargs -P "$(job_count)" -I '{}' env "$folder/bin/{}_tests" --gtest_brief=1
gcovr --root . --filter src/ --filter include/ --txt "$folder/lines.txt" --csv "$folder/files.csv" \
  "$folder/src/CMakeFiles/mote_runtime.dir"
sum_by_folder <"$folder/files.csv"
