# Put a static llgraft binary for the execution platform here.
exports_files(["llgraft"])
