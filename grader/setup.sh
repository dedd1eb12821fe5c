#!/usr/bin/env bash
# setup.sh [demo|setup|selftest|ci|image]: installs the system packages that are missing, on Debian and Ubuntu.
set -euo pipefail
here=${0%/*}
# shellcheck source=grader/jdk.sh
source "$here/jdk.sh"

if ! command -v apt-get >/dev/null; then
  echo "This is not Debian or Ubuntu, so nothing is installed for you. \`grade.sh doctor\` says what is lacking."
  exit
fi

wanted=(openmpi-bin libopenmpi-dev gcc g++ gfortran make python3-mpi4py python3-numpy bubblewrap xz-utils ca-certificates)
[[ ${1-} == image || -f $here/mpigrade.jar ]] || command -v mvn >/dev/null || wanted+=(maven)
[[ ${1-} =~ selftest|ci|image ]] && wanted+=(cmake libpng-dev)
[[ ${1-} =~ selftest|ci ]] && wanted+=(shellcheck mypy)
[[ ${1-} == benchmark ]] && wanted+=(libsimgrid-dev)
[[ ${1-} == ci ]] && wanted+=(chromium chromium-driver git unzip slurmctld slurmd slurm-client munge)
[[ ${1-} == ci ]] && wanted+=(podman runc mmdebstrap gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user)

missing=()
for package in "${wanted[@]}"; do
  [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
done
find_jdk && [[ -x $JAVA_HOME/bin/javac ]] || missing+=(a-jdk)
((${#missing[@]})) || exit 0

as_root=(env DEBIAN_FRONTEND=noninteractive)
if ((EUID != 0)); then
  command -v sudo >/dev/null || fail "These packages are missing, and there is no sudo: ${missing[*]/a-jdk/openjdk-17-jdk-headless}"
  as_root=(sudo "${as_root[@]}")
fi
echo "Installing the missing packages: ${missing[*]/a-jdk/a JDK}"
"${as_root[@]}" apt-get -qq update || true # One broken repository need not stop the others.
jdk=default-jdk-headless
[[ $(apt-cache policy openjdk-17-jdk-headless) =~ Candidate:\ [0-9] ]] && jdk=openjdk-17-jdk-headless
"${as_root[@]}" apt-get -qq -y --no-install-recommends install "${missing[@]/a-jdk/$jdk}" >/dev/null ||
  fail "The packages could not be installed."

# Debian starts the daemons that it installs, but the tests run their own. Those that were here before are left alone.
for package in "${missing[@]}"; do
  if [[ $package =~ ^(munge|slurmctld|slurmd)$ ]]; then
    "${as_root[@]}" /usr/sbin/invoke-rc.d --quiet "$package" stop >/dev/null
    "${as_root[@]}" /usr/sbin/update-rc.d "$package" disable
  fi
done
