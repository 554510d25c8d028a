; ModuleID = 'c-tests/abi/signatures-on-riscv64-linux-gnu.c'
source_filename = "c-tests/abi/signatures-on-riscv64-linux-gnu.c"
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64-unknown-linux-gnu"

%struct.Floats = type { float, float, float }
%struct.Mixed = type { i8, double }
%struct.Empty = type {}
%struct.Large = type { [4 x i64] }
%struct.Wrapped = type { %struct.anon }
%struct.anon = type { [1 x double] }
%struct.Unaligned = type <{ i8, float }>
%struct.Longs = type { i64, i64 }

@llvm.global_dtors = appending global [1 x { i32, ptr, ptr }] [{ i32, ptr, ptr } { i32 65535, ptr @stop, ptr null }]

; Function Attrs: noinline nounwind optnone uwtable
define dso_local [2 x i64] @floats([2 x i64] %0) #0 {
  %2 = alloca %struct.Floats, align 4
  %3 = alloca %struct.Floats, align 4
  %4 = alloca [2 x i64], align 8
  %5 = alloca [2 x i64], align 8
  store [2 x i64] %0, ptr %4, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %3, ptr align 8 %4, i64 12, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %2, ptr align 4 %3, i64 12, i1 false)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %5, ptr align 4 %2, i64 12, i1 false)
  %6 = load [2 x i64], ptr %5, align 8
  ret [2 x i64] %6
}

; Function Attrs: nocallback nofree nounwind willreturn memory(argmem: readwrite)
declare void @llvm.memcpy.p0.p0.i64(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i64, i1 immarg) #1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local { i8, double } @mixed(i8 %0, double %1) #0 {
  %3 = alloca %struct.Mixed, align 8
  %4 = alloca %struct.Mixed, align 8
  %5 = alloca %struct.Empty, align 1
  %6 = getelementptr inbounds { i8, double }, ptr %4, i32 0, i32 0
  store i8 %0, ptr %6, align 8
  %7 = getelementptr inbounds { i8, double }, ptr %4, i32 0, i32 1
  store double %1, ptr %7, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %3, ptr align 8 %4, i64 16, i1 false)
  %8 = getelementptr inbounds { i8, double }, ptr %3, i32 0, i32 0
  %9 = load i8, ptr %8, align 8
  %10 = getelementptr inbounds { i8, double }, ptr %3, i32 0, i32 1
  %11 = load double, ptr %10, align 8
  %12 = insertvalue { i8, double } poison, i8 %9, 0
  %13 = insertvalue { i8, double } %12, double %11, 1
  ret { i8, double } %13
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @large(ptr dead_on_unwind noalias writable sret(%struct.Large) align 8 %0, ptr noundef %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca ptr, align 8
  store ptr %0, ptr %3, align 8
  store ptr %1, ptr %4, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %0, ptr align 8 %1, i64 32, i1 false)
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local double @wrapped(double %0) #0 {
  %2 = alloca %struct.Wrapped, align 8
  %3 = alloca %struct.Wrapped, align 8
  %4 = getelementptr inbounds { double }, ptr %3, i32 0, i32 0
  store double %0, ptr %4, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %2, ptr align 8 %3, i64 8, i1 false)
  %5 = getelementptr inbounds { double }, ptr %2, i32 0, i32 0
  %6 = load double, ptr %5, align 8
  ret double %6
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local <{ i8, float }> @unaligned(i8 %0, float %1) #0 {
  %3 = alloca %struct.Unaligned, align 1
  %4 = alloca %struct.Unaligned, align 1
  %5 = getelementptr inbounds <{ i8, float }>, ptr %4, i32 0, i32 0
  store i8 %0, ptr %5, align 1
  %6 = getelementptr inbounds <{ i8, float }>, ptr %4, i32 0, i32 1
  store float %1, ptr %6, align 1
  call void @llvm.memcpy.p0.p0.i64(ptr align 1 %3, ptr align 1 %4, i64 5, i1 false)
  %7 = getelementptr inbounds <{ i8, float }>, ptr %3, i32 0, i32 0
  %8 = load i8, ptr %7, align 1
  %9 = getelementptr inbounds <{ i8, float }>, ptr %3, i32 0, i32 1
  %10 = load float, ptr %9, align 1
  %11 = insertvalue <{ i8, float }> poison, i8 %8, 0
  %12 = insertvalue <{ i8, float }> %11, float %10, 1
  ret <{ i8, float }> %12
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local zeroext i8 @small(i1 noundef zeroext %0, i16 noundef signext %1, i32 noundef signext %2, fp128 noundef %3, float noundef %4, float noundef %5) #0 {
  %7 = alloca { float, float }, align 4
  %8 = alloca i8, align 1
  %9 = alloca i16, align 2
  %10 = alloca i32, align 4
  %11 = alloca fp128, align 16
  %12 = getelementptr inbounds { float, float }, ptr %7, i32 0, i32 0
  store float %4, ptr %12, align 4
  %13 = getelementptr inbounds { float, float }, ptr %7, i32 0, i32 1
  store float %5, ptr %13, align 4
  %14 = zext i1 %0 to i8
  store i8 %14, ptr %8, align 1
  store i16 %1, ptr %9, align 2
  store i32 %2, ptr %10, align 4
  store fp128 %3, ptr %11, align 16
  %15 = load i8, ptr %8, align 1
  %16 = trunc i8 %15 to i1
  %17 = zext i1 %16 to i8
  ret i8 %17
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i64 @exhausted(i32 noundef signext %0, i32 noundef signext %1, i32 noundef signext %2, i32 noundef signext %3, i32 noundef signext %4, [2 x i64] %5, i32 noundef signext %6, i32 noundef signext %7, [2 x i64] %8) #0 {
  %10 = alloca %struct.Longs, align 8
  %11 = alloca %struct.Mixed, align 8
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  %14 = alloca i32, align 4
  %15 = alloca i32, align 4
  %16 = alloca i32, align 4
  %17 = alloca i32, align 4
  %18 = alloca i32, align 4
  store [2 x i64] %5, ptr %10, align 8
  store [2 x i64] %8, ptr %11, align 8
  store i32 %0, ptr %12, align 4
  store i32 %1, ptr %13, align 4
  store i32 %2, ptr %14, align 4
  store i32 %3, ptr %15, align 4
  store i32 %4, ptr %16, align 4
  store i32 %6, ptr %17, align 4
  store i32 %7, ptr %18, align 4
  %19 = getelementptr inbounds %struct.Longs, ptr %10, i32 0, i32 1
  %20 = load i64, ptr %19, align 8
  ret i64 %20
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local double @variadic(i32 noundef signext %0, ...) #0 {
  %2 = alloca i32, align 4
  %3 = alloca ptr, align 8
  %4 = alloca double, align 8
  %5 = alloca %struct.Floats, align 4
  %6 = alloca %struct.Large, align 8
  store i32 %0, ptr %2, align 4
  call void @llvm.va_start.p0(ptr %3)
  %7 = load ptr, ptr %3, align 8
  %8 = getelementptr inbounds i8, ptr %7, i64 8
  store ptr %8, ptr %3, align 8
  %9 = load i32, ptr %7, align 8
  %10 = sitofp i32 %9 to float
  %11 = load ptr, ptr %3, align 8
  %12 = getelementptr inbounds i8, ptr %11, i64 16
  store ptr %12, ptr %3, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %5, ptr align 8 %11, i64 12, i1 false)
  %13 = getelementptr inbounds %struct.Floats, ptr %5, i32 0, i32 1
  %14 = load float, ptr %13, align 4
  %15 = fadd float %10, %14
  %16 = load ptr, ptr %3, align 8
  %17 = getelementptr inbounds i8, ptr %16, i64 8
  store ptr %17, ptr %3, align 8
  %18 = load ptr, ptr %16, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %6, ptr align 8 %18, i64 32, i1 false)
  %19 = getelementptr inbounds %struct.Large, ptr %6, i32 0, i32 0
  %20 = getelementptr inbounds [4 x i64], ptr %19, i64 0, i64 1
  %21 = load i64, ptr %20, align 8
  %22 = sitofp i64 %21 to float
  %23 = fadd float %15, %22
  %24 = fpext float %23 to double
  store double %24, ptr %4, align 8
  call void @llvm.va_end.p0(ptr %3)
  %25 = load double, ptr %4, align 8
  ret double %25
}

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_start.p0(ptr) #2

; Function Attrs: nocallback nofree nosync nounwind willreturn
declare void @llvm.va_end.p0(ptr) #2

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @call([2 x i64] %0, i8 %1, double %2, ptr noundef %3) #0 {
  %5 = alloca %struct.Floats, align 4
  %6 = alloca [2 x i64], align 8
  %7 = alloca %struct.Mixed, align 8
  %8 = alloca ptr, align 8
  %9 = alloca [2 x i64], align 8
  %10 = alloca %struct.Floats, align 4
  %11 = alloca [2 x i64], align 8
  %12 = alloca %struct.Empty, align 1
  %13 = alloca %struct.Mixed, align 8
  %14 = alloca %struct.Large, align 8
  %15 = alloca %struct.Large, align 8
  %16 = alloca [2 x i64], align 8
  %17 = alloca %struct.Large, align 8
  store [2 x i64] %0, ptr %6, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %5, ptr align 8 %6, i64 12, i1 false)
  %18 = getelementptr inbounds { i8, double }, ptr %7, i32 0, i32 0
  store i8 %1, ptr %18, align 8
  %19 = getelementptr inbounds { i8, double }, ptr %7, i32 0, i32 1
  store double %2, ptr %19, align 8
  store ptr %3, ptr %8, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %9, ptr align 4 %5, i64 12, i1 false)
  %20 = load [2 x i64], ptr %9, align 8
  %21 = call [2 x i64] @floats([2 x i64] %20)
  store [2 x i64] %21, ptr %11, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %10, ptr align 8 %11, i64 12, i1 false)
  %22 = getelementptr inbounds { i8, double }, ptr %7, i32 0, i32 0
  %23 = load i8, ptr %22, align 8
  %24 = getelementptr inbounds { i8, double }, ptr %7, i32 0, i32 1
  %25 = load double, ptr %24, align 8
  %26 = call { i8, double } @mixed(i8 %23, double %25)
  %27 = getelementptr inbounds { i8, double }, ptr %13, i32 0, i32 0
  %28 = extractvalue { i8, double } %26, 0
  store i8 %28, ptr %27, align 8
  %29 = getelementptr inbounds { i8, double }, ptr %13, i32 0, i32 1
  %30 = extractvalue { i8, double } %26, 1
  store double %30, ptr %29, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %15, ptr align 8 %3, i64 32, i1 false)
  call void @large(ptr dead_on_unwind writable sret(%struct.Large) align 8 %14, ptr noundef %15)
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %16, ptr align 4 %5, i64 12, i1 false)
  %31 = load [2 x i64], ptr %16, align 8
  call void @llvm.memcpy.p0.p0.i64(ptr align 8 %17, ptr align 8 %3, i64 32, i1 false)
  %32 = call double (i32, ...) @variadic(i32 noundef signext 3, i32 noundef signext 1, [2 x i64] %31, ptr noundef %17)
  %33 = getelementptr inbounds { i8, double }, ptr %7, i32 0, i32 0
  %34 = load i8, ptr %33, align 8
  %35 = getelementptr inbounds { i8, double }, ptr %7, i32 0, i32 1
  %36 = load double, ptr %35, align 8
  %37 = call signext i32 @unprototyped(i8 %34, double %36)
  ret void
}

declare signext i32 @unprototyped(...) #3

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @stop() #0 {
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local signext i32 @main() #0 {
  %1 = alloca i32, align 4
  store i32 0, ptr %1, align 4
  ret i32 0
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic-rv64" "target-features"="+64bit,+a,+c,+d,+f,+m,+relax,+zicsr,+zmmul,-b,-e,-experimental-smmpm,-experimental-smnpm,-experimental-ssnpm,-experimental-sspm,-experimental-ssqosid,-experimental-supm,-experimental-zacas,-experimental-zalasr,-experimental-zicfilp,-experimental-zicfiss,-h,-shcounterenw,-shgatpa,-shtvala,-shvsatpa,-shvstvala,-shvstvecd,-smaia,-smcdeleg,-smcsrind,-smepmp,-smstateen,-ssaia,-ssccfg,-ssccptr,-sscofpmf,-sscounterenw,-sscsrind,-ssstateen,-ssstrict,-sstc,-sstvala,-sstvecd,-ssu64xl,-svade,-svadu,-svbare,-svinval,-svnapot,-svpbmt,-v,-xcvalu,-xcvbi,-xcvbitmanip,-xcvelw,-xcvmac,-xcvmem,-xcvsimd,-xsfcease,-xsfvcp,-xsfvfnrclipxfqf,-xsfvfwmaccqqq,-xsfvqmaccdod,-xsfvqmaccqoq,-xsifivecdiscarddlone,-xsifivecflushdlone,-xtheadba,-xtheadbb,-xtheadbs,-xtheadcmo,-xtheadcondmov,-xtheadfmemidx,-xtheadmac,-xtheadmemidx,-xtheadmempair,-xtheadsync,-xtheadvdot,-xventanacondops,-xwchc,-za128rs,-za64rs,-zaamo,-zabha,-zalrsc,-zama16b,-zawrs,-zba,-zbb,-zbc,-zbkb,-zbkc,-zbkx,-zbs,-zca,-zcb,-zcd,-zce,-zcf,-zcmop,-zcmp,-zcmt,-zdinx,-zfa,-zfbfmin,-zfh,-zfhmin,-zfinx,-zhinx,-zhinxmin,-zic64b,-zicbom,-zicbop,-zicboz,-ziccamoa,-ziccif,-zicclsm,-ziccrse,-zicntr,-zicond,-zifencei,-zihintntl,-zihintpause,-zihpm,-zimop,-zk,-zkn,-zknd,-zkne,-zknh,-zkr,-zks,-zksed,-zksh,-zkt,-ztso,-zvbb,-zvbc,-zve32f,-zve32x,-zve64d,-zve64f,-zve64x,-zvfbfmin,-zvfbfwma,-zvfh,-zvfhmin,-zvkb,-zvkg,-zvkn,-zvknc,-zvkned,-zvkng,-zvknha,-zvknhb,-zvks,-zvksc,-zvksed,-zvksg,-zvksh,-zvkt,-zvl1024b,-zvl128b,-zvl16384b,-zvl2048b,-zvl256b,-zvl32768b,-zvl32b,-zvl4096b,-zvl512b,-zvl64b,-zvl65536b,-zvl8192b" }
attributes #1 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nocallback nofree nosync nounwind willreturn }
attributes #3 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="generic-rv64" "target-features"="+64bit,+a,+c,+d,+f,+m,+relax,+zicsr,+zmmul,-b,-e,-experimental-smmpm,-experimental-smnpm,-experimental-ssnpm,-experimental-sspm,-experimental-ssqosid,-experimental-supm,-experimental-zacas,-experimental-zalasr,-experimental-zicfilp,-experimental-zicfiss,-h,-shcounterenw,-shgatpa,-shtvala,-shvsatpa,-shvstvala,-shvstvecd,-smaia,-smcdeleg,-smcsrind,-smepmp,-smstateen,-ssaia,-ssccfg,-ssccptr,-sscofpmf,-sscounterenw,-sscsrind,-ssstateen,-ssstrict,-sstc,-sstvala,-sstvecd,-ssu64xl,-svade,-svadu,-svbare,-svinval,-svnapot,-svpbmt,-v,-xcvalu,-xcvbi,-xcvbitmanip,-xcvelw,-xcvmac,-xcvmem,-xcvsimd,-xsfcease,-xsfvcp,-xsfvfnrclipxfqf,-xsfvfwmaccqqq,-xsfvqmaccdod,-xsfvqmaccqoq,-xsifivecdiscarddlone,-xsifivecflushdlone,-xtheadba,-xtheadbb,-xtheadbs,-xtheadcmo,-xtheadcondmov,-xtheadfmemidx,-xtheadmac,-xtheadmemidx,-xtheadmempair,-xtheadsync,-xtheadvdot,-xventanacondops,-xwchc,-za128rs,-za64rs,-zaamo,-zabha,-zalrsc,-zama16b,-zawrs,-zba,-zbb,-zbc,-zbkb,-zbkc,-zbkx,-zbs,-zca,-zcb,-zcd,-zce,-zcf,-zcmop,-zcmp,-zcmt,-zdinx,-zfa,-zfbfmin,-zfh,-zfhmin,-zfinx,-zhinx,-zhinxmin,-zic64b,-zicbom,-zicbop,-zicboz,-ziccamoa,-ziccif,-zicclsm,-ziccrse,-zicntr,-zicond,-zifencei,-zihintntl,-zihintpause,-zihpm,-zimop,-zk,-zkn,-zknd,-zkne,-zknh,-zkr,-zks,-zksed,-zksh,-zkt,-ztso,-zvbb,-zvbc,-zve32f,-zve32x,-zve64d,-zve64f,-zve64x,-zvfbfmin,-zvfbfwma,-zvfh,-zvfhmin,-zvkb,-zvkg,-zvkn,-zvknc,-zvkned,-zvkng,-zvknha,-zvknhb,-zvks,-zvksc,-zvksed,-zvksg,-zvksh,-zvkt,-zvl1024b,-zvl128b,-zvl16384b,-zvl2048b,-zvl256b,-zvl32768b,-zvl32b,-zvl4096b,-zvl512b,-zvl64b,-zvl65536b,-zvl8192b" }

!llvm.module.flags = !{!0, !1, !2, !4, !5, !6, !7, !8}
!llvm.ident = !{!9}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"target-abi", !"lp64d"}
!2 = !{i32 6, !"riscv-isa", !3}
!3 = !{!"rv64i2p1_m2p0_a2p1_f2p2_d2p2_c2p0_zicsr2p0_zmmul1p0"}
!4 = !{i32 8, !"PIC Level", i32 2}
!5 = !{i32 7, !"PIE Level", i32 2}
!6 = !{i32 7, !"uwtable", i32 2}
!7 = !{i32 7, !"frame-pointer", i32 2}
!8 = !{i32 8, !"SmallDataLimit", i32 8}
!9 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
