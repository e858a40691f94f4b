#!/usr/bin/env bash
# Usage: bazel.sh FOLDER ARGUMENT...
# Runs `bazel build` offline, with its files in FOLDER. Bazel's own module needs several others from the registry.
# The rules use none of them, so each gets a stand-in.
set -euo pipefail
folder=$1
shift
prefix=$(dirname "$(readlink -f "$(command -v bazel-9)")")/..
install=("$prefix"/share/bazel/install/*/)

flags=(--registry="file://$folder/stubs" --lockfile_mode=off)
needed=$(sed -nE '/repo_name = None/d; s/^bazel_dep\(name = "([^"]*)".*/\1/p' "${install[0]}embedded_tools/MODULE.bazel")
for name in $needed; do
  flags+=(--override_module="$name=$folder/stubs/$name")
  mkdir -p "$folder/stubs/$name"
  echo "module(name = '$name')" >"$folder/stubs/$name/MODULE.bazel"
done
(
  cd "$folder/stubs"
  cp -r "${install[0]}"platforms/{os,cpu} platforms
  mkdir -p platforms/host rules_shell/shell
  echo "HOST_CONSTRAINTS = ['@platforms//os:linux']" >platforms/host/constraints.bzl
  echo "platform(name = 'host', visibility = ['//visibility:public'])" >platforms/host/BUILD
  echo "def sh_binary(name, **_): native.filegroup(name = name)" >rules_shell/shell/sh_binary.bzl
  touch platforms/BUILD rules_shell/shell/BUILD
)
JAVA_HOME=$prefix/lib/jvm exec "$prefix/bin/bazel" --output_base="$folder/output" build "${flags[@]}" "$@"
