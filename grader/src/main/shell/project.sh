# shellcheck shell=sh disable=SC2154
# Builds a Makefile or CMake project inside a sandbox, and links its executable as $build/program.
# ProjectBuilder sets the variables. $target and $program may be empty.
set -e
rm -rf "$build/compilers" "$build/project" "$build/cmake" "$build/program"
cp -R "$compilers" "$build/compilers"
cp -R "$sources" "$build/project"
chmod +x "$build"/compilers/*
find "$build/project" -name '*.sh' -exec chmod +x {} +
cd "$build/project/$folder"
sed -i 's/\r$//' "$file"

# MPI's wrappers call our scripts, even where a Makefile names a wrapper by its whole path.
export PATH="$build/compilers:${make%/*}:$PATH"
export OMPI_CC="$build/compilers/gcc" OMPI_CXX="$build/compilers/g++" OMPI_FC="$build/compilers/gfortran"
export CC=mpicc CXX=mpicxx FC=mpifort

if [ "$file" = CMakeLists.txt ]; then
  "$tool" -S . -B "$build/cmake" -G "Unix Makefiles" -Wno-dev >/dev/null
  "$make" -s -C "$build/cmake" ${target:+"$target"} >/dev/null
else
  "$make" -s -f "$file" ${target:+"$target"} >/dev/null
fi

# Nothing that was handed in is executable, so these were made just now.
pattern=${program#./}
made=$(find "$build/project" "$build/cmake" -name CMakeFiles -prune -o -type f -perm -u+x \
  ! -name '*.sh' ! -name '*.so' ! -name '*.so.*' -path "*/${pattern:-*}" -print 2>/dev/null || :)
[ -f "$made" ] || made=$(printf '%s\n' "$made" | grep -vi 'test[^/]*$' || :)
if [ -z "$made" ]; then
  echo "$file made no program${program:+ named $program}."
  exit 1
elif [ ! -f "$made" ]; then
  printf '%s\n' "$file made several programs, where there should be one:" "$made"
  exit 1
fi
ln -s "$made" "$build/program"
