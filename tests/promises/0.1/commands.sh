#!/usr/bin/env bash
# A team's build script. It takes the program, and runs among the stored files.
set -euxo pipefail
mote=$1
out=$(mktemp -d)
trap 'rm -r "$out"' EXIT

while read -r command flags; do
  help=$("$mote" "$command" --help)
  for flag in $flags; do
    grep -qE -e "[ ,]$flag([ ,=]|\$)" <<<"$help"
  done
done <flags.txt

"$mote" check effects.yaml
"$mote" show effects.yaml#thrown >"$out/thrown.yaml"
"$mote" bake "$out/thrown.yaml" -o "$out/thrown.mote"
[[ $("$mote" list effects.mote | wc -l) == 5 ]]
for effect in effects.mote#thrown "$out/thrown.mote"; do
  [[ $("$mote" simulate "$effect" --time 2.25) =~ \"alive\":\ ?5, ]]
done
[[ $("$mote" simulate --scene scene.yaml --time 2.75 --format csv | wc -l) == $((1 + 6 + 4)) ]]

# The baseline accepts all that is wrong with the file.
[[ $("$mote" lint flood.yaml --format json || true) == *vfx-extreme-spawn-rate* ]]
"$mote" lint flood.yaml --config lint.yaml
