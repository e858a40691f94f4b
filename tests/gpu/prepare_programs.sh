#!/usr/bin/env bash
# Makes kernels of the generator's programs for a CPU, for run_programs.py: prepare_programs.sh FOLDER
# It needs llgraft and what .ci/install-tools installs on the path, but no GPU.
set -euo pipefail
folder=${1:?usage: prepare_programs.sh FOLDER}
root=$(cd "$(dirname "$0")/../.." && pwd)

llgraft generate --target x86-64 --runnable --count 200 --seed 0 --out-dir "$folder"
for program in "$folder"/*.ll; do
  lli-22 -O0 "$program" >"${program%.ll}.printed"
  # On a GPU, the program's address spaces would be kinds of memory that cannot all be initialised.
  sed -E -e '/^target datalayout|@putchar|^declare i32 @printf/d' \
    -e 's/^target triple.*/target triple = "nvptx64-nvidia-cuda"/' \
    -e 's/ ?addrspace\([0-9]+\)//g; s/addrspacecast/bitcast/g' \
    -e 's/call i32 .* @printf\(ptr %format, /call i32 @keep(/' "$program" "$root/tests/gpu/launcher.ll" |
    python3 -B "$root/examples/libnvvm/build.py" /dev/stdin sm_75 >"${program%.ll}.ptx" ||
    echo "libNVVM does not compile $program"
done
