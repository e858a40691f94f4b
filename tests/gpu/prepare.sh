#!/usr/bin/env bash
# Compiles the kernels of corpus/ into FOLDER, for run.py: prepare.sh FOLDER
# It needs llgraft and what .ci/install-tools installs on the path, but no GPU.
set -euo pipefail
folder=${1:?usage: prepare.sh FOLDER}
root=$(cd "$(dirname "$0")/../.." && pwd)
packages=$(python3 -c 'import nvidia; print(nvidia.__path__[0])')
mkdir -p "$folder"

for source in "$root"/corpus/producers/src/*.cu "$root"/corpus/retarget/*.cu; do
  for gpu in sm_75 sm_90; do
    for level in O0 O2; do
      stem=$folder/$(basename "$source" .cu)-$gpu-$level
      debug=$([[ $level == O0 ]] && echo -g || echo -g0)
      # The driver would not link a kernel that is only declared.
      grep -v declared_only "$source" |
        clang-22 -x cuda --cuda-device-only --cuda-gpu-arch=$gpu --cuda-feature=+ptx80 -nogpuinc -nogpulib -w \
          -$level "$debug" -ffp-contract=off -I "$(dirname "$source")" -S -emit-llvm - -o - |
        llgraft inject --isolated --emit info,layout,abi-hash - -o "$stem.ll"
      llgraft list --json "$stem.ll" >"$stem.json"
      llgraft bindings --lang python "$stem.ll" -o "$stem.py"
      python3 "$root/examples/libnvvm/build.py" "$stem.ll" $gpu >"$stem.libnvvm.ptx"
      llvm-link-22 --only-needed --suppress-warnings "$stem.ll" "$packages/cuda_nvcc/nvvm/libdevice/libdevice.10.bc" |
        opt-22 -strip-debug | llc-22 -mcpu=$gpu -mattr=+ptx80 -o "$stem.llc.ptx"
    done
  done
done
