@a = global i32 0 [31m
