#!/usr/bin/env bash
# Gradescope runs this once, when it builds the image. It leaves nothing to download or build for a submission.
set -euo pipefail
source=$(dirname "$(readlink -f "$0")")
root=${source%/*}
umask 022
chmod 700 "$source" "$source"/{grade.sh,grader/setup.sh}
"$source/grader/setup.sh"
packages=(@PACKAGES@)
for package in "${packages[@]}"; do
  # A name may be a guess. The trial runs below fail the image if something is really lacking.
  dpkg -s "$package" &>/dev/null || { apt-get -qq update && DEBIAN_FRONTEND=noninteractive \
    apt-get -qq -y --no-install-recommends install "$package"; } || echo "$package could not be installed."
done
XDG_CACHE_HOME=$root/cache "$source/grade.sh" autograde "$root" --prepare @ARGUMENTS@
