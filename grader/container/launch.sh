#!/usr/bin/env bash
# launch.sh HOME CALLED_AS ARGUMENT...: runs `grade.sh ARGUMENT...` in the image, which it builds on first use.
# This is how macOS grades, so it keeps to bash 3.2 and to POSIX's tools. launch.ps1 does the same on Windows.
set -eo pipefail
home=$1 called_as=$2
shift 2
# shellcheck source=grader/jdk.sh
source "$home/grader/jdk.sh"

choose_engine() {
  local installed=
  for engine in docker podman; do
    [[ $MPIGRADE_CONTAINER =~ ^(docker|podman)$ && $MPIGRADE_CONTAINER != "$engine" ]] && continue
    command -v "$engine" >/dev/null || continue
    "$engine" info >/dev/null 2>&1 && return
    installed=$engine
  done
  [[ $installed ]] && fail "$installed is installed, but does not answer. Start Docker Desktop, or run \`podman machine start\` (the first time, \`podman machine init\` before it). Then run this again."
  fail "The grader needs Linux, which it gets here from Docker or Podman, and neither is installed. Install Docker Desktop (https://docs.docker.com/desktop/) or Podman (https://podman.io), start it, and run this again."
}

# The tag changes with anything that goes into the image.
image_tag() {
  cd "$home"
  find grade.sh grader \( -name target -o -name skeletons -o -name handout.sha256 \) -prune -o -type f -exec cksum {} + |
    LC_ALL=C sort | cksum | cut -d ' ' -f 1
}

# Each folder keeps its path in the container, so that the grader's messages name files as the user does.
folders=()
share() {
  local shared
  [[ $1 == / || $1 == *:* ]] && fail "The folder $1 cannot be shared with a container. Work in one of your own, with no colon in its path."
  for shared in "${folders[@]}"; do
    [[ $1/ == "$shared"/* ]] && return
  done
  folders+=("$1")
}

# An argument may name a file to read or to write elsewhere, as in `--html ../run.html` or `--json=/tmp/report.json`.
share_named_folder() {
  local path=${1#--*=}
  [[ $path == */* || $path == .. ]] || return 0
  while [[ ! -d $path ]]; do path=$(dirname -- "$path"); done
  [[ $path == /* ]] || path=$(CDPATH='' cd -P -- "$path" && pwd)
  case $(cd "$path" && pwd) in
    / | /opt | /var | /var/cache | /dev | /dev/* | /proc* | /usr | /usr/* | /bin | /lib | /etc | /etc/*) ;; # The image needs its own.
    *) share "$(cd "$path" && pwd)" ;;
  esac
}

choose_engine
image=localhost/mpigrade:$(image_tag)
if ! "$engine" image inspect "$image" >/dev/null 2>&1; then
  echo "Building the grader's image with $engine. The first time, that takes some minutes and the network." >&2
  "$engine" build --tag "$image" --file "$home/grader/container/Containerfile" \
    ${MPIGRADE_BASE_IMAGE:+--build-arg "BASE=$MPIGRADE_BASE_IMAGE"} "$home" >&2 || fail "The image could not be built."
fi

here=$(pwd -P)
share "$here"
share "$home"
for argument; do share_named_folder "$argument"; done

options=(--rm --interactive --network none --workdir "$here")
[[ -t 0 && -t 1 ]] && options+=(--tty --env TERM)
for folder in "${folders[@]}"; do options+=(--volume "$folder:$folder"); done
options+=(--env NO_COLOR --env "MPIGRADE_HANDOUT=$home" --env "MPIGRADE_CALLED_AS=$called_as")
options+=(--env "MPIGRADE_FOLDERS=$(IFS=: && echo "${folders[*]}")")
status=0
"$engine" run "${options[@]}" "$image" "$@" || status=$?
((status < 125 || status > 127)) || fail "$engine could not start the container; its reason is above."
exit "$status"
