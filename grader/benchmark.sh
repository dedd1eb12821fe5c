#!/usr/bin/env bash
# benchmark.sh [WORD...]: times grade.sh beside the loop that it replaces. With words, only the rows that hold one.
set -euo pipefail
cd "${0%/*}"
./setup.sh benchmark >&2
../grade.sh doctor >&2
mvn -B -q -f ../pom.xml test-compile
LC_ALL=C.UTF-8 exec java -cp target/mpigrade.jar:target/test-classes mpigrade.benchmark.Benchmark "$@"
