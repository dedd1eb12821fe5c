#!/usr/bin/env bash
# The one entry point: finds a JDK, finds or builds the jar, and starts it. `grade.sh --help` lists the commands.
set -euo pipefail

# Down to the next `esac`, this must also run on macOS, which has bash 3.2 and no `readlink -f`.
script=${BASH_SOURCE[0]}
[[ $script == /* ]] || script=./$script
while [[ -L $script ]]; do
  target=$(readlink "$script")
  [[ $target == /* ]] && script=$target || script=${script%/*}/$target
done
home=$(cd -P "${script%/*}/" && pwd)
case ${MPIGRADE_CONTAINER:+container}-$OSTYPE-$(uname -s) in
  *-msys* | *-cygwin* | *-MINGW*) exec powershell -NoProfile -ExecutionPolicy Bypass -File "$(cygpath -w "$home/grader/container/launch.ps1")" "$@" ;;
  container-* | *-[Dd]arwin*) exec "$BASH" "$home/grader/container/launch.sh" "$home" "$0" "$@" ;;
esac

export LC_ALL=C.UTF-8 # Java reads file names in the locale's character set.
unset JAVA_TOOL_OPTIONS _JAVA_OPTIONS JDK_JAVA_OPTIONS
# shellcheck source=grader/jdk.sh
source "$home/grader/jdk.sh"

[[ ${1-} =~ ^(demo|selftest|setup)$ && ! " $* " =~ \ (-h|--help)\  ]] && "$home/grader/setup.sh" "$1" >&2
find_jdk || fail "Java 17 or later is needed. On Debian or Ubuntu, run \`grade.sh setup\`; elsewhere, install a JDK."

jar=$home/grader/mpigrade.jar
if [[ ! -f $jar ]]; then
  [[ $* == selftest ]] && exec "$home/grader/selftest.sh"
  jar=$home/grader/target/mpigrade.jar
  is_current() { [[ -f $jar && -z $(find "$home"/{pom.xml,grader/pom.xml,grader/src/main} -newer "$jar" -print -quit) ]]; }
  is_current || (
    flock 9
    is_current && exit
    command -v mvn >/dev/null || fail "Maven is needed to build a checkout. Run \`grade.sh setup\`, or use a release."
    echo "Building the grader (once)." >&2
    cd "$home"
    mvn -B -q -Dmaven.test.skip package >&2 9<&- || fail "The grader did not build."
  ) 9<"$home/pom.xml"
fi

# Each command's first run leaves an archive of its classes, which halves the time that later ones take to start.
options=(-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Xms48m -XX:-UsePerfData -Xlog:disable -Dfile.encoding=UTF-8)
options+=(-XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0)
archives=${XDG_CACHE_HOME:-${HOME:-}/.cache}/mpigrade/start-up
build=$(stat -Lc %i-%Y-%s "$jar" "$JAVA_HOME/lib/modules") && build=${build//$'\n'/-}
archive=$archives/$build-${1:+${1//[^a-z]/}}.jsa
if [[ -f $archive.ok ]]; then
  options+=("-XX:SharedArchiveFile=$archive")
elif mkdir -p "$archives" 2>/dev/null && [[ -w $archives && -f $JAVA_HOME/lib/server/classes.jsa && $archive != *:* ]]; then
  find "$archives" -type f ! -name "$build-*" -mmin +10 -delete 2>/dev/null || true
  options+=("-XX:ArchiveClassesAtExit=$archive" "-Dmpigrade.approval=$archive.ok")
fi
# Sandboxes name their folder in LD_PRELOAD, which has no way to quote.
[[ ${TMPDIR-} =~ ^/[[:alnum:]/._-]*$ && -w $TMPDIR ]] && options+=("-Djava.io.tmpdir=$TMPDIR")
# In the image, the grader is the image's own and the course is the handout's: see grader/container/entry.sh.
options+=("-Dmpigrade.home=${MPIGRADE_HANDOUT:-$home}" "-Dmpigrade.calledAs=${MPIGRADE_CALLED_AS:-$0}")
exec "$JAVA_HOME/bin/java" "${options[@]}" -jar "$jar" "$@"
