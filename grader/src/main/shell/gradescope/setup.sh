#!/usr/bin/env bash
# Gradescope runs this once, when it builds the image. It leaves nothing to download or build for a submission.
set -euo pipefail
source=$(dirname "$(readlink -f "$0")")
root=${source%/*}
umask 022
chmod 700 "$source" "$source"/{grade.sh,grader/setup.sh}
"$source/grader/setup.sh"
XDG_CACHE_HOME=$root/cache "$source/grade.sh" autograde "$root" --prepare @ARGUMENTS@
