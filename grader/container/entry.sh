#!/usr/bin/env bash
# The image's entry point: runs grade.sh, and then gives the files that it wrote to the owner of their folder.
#
#     MPIGRADE_HANDOUT   the handout, whose exercises count (default: the working folder)
#     MPIGRADE_FOLDERS   the mounted folders, with colons between them (default: the working folder)
set -uo pipefail
export MPIGRADE_HANDOUT=${MPIGRADE_HANDOUT:-$PWD} MPIGRADE_CALLED_AS=${MPIGRADE_CALLED_AS:-./grade.sh}
started=$(mktemp)

# As a container's first process, this script is the only one that a signal from outside reaches.
/opt/mpigrade/grade.sh "$@" <&0 &
grader=$!
trap 'kill "$grader" 2>/dev/null' INT TERM HUP
while wait "$grader"; status=$?; kill -0 "$grader" 2>/dev/null; do :; done

# Where the engine already shows the user as root, as rootless Podman and Docker Desktop do, there is nothing to give.
IFS=: read -ra folders <<<"${MPIGRADE_FOLDERS:-$PWD}"
for folder in "${folders[@]}"; do
  if ((EUID == 0)) && [[ ! -O $folder ]]; then
    find "$folder" -xdev -uid 0 -cnewer "$started" -execdir chown -h --reference="$folder" {} + 2>/dev/null
  fi
done
exit "$status"
