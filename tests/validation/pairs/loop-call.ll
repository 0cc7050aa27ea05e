target triple = "x86_64-pc-linux-gnu"
declare void @clean() #0
define i32 @f(i32 %n) {
e:
  br label %l
l:
  %i = phi i32 [ 0, %e ], [ %j, %l ]
  call void @clean()
  %j = add i32 %i, 1
  %c = icmp ult i32 %j, %n
  br i1 %c, label %l, label %o
o:
  %r = and i32 %j, -1
  ret i32 %r
}
attributes #0 = { nounwind }
