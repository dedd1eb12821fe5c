#!/usr/bin/env bash
# peer.sh MPI_JAR < LIST: the benchmark's peer, an instructor's loop at its best, with one submission on each core.
# Each line of the list has a program and its runs. A run is a rank count; or, for homework, a folder that holds the
# run's files, with its rank count and arguments in .run, and .stdin and .expected. Homework is built with -O2, beside
# the driver if the folder has one.
set -u
export OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1 MPI_JAR=$1
run_one() {
  local program=$1 main=$1 work run ranks words status sources=("$1") flags=() rank=()
  shift
  work=$(mktemp -d)
  if [[ -d $1 ]]; then
    flags=(-O2 "-I$1")
    for run in "$1"/*river."${program##*.}"; do
      [[ -f $run ]] && main=$run && sources+=("$run")
    done
  fi
  case $program in
    *.c) mpicc "${flags[@]}" -o "$work/a.out" "${sources[@]}" -lm && rank=("$work/a.out") ;;
    *.py) rank=(env "PYTHONPATH=${program%/*}" "$PYTHON" -B -m mpi4py "$main") ;;
    *.java) javac -cp "$MPI_JAR" -d "$work" "${sources[@]}" && rank=(java -cp "$MPI_JAR:$work" "$(basename "$main" .java)") ;;
  esac
  cd "$work" || return
  for run; do
    ranks=$run words=()
    : >.stdin
    if [[ -d $run ]]; then
      cp -R "$run/." .
      read -r -a words <.run
      ranks=${words[0]}
    fi
    TMPDIR=$work timeout -k 1 10 mpirun --oversubscribe -np "$ranks" "${rank[@]}" "${words[@]:1}" <.stdin >output 2>&1
    status=$?
    # A program that writes a file is told its name last.
    [[ -d $run ]] && cmp -s .expected "$([[ -f ${words[-1]} ]] && echo "${words[-1]}" || echo output)"
    echo "$status $program $ranks"
  done
  rm -rf "$work"
}
export -f run_one
xargs -L 1 -P "$(nproc)" bash -c 'run_one "$@"' _
