# llgraft spreads its work over the cores itself, so pre-commit need not.
- id: llgraft
  name: llgraft inject
  description: Embeds a description of each GPU kernel in LLVM IR files, and keeps it up to date.
  entry: llgraft inject --write --force-exclude
  language: python
  files: \.ll$
  require_serial: true

- id: llgraft-check
  name: llgraft inject --check
  description: Fails if a kernel's embedded description is missing or stale.
  entry: llgraft inject --check --force-exclude
  language: python
  files: \.ll$
  require_serial: true

- id: llgraft-verify
  name: llgraft verify
  description: Fails if LLVM would refuse an LLVM IR file.
  entry: llgraft verify --force-exclude
  language: python
  files: \.ll$
  require_serial: true

- id: llgraft-lint
  name: llgraft lint
  description: Finds GPU kernels that a backend would reject or make slow.
  entry: llgraft lint --force-exclude
  language: python
  files: \.ll$
  require_serial: true

# pre-commit does not name deleted files, so llgraft asks git what has changed.
- id: llgraft-diff
  name: llgraft diff
  description: Fails if a change to a GPU kernel would break the hosts that launch it.
  entry: llgraft diff --against HEAD
  language: python
  always_run: true
  pass_filenames: false
