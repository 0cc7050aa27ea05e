target triple = "x86_64-pc-linux-gnu"
declare void @ext()
declare void @llvm.assume(i1 noundef) #1
define i32 @f(ptr %p) {
  call void @llvm.assume(i1 true) [ "dereferenceable"(ptr %p, i64 8), "align"(ptr %p, i64 4) ]
  call void @ext() #2
  %v = load i32, ptr %p, align 4
  ret i32 %v
}
attributes #1 = { nocallback nofree nosync nounwind willreturn memory(inaccessiblemem: write) }
attributes #2 = { memory(inaccessiblemem: readwrite) }
