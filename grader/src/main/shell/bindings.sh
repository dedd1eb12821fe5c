#!/bin/sh
# bindings.sh JDK VERSION: builds mpi.jar in the current folder from the distribution's source package of that
# Open MPI version. Debian and Ubuntu ship the bindings' native half but not the jar. It needs no root, since apt
# gets a source list, lists and a cache of its own.
set -eu
jdk=$1 version=$2
mkdir -p work/sources work/lists/partial work/cache work/classes
cd work
for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.list /etc/apt/sources.list.d/*.sources; do
  [ -r "$list" ] || continue
  sed -e '/^deb-src/d' -e 's/^deb\([[:space:]]\)/deb-src\1/' -e 's/^Types:.*/Types: deb-src/' "$list" \
    >"sources/${list##*/}"
done
private_apt() {
  apt-get -qq -o Dir::Etc::sourcelist=/dev/null -o "Dir::Etc::sourceparts=$PWD/sources" \
    -o "Dir::State::lists=$PWD/lists" -o "Dir::Cache=$PWD/cache" -o "APT::Sandbox::User=$(id -un)" "$@"
}
private_apt update || true # Other vendors' repositories may have no sources.
private_apt source --download-only openmpi
tar -xf openmpi_"$version"*.orig.tar.* --wildcards '*/ompi/mpi/java/java/*.java'
"$jdk/bin/javac" -nowarn -encoding UTF-8 -d classes ./*/ompi/mpi/java/java/*.java
"$jdk/bin/jar" cf ../mpi.jar -C classes .
cd ..
rm -rf work
