target triple = "x86_64-pc-linux-gnu"
declare void @usep(ptr) #0
declare void @usep2(ptr)
define i32 @f(ptr %p) {
  store i32 3, ptr %p, align 4
  call void @usep(ptr %p)
  ret i32 3
}
define i32 @g(ptr %p) {
  store i32 3, ptr %p, align 4
  call void @usep2(ptr %p) #0
  ret i32 3
}
define i32 @h(ptr %p) {
  store i32 3, ptr %p, align 4
  call void @usep2(ptr %p) #1
  ret i32 3
}
attributes #0 = { memory(inaccessiblemem: readwrite) }
attributes #1 = { memory(argmem: read, inaccessiblemem: readwrite) }
