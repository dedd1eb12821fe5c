#!/usr/bin/env bash
# What `grade.sh selftest` runs after the set-up: the linters, and every test that is not tagged "slow".
set -euo pipefail
cd "${0%/*}/.."
sources=grader/src/main

echo "Linting the shell, C and Python sources."
shellcheck -x grade.sh .ci/run grader/*.sh grader/container/*.sh "$sources"/shell/*.sh "$sources"/shell/gradescope/*
mpicc -fsyntax-only -Wall -Wextra -Werror "-I$JAVA_HOME/include" "-I$JAVA_HOME/include/linux" "-I$sources/c/rank" "$sources"/c/*/*.c
mypy --strict --no-warn-unused-ignores --cache-dir=grader/target/mypy "$sources"/python/*.py

# Maven compiles only what has changed, and Error Prone sees only what is compiled.
rm -rf grader/target/classes grader/target/test-classes grader/target/jacoco.exec
mvn -B -ntp -Plint -DexcludedGroups=slow verify

echo "Lines that the tests reach in their own JVM; what they run through grade.sh is not counted:"
awk -F, 'NR > 1 { split($2, package, "."); missed[package[2]] += $8; reached[package[2]] += $9 }
  END { for (layer in reached) printf "  %-10s %3d%%\n", layer, 100 * reached[layer] / (reached[layer] + missed[layer]) }' \
  grader/target/site/jacoco/jacoco.csv | sort
echo "Each line is shown in grader/target/site/jacoco/index.html."
