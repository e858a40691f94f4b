; Appended to a generated program, so that a kernel runs it and what it prints goes to a buffer.

@cursor = internal global ptr null

define internal i32 @keep(i32 %byte) {
  %place = load ptr, ptr @cursor
  %narrow = trunc i32 %byte to i8
  store i8 %narrow, ptr %place
  %next = getelementptr i8, ptr %place, i64 1
  store ptr %next, ptr @cursor
  ret i32 0
}

define ptx_kernel void @launch(ptr %printed) {
  store ptr %printed, ptr @cursor
  %status = call i32 @main()
  ret void
}
