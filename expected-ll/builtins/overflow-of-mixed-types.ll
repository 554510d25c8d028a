; ModuleID = 'c-tests/builtins/overflow-of-mixed-types.c'
source_filename = "c-tests/builtins/overflow-of-mixed-types.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

@.str = private unnamed_addr constant [9 x i8] c"%d %lld\0A\00", align 1
@.str.1 = private unnamed_addr constant [9 x i8] c"%lu %lu\0A\00", align 1

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @main() #0 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca i64, align 8
  %4 = alloca i8, align 1
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i64, align 8
  %8 = alloca i32, align 4
  %9 = alloca i8, align 1
  %10 = alloca i32, align 4
  %11 = alloca i8, align 1
  %12 = alloca i32, align 4
  %13 = alloca i32, align 4
  %14 = alloca i32, align 4
  %15 = alloca i32, align 4
  %16 = alloca i32, align 4
  %17 = alloca i32, align 4
  %18 = alloca i32, align 4
  %19 = alloca i32, align 4
  %20 = alloca i32, align 4
  %21 = alloca i64, align 8
  %22 = alloca i32, align 4
  %23 = alloca i64, align 8
  %24 = alloca i32, align 4
  %25 = alloca i32, align 4
  %26 = alloca i32, align 4
  %27 = alloca i64, align 8
  %28 = alloca i64, align 8
  store i32 -3, ptr %1, align 4
  store i32 -294967296, ptr %2, align 4
  store i64 -1, ptr %3, align 8
  store i8 100, ptr %4, align 1
  br label %29

29:                                               ; preds = %0
  %30 = load i32, ptr %1, align 4
  %31 = load i32, ptr %2, align 4
  %32 = sext i32 %30 to i33
  %33 = zext i32 %31 to i33
  %34 = call { i33, i1 } @llvm.sadd.with.overflow.i33(i33 %32, i33 %33)
  %35 = extractvalue { i33, i1 } %34, 1
  %36 = extractvalue { i33, i1 } %34, 0
  %37 = trunc i33 %36 to i32
  %38 = sext i32 %37 to i33
  %39 = icmp ne i33 %36, %38
  %40 = or i1 %35, %39
  store i32 %37, ptr %5, align 4
  %41 = zext i1 %40 to i32
  store i32 %41, ptr %6, align 4
  %42 = load i32, ptr %6, align 4
  %43 = load i32, ptr %5, align 4
  %44 = sext i32 %43 to i64
  %45 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %42, i64 noundef %44)
  br label %46

46:                                               ; preds = %29
  br label %47

47:                                               ; preds = %46
  %48 = load i8, ptr %4, align 1
  %49 = load i64, ptr %3, align 8
  %50 = sext i8 %48 to i65
  %51 = zext i64 %49 to i65
  %52 = call { i65, i1 } @llvm.ssub.with.overflow.i65(i65 %50, i65 %51)
  %53 = extractvalue { i65, i1 } %52, 1
  %54 = extractvalue { i65, i1 } %52, 0
  %55 = trunc i65 %54 to i64
  %56 = sext i64 %55 to i65
  %57 = icmp ne i65 %54, %56
  %58 = or i1 %53, %57
  store i64 %55, ptr %7, align 8
  %59 = zext i1 %58 to i32
  store i32 %59, ptr %8, align 4
  %60 = load i32, ptr %8, align 4
  %61 = load i64, ptr %7, align 8
  %62 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %60, i64 noundef %61)
  br label %63

63:                                               ; preds = %47
  br label %64

64:                                               ; preds = %63
  %65 = load i8, ptr %4, align 1
  %66 = load i8, ptr %4, align 1
  %67 = call { i8, i1 } @llvm.sadd.with.overflow.i8(i8 %65, i8 %66)
  %68 = extractvalue { i8, i1 } %67, 1
  %69 = extractvalue { i8, i1 } %67, 0
  store i8 %69, ptr %9, align 1
  %70 = zext i1 %68 to i32
  store i32 %70, ptr %10, align 4
  %71 = load i32, ptr %10, align 4
  %72 = load i8, ptr %9, align 1
  %73 = sext i8 %72 to i64
  %74 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %71, i64 noundef %73)
  br label %75

75:                                               ; preds = %64
  br label %76

76:                                               ; preds = %75
  %77 = load i8, ptr %4, align 1
  %78 = sext i8 %77 to i32
  %79 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %78, i32 1)
  %80 = extractvalue { i32, i1 } %79, 1
  %81 = extractvalue { i32, i1 } %79, 0
  %82 = trunc i32 %81 to i1
  %83 = zext i1 %82 to i32
  %84 = icmp ne i32 %81, %83
  %85 = or i1 %80, %84
  %86 = zext i1 %82 to i8
  store i8 %86, ptr %11, align 1
  %87 = zext i1 %85 to i32
  store i32 %87, ptr %12, align 4
  %88 = load i32, ptr %12, align 4
  %89 = load i8, ptr %11, align 1
  %90 = trunc i8 %89 to i1
  %91 = zext i1 %90 to i64
  %92 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %88, i64 noundef %91)
  br label %93

93:                                               ; preds = %76
  br label %94

94:                                               ; preds = %93
  %95 = load i32, ptr %1, align 4
  %96 = load i32, ptr %2, align 4
  %97 = icmp slt i32 %95, 0
  %98 = sub i32 0, %95
  %99 = select i1 %97, i32 %98, i32 %95
  %100 = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %99, i32 %96)
  %101 = extractvalue { i32, i1 } %100, 1
  %102 = extractvalue { i32, i1 } %100, 0
  %103 = zext i1 %97 to i32
  %104 = add i32 2147483647, %103
  %105 = icmp ugt i32 %102, %104
  %106 = or i1 %101, %105
  %107 = sub i32 0, %102
  %108 = select i1 %97, i32 %107, i32 %102
  store i32 %108, ptr %13, align 4
  %109 = zext i1 %106 to i32
  store i32 %109, ptr %14, align 4
  %110 = load i32, ptr %14, align 4
  %111 = load i32, ptr %13, align 4
  %112 = sext i32 %111 to i64
  %113 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %110, i64 noundef %112)
  br label %114

114:                                              ; preds = %94
  br label %115

115:                                              ; preds = %114
  %116 = load i32, ptr %1, align 4
  %117 = load i64, ptr %3, align 8
  %118 = sext i32 %116 to i64
  %119 = icmp slt i64 %118, 0
  %120 = sub i64 0, %118
  %121 = select i1 %119, i64 %120, i64 %118
  %122 = call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %121, i64 %117)
  %123 = extractvalue { i64, i1 } %122, 1
  %124 = extractvalue { i64, i1 } %122, 0
  %125 = icmp ne i64 %124, 0
  %126 = and i1 %119, %125
  %127 = or i1 %123, %126
  %128 = icmp ugt i64 %124, 4294967295
  %129 = or i1 %127, %128
  %130 = sub i64 0, %124
  %131 = select i1 %119, i64 %130, i64 %124
  %132 = trunc i64 %131 to i32
  store i32 %132, ptr %15, align 4
  %133 = zext i1 %129 to i32
  store i32 %133, ptr %16, align 4
  %134 = load i32, ptr %16, align 4
  %135 = load i32, ptr %15, align 4
  %136 = zext i32 %135 to i64
  %137 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %134, i64 noundef %136)
  br label %138

138:                                              ; preds = %115
  br label %139

139:                                              ; preds = %138
  %140 = load i8, ptr %4, align 1
  %141 = load i32, ptr %2, align 4
  %142 = sext i8 %140 to i32
  %143 = icmp slt i32 %142, 0
  %144 = sub i32 0, %142
  %145 = select i1 %143, i32 %144, i32 %142
  %146 = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %145, i32 %141)
  %147 = extractvalue { i32, i1 } %146, 1
  %148 = extractvalue { i32, i1 } %146, 0
  %149 = icmp ne i32 %148, 0
  %150 = and i1 %143, %149
  %151 = or i1 %147, %150
  %152 = sub i32 0, %148
  %153 = select i1 %143, i32 %152, i32 %148
  store i32 %153, ptr %17, align 4
  %154 = zext i1 %151 to i32
  store i32 %154, ptr %18, align 4
  %155 = load i32, ptr %18, align 4
  %156 = load i32, ptr %17, align 4
  %157 = zext i32 %156 to i64
  %158 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %155, i64 noundef %157)
  br label %159

159:                                              ; preds = %139
  br label %160

160:                                              ; preds = %159
  %161 = load i32, ptr %2, align 4
  %162 = load i32, ptr %2, align 4
  %163 = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %161, i32 %162)
  %164 = extractvalue { i32, i1 } %163, 1
  %165 = extractvalue { i32, i1 } %163, 0
  %166 = icmp ugt i32 %165, 2147483647
  %167 = or i1 %164, %166
  store i32 %165, ptr %19, align 4
  %168 = zext i1 %167 to i32
  store i32 %168, ptr %20, align 4
  %169 = load i32, ptr %20, align 4
  %170 = load i32, ptr %19, align 4
  %171 = sext i32 %170 to i64
  %172 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %169, i64 noundef %171)
  br label %173

173:                                              ; preds = %160
  br label %174

174:                                              ; preds = %173
  %175 = load i32, ptr %1, align 4
  %176 = load i32, ptr %2, align 4
  %177 = sext i32 %175 to i64
  %178 = zext i32 %176 to i64
  %179 = call { i64, i1 } @llvm.smul.with.overflow.i64(i64 %177, i64 %178)
  %180 = extractvalue { i64, i1 } %179, 1
  %181 = extractvalue { i64, i1 } %179, 0
  store i64 %181, ptr %21, align 8
  %182 = zext i1 %180 to i32
  store i32 %182, ptr %22, align 4
  %183 = load i32, ptr %22, align 4
  %184 = load i64, ptr %21, align 8
  %185 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %183, i64 noundef %184)
  br label %186

186:                                              ; preds = %174
  br label %187

187:                                              ; preds = %186
  %188 = load i32, ptr %1, align 4
  %189 = sext i32 %188 to i64
  %190 = load i32, ptr %2, align 4
  %191 = zext i32 %190 to i64
  %192 = call { i64, i1 } @llvm.smul.with.overflow.i64(i64 %189, i64 %191)
  %193 = extractvalue { i64, i1 } %192, 1
  %194 = extractvalue { i64, i1 } %192, 0
  store i64 %194, ptr %23, align 8
  %195 = zext i1 %193 to i32
  store i32 %195, ptr %24, align 4
  %196 = load i32, ptr %24, align 4
  %197 = load i64, ptr %23, align 8
  %198 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %196, i64 noundef %197)
  br label %199

199:                                              ; preds = %187
  br label %200

200:                                              ; preds = %199
  %201 = load i32, ptr %2, align 4
  %202 = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 1, i32 %201)
  %203 = extractvalue { i32, i1 } %202, 1
  %204 = extractvalue { i32, i1 } %202, 0
  store i32 %204, ptr %25, align 4
  %205 = zext i1 %203 to i32
  store i32 %205, ptr %26, align 4
  %206 = load i32, ptr %26, align 4
  %207 = load i32, ptr %25, align 4
  %208 = zext i32 %207 to i64
  %209 = call i32 (ptr, ...) @printf(ptr noundef @.str, i32 noundef %206, i64 noundef %208)
  br label %210

210:                                              ; preds = %200
  %211 = load i64, ptr %3, align 8
  %212 = call { i64, i1 } @llvm.uadd.with.overflow.i64(i64 %211, i64 1)
  %213 = extractvalue { i64, i1 } %212, 1
  %214 = extractvalue { i64, i1 } %212, 0
  %215 = call { i64, i1 } @llvm.uadd.with.overflow.i64(i64 %214, i64 1)
  %216 = extractvalue { i64, i1 } %215, 1
  %217 = extractvalue { i64, i1 } %215, 0
  %218 = or i1 %213, %216
  %219 = zext i1 %218 to i64
  store i64 %219, ptr %27, align 8
  store i64 %217, ptr %28, align 8
  %220 = load i64, ptr %28, align 8
  %221 = load i64, ptr %27, align 8
  %222 = call i32 (ptr, ...) @printf(ptr noundef @.str.1, i64 noundef %220, i64 noundef %221)
  ret i32 0
}

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { i33, i1 } @llvm.sadd.with.overflow.i33(i33, i33) #1

declare i32 @printf(ptr noundef, ...) #2

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { i65, i1 } @llvm.ssub.with.overflow.i65(i65, i65) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { i8, i1 } @llvm.sadd.with.overflow.i8(i8, i8) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { i32, i1 } @llvm.umul.with.overflow.i32(i32, i32) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { i64, i1 } @llvm.umul.with.overflow.i64(i64, i64) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { i64, i1 } @llvm.smul.with.overflow.i64(i64, i64) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { i32, i1 } @llvm.usub.with.overflow.i32(i32, i32) #1

; Function Attrs: nocallback nofree nosync nounwind speculatable willreturn memory(none)
declare { i64, i1 } @llvm.uadd.with.overflow.i64(i64, i64) #1

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
