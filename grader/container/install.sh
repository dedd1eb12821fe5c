#!/usr/bin/env bash
# The image's last step: builds all that first use would, so that a container needs neither the network nor a wait.
set -euo pipefail
cd /opt/mpigrade
sed -i 's/\r$//' grade.sh grader/*.sh
chmod -R a+rX .
chmod a+x grade.sh grader/*.sh grader/container/*.sh

# A container is used once, so grade.sh would archive its classes every time. A file in the archives' place stops that.
mkdir -p "$XDG_CACHE_HOME/mpigrade"
touch "$XDG_CACHE_HOME/mpigrade/start-up"

mkdir -p testcases # The check-up wants a course.

# Only the grader's own trial programs run here, and a build may allow no sandbox.
./grade.sh setup --no-sandbox | awk '{ print } /^[a-z]/ && !/^ok/ { lacking = 1 } END { exit lacking }'
[[ -f grader/mpigrade.jar ]] || mv grader/target/mpigrade.jar grader/
rm -rf grader/{src,target,skeletons} ~/.m2
chmod -R a+rX "$XDG_CACHE_HOME/mpigrade"
