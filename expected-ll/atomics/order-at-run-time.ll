; ModuleID = 'c-tests/atomics/order-at-run-time.c'
source_filename = "c-tests/atomics/order-at-run-time.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-pc-linux-gnu"

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @load(ptr noundef %0, i32 noundef %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %6 = load ptr, ptr %3, align 8
  %7 = load i32, ptr %4, align 4
  switch i32 %7, label %8 [
    i32 1, label %10
    i32 2, label %10
    i32 5, label %12
  ]

8:                                                ; preds = %2
  %9 = load atomic i32, ptr %6 monotonic, align 4
  store i32 %9, ptr %5, align 4
  br label %14

10:                                               ; preds = %2, %2
  %11 = load atomic i32, ptr %6 acquire, align 4
  store i32 %11, ptr %5, align 4
  br label %14

12:                                               ; preds = %2
  %13 = load atomic i32, ptr %6 seq_cst, align 4
  store i32 %13, ptr %5, align 4
  br label %14

14:                                               ; preds = %12, %10, %8
  %15 = load i32, ptr %5, align 4
  ret i32 %15
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @store(ptr noundef %0, i32 noundef %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %6 = load ptr, ptr %3, align 8
  %7 = load i32, ptr %4, align 4
  store i32 1, ptr %5, align 4
  switch i32 %7, label %8 [
    i32 3, label %10
    i32 5, label %12
  ]

8:                                                ; preds = %2
  %9 = load i32, ptr %5, align 4
  store atomic i32 %9, ptr %6 monotonic, align 4
  br label %14

10:                                               ; preds = %2
  %11 = load i32, ptr %5, align 4
  store atomic i32 %11, ptr %6 release, align 4
  br label %14

12:                                               ; preds = %2
  %13 = load i32, ptr %5, align 4
  store atomic i32 %13, ptr %6 seq_cst, align 4
  br label %14

14:                                               ; preds = %12, %10, %8
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @add(ptr noundef %0, i32 noundef %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %7 = load ptr, ptr %3, align 8
  %8 = load i32, ptr %4, align 4
  store i32 1, ptr %5, align 4
  switch i32 %8, label %9 [
    i32 1, label %12
    i32 2, label %12
    i32 3, label %15
    i32 4, label %18
    i32 5, label %21
  ]

9:                                                ; preds = %2
  %10 = load i32, ptr %5, align 4
  %11 = atomicrmw add ptr %7, i32 %10 monotonic, align 4
  store i32 %11, ptr %6, align 4
  br label %24

12:                                               ; preds = %2, %2
  %13 = load i32, ptr %5, align 4
  %14 = atomicrmw add ptr %7, i32 %13 acquire, align 4
  store i32 %14, ptr %6, align 4
  br label %24

15:                                               ; preds = %2
  %16 = load i32, ptr %5, align 4
  %17 = atomicrmw add ptr %7, i32 %16 release, align 4
  store i32 %17, ptr %6, align 4
  br label %24

18:                                               ; preds = %2
  %19 = load i32, ptr %5, align 4
  %20 = atomicrmw add ptr %7, i32 %19 acq_rel, align 4
  store i32 %20, ptr %6, align 4
  br label %24

21:                                               ; preds = %2
  %22 = load i32, ptr %5, align 4
  %23 = atomicrmw add ptr %7, i32 %22 seq_cst, align 4
  store i32 %23, ptr %6, align 4
  br label %24

24:                                               ; preds = %21, %18, %15, %12, %9
  %25 = load i32, ptr %6, align 4
  ret i32 %25
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @exchange(ptr noundef %0, ptr noundef %1, i32 noundef %2, i32 noundef %3) #0 {
  %5 = alloca ptr, align 8
  %6 = alloca ptr, align 8
  %7 = alloca i32, align 4
  %8 = alloca i32, align 4
  %9 = alloca i32, align 4
  %10 = alloca i8, align 1
  store ptr %0, ptr %5, align 8
  store ptr %1, ptr %6, align 8
  store i32 %2, ptr %7, align 4
  store i32 %3, ptr %8, align 4
  %11 = load ptr, ptr %5, align 8
  %12 = load i32, ptr %7, align 4
  %13 = load ptr, ptr %6, align 8
  store i32 1, ptr %9, align 4
  %14 = load i32, ptr %7, align 4
  %15 = load i32, ptr %8, align 4
  %16 = icmp ne i32 %15, 0
  switch i32 %12, label %17 [
    i32 1, label %18
    i32 2, label %18
    i32 3, label %19
    i32 4, label %20
    i32 5, label %21
  ]

17:                                               ; preds = %4
  switch i1 %16, label %27 [
    i1 false, label %26
  ]

18:                                               ; preds = %4, %4
  switch i1 %16, label %86 [
    i1 false, label %85
  ]

19:                                               ; preds = %4
  switch i1 %16, label %145 [
    i1 false, label %144
  ]

20:                                               ; preds = %4
  switch i1 %16, label %204 [
    i1 false, label %203
  ]

21:                                               ; preds = %4
  switch i1 %16, label %263 [
    i1 false, label %262
  ]

22:                                               ; preds = %264, %205, %146, %87, %28
  %23 = load i8, ptr %10, align 1
  %24 = trunc i8 %23 to i1
  %25 = zext i1 %24 to i32
  ret i32 %25

26:                                               ; preds = %17
  switch i32 %14, label %29 [
    i32 1, label %35
    i32 2, label %35
    i32 5, label %41
  ]

27:                                               ; preds = %17
  switch i32 %14, label %57 [
    i32 1, label %63
    i32 2, label %63
    i32 5, label %69
  ]

28:                                               ; preds = %75, %47
  br label %22

29:                                               ; preds = %26
  %30 = load i32, ptr %13, align 4
  %31 = load i32, ptr %9, align 4
  %32 = cmpxchg ptr %11, i32 %30, i32 %31 monotonic monotonic, align 4
  %33 = extractvalue { i32, i1 } %32, 0
  %34 = extractvalue { i32, i1 } %32, 1
  br i1 %34, label %49, label %48

35:                                               ; preds = %26, %26
  %36 = load i32, ptr %13, align 4
  %37 = load i32, ptr %9, align 4
  %38 = cmpxchg ptr %11, i32 %36, i32 %37 monotonic acquire, align 4
  %39 = extractvalue { i32, i1 } %38, 0
  %40 = extractvalue { i32, i1 } %38, 1
  br i1 %40, label %52, label %51

41:                                               ; preds = %26
  %42 = load i32, ptr %13, align 4
  %43 = load i32, ptr %9, align 4
  %44 = cmpxchg ptr %11, i32 %42, i32 %43 monotonic seq_cst, align 4
  %45 = extractvalue { i32, i1 } %44, 0
  %46 = extractvalue { i32, i1 } %44, 1
  br i1 %46, label %55, label %54

47:                                               ; preds = %55, %52, %49
  br label %28

48:                                               ; preds = %29
  store i32 %33, ptr %13, align 4
  br label %49

49:                                               ; preds = %48, %29
  %50 = zext i1 %34 to i8
  store i8 %50, ptr %10, align 1
  br label %47

51:                                               ; preds = %35
  store i32 %39, ptr %13, align 4
  br label %52

52:                                               ; preds = %51, %35
  %53 = zext i1 %40 to i8
  store i8 %53, ptr %10, align 1
  br label %47

54:                                               ; preds = %41
  store i32 %45, ptr %13, align 4
  br label %55

55:                                               ; preds = %54, %41
  %56 = zext i1 %46 to i8
  store i8 %56, ptr %10, align 1
  br label %47

57:                                               ; preds = %27
  %58 = load i32, ptr %13, align 4
  %59 = load i32, ptr %9, align 4
  %60 = cmpxchg weak ptr %11, i32 %58, i32 %59 monotonic monotonic, align 4
  %61 = extractvalue { i32, i1 } %60, 0
  %62 = extractvalue { i32, i1 } %60, 1
  br i1 %62, label %77, label %76

63:                                               ; preds = %27, %27
  %64 = load i32, ptr %13, align 4
  %65 = load i32, ptr %9, align 4
  %66 = cmpxchg weak ptr %11, i32 %64, i32 %65 monotonic acquire, align 4
  %67 = extractvalue { i32, i1 } %66, 0
  %68 = extractvalue { i32, i1 } %66, 1
  br i1 %68, label %80, label %79

69:                                               ; preds = %27
  %70 = load i32, ptr %13, align 4
  %71 = load i32, ptr %9, align 4
  %72 = cmpxchg weak ptr %11, i32 %70, i32 %71 monotonic seq_cst, align 4
  %73 = extractvalue { i32, i1 } %72, 0
  %74 = extractvalue { i32, i1 } %72, 1
  br i1 %74, label %83, label %82

75:                                               ; preds = %83, %80, %77
  br label %28

76:                                               ; preds = %57
  store i32 %61, ptr %13, align 4
  br label %77

77:                                               ; preds = %76, %57
  %78 = zext i1 %62 to i8
  store i8 %78, ptr %10, align 1
  br label %75

79:                                               ; preds = %63
  store i32 %67, ptr %13, align 4
  br label %80

80:                                               ; preds = %79, %63
  %81 = zext i1 %68 to i8
  store i8 %81, ptr %10, align 1
  br label %75

82:                                               ; preds = %69
  store i32 %73, ptr %13, align 4
  br label %83

83:                                               ; preds = %82, %69
  %84 = zext i1 %74 to i8
  store i8 %84, ptr %10, align 1
  br label %75

85:                                               ; preds = %18
  switch i32 %14, label %88 [
    i32 1, label %94
    i32 2, label %94
    i32 5, label %100
  ]

86:                                               ; preds = %18
  switch i32 %14, label %116 [
    i32 1, label %122
    i32 2, label %122
    i32 5, label %128
  ]

87:                                               ; preds = %134, %106
  br label %22

88:                                               ; preds = %85
  %89 = load i32, ptr %13, align 4
  %90 = load i32, ptr %9, align 4
  %91 = cmpxchg ptr %11, i32 %89, i32 %90 acquire monotonic, align 4
  %92 = extractvalue { i32, i1 } %91, 0
  %93 = extractvalue { i32, i1 } %91, 1
  br i1 %93, label %108, label %107

94:                                               ; preds = %85, %85
  %95 = load i32, ptr %13, align 4
  %96 = load i32, ptr %9, align 4
  %97 = cmpxchg ptr %11, i32 %95, i32 %96 acquire acquire, align 4
  %98 = extractvalue { i32, i1 } %97, 0
  %99 = extractvalue { i32, i1 } %97, 1
  br i1 %99, label %111, label %110

100:                                              ; preds = %85
  %101 = load i32, ptr %13, align 4
  %102 = load i32, ptr %9, align 4
  %103 = cmpxchg ptr %11, i32 %101, i32 %102 acquire seq_cst, align 4
  %104 = extractvalue { i32, i1 } %103, 0
  %105 = extractvalue { i32, i1 } %103, 1
  br i1 %105, label %114, label %113

106:                                              ; preds = %114, %111, %108
  br label %87

107:                                              ; preds = %88
  store i32 %92, ptr %13, align 4
  br label %108

108:                                              ; preds = %107, %88
  %109 = zext i1 %93 to i8
  store i8 %109, ptr %10, align 1
  br label %106

110:                                              ; preds = %94
  store i32 %98, ptr %13, align 4
  br label %111

111:                                              ; preds = %110, %94
  %112 = zext i1 %99 to i8
  store i8 %112, ptr %10, align 1
  br label %106

113:                                              ; preds = %100
  store i32 %104, ptr %13, align 4
  br label %114

114:                                              ; preds = %113, %100
  %115 = zext i1 %105 to i8
  store i8 %115, ptr %10, align 1
  br label %106

116:                                              ; preds = %86
  %117 = load i32, ptr %13, align 4
  %118 = load i32, ptr %9, align 4
  %119 = cmpxchg weak ptr %11, i32 %117, i32 %118 acquire monotonic, align 4
  %120 = extractvalue { i32, i1 } %119, 0
  %121 = extractvalue { i32, i1 } %119, 1
  br i1 %121, label %136, label %135

122:                                              ; preds = %86, %86
  %123 = load i32, ptr %13, align 4
  %124 = load i32, ptr %9, align 4
  %125 = cmpxchg weak ptr %11, i32 %123, i32 %124 acquire acquire, align 4
  %126 = extractvalue { i32, i1 } %125, 0
  %127 = extractvalue { i32, i1 } %125, 1
  br i1 %127, label %139, label %138

128:                                              ; preds = %86
  %129 = load i32, ptr %13, align 4
  %130 = load i32, ptr %9, align 4
  %131 = cmpxchg weak ptr %11, i32 %129, i32 %130 acquire seq_cst, align 4
  %132 = extractvalue { i32, i1 } %131, 0
  %133 = extractvalue { i32, i1 } %131, 1
  br i1 %133, label %142, label %141

134:                                              ; preds = %142, %139, %136
  br label %87

135:                                              ; preds = %116
  store i32 %120, ptr %13, align 4
  br label %136

136:                                              ; preds = %135, %116
  %137 = zext i1 %121 to i8
  store i8 %137, ptr %10, align 1
  br label %134

138:                                              ; preds = %122
  store i32 %126, ptr %13, align 4
  br label %139

139:                                              ; preds = %138, %122
  %140 = zext i1 %127 to i8
  store i8 %140, ptr %10, align 1
  br label %134

141:                                              ; preds = %128
  store i32 %132, ptr %13, align 4
  br label %142

142:                                              ; preds = %141, %128
  %143 = zext i1 %133 to i8
  store i8 %143, ptr %10, align 1
  br label %134

144:                                              ; preds = %19
  switch i32 %14, label %147 [
    i32 1, label %153
    i32 2, label %153
    i32 5, label %159
  ]

145:                                              ; preds = %19
  switch i32 %14, label %175 [
    i32 1, label %181
    i32 2, label %181
    i32 5, label %187
  ]

146:                                              ; preds = %193, %165
  br label %22

147:                                              ; preds = %144
  %148 = load i32, ptr %13, align 4
  %149 = load i32, ptr %9, align 4
  %150 = cmpxchg ptr %11, i32 %148, i32 %149 release monotonic, align 4
  %151 = extractvalue { i32, i1 } %150, 0
  %152 = extractvalue { i32, i1 } %150, 1
  br i1 %152, label %167, label %166

153:                                              ; preds = %144, %144
  %154 = load i32, ptr %13, align 4
  %155 = load i32, ptr %9, align 4
  %156 = cmpxchg ptr %11, i32 %154, i32 %155 release acquire, align 4
  %157 = extractvalue { i32, i1 } %156, 0
  %158 = extractvalue { i32, i1 } %156, 1
  br i1 %158, label %170, label %169

159:                                              ; preds = %144
  %160 = load i32, ptr %13, align 4
  %161 = load i32, ptr %9, align 4
  %162 = cmpxchg ptr %11, i32 %160, i32 %161 release seq_cst, align 4
  %163 = extractvalue { i32, i1 } %162, 0
  %164 = extractvalue { i32, i1 } %162, 1
  br i1 %164, label %173, label %172

165:                                              ; preds = %173, %170, %167
  br label %146

166:                                              ; preds = %147
  store i32 %151, ptr %13, align 4
  br label %167

167:                                              ; preds = %166, %147
  %168 = zext i1 %152 to i8
  store i8 %168, ptr %10, align 1
  br label %165

169:                                              ; preds = %153
  store i32 %157, ptr %13, align 4
  br label %170

170:                                              ; preds = %169, %153
  %171 = zext i1 %158 to i8
  store i8 %171, ptr %10, align 1
  br label %165

172:                                              ; preds = %159
  store i32 %163, ptr %13, align 4
  br label %173

173:                                              ; preds = %172, %159
  %174 = zext i1 %164 to i8
  store i8 %174, ptr %10, align 1
  br label %165

175:                                              ; preds = %145
  %176 = load i32, ptr %13, align 4
  %177 = load i32, ptr %9, align 4
  %178 = cmpxchg weak ptr %11, i32 %176, i32 %177 release monotonic, align 4
  %179 = extractvalue { i32, i1 } %178, 0
  %180 = extractvalue { i32, i1 } %178, 1
  br i1 %180, label %195, label %194

181:                                              ; preds = %145, %145
  %182 = load i32, ptr %13, align 4
  %183 = load i32, ptr %9, align 4
  %184 = cmpxchg weak ptr %11, i32 %182, i32 %183 release acquire, align 4
  %185 = extractvalue { i32, i1 } %184, 0
  %186 = extractvalue { i32, i1 } %184, 1
  br i1 %186, label %198, label %197

187:                                              ; preds = %145
  %188 = load i32, ptr %13, align 4
  %189 = load i32, ptr %9, align 4
  %190 = cmpxchg weak ptr %11, i32 %188, i32 %189 release seq_cst, align 4
  %191 = extractvalue { i32, i1 } %190, 0
  %192 = extractvalue { i32, i1 } %190, 1
  br i1 %192, label %201, label %200

193:                                              ; preds = %201, %198, %195
  br label %146

194:                                              ; preds = %175
  store i32 %179, ptr %13, align 4
  br label %195

195:                                              ; preds = %194, %175
  %196 = zext i1 %180 to i8
  store i8 %196, ptr %10, align 1
  br label %193

197:                                              ; preds = %181
  store i32 %185, ptr %13, align 4
  br label %198

198:                                              ; preds = %197, %181
  %199 = zext i1 %186 to i8
  store i8 %199, ptr %10, align 1
  br label %193

200:                                              ; preds = %187
  store i32 %191, ptr %13, align 4
  br label %201

201:                                              ; preds = %200, %187
  %202 = zext i1 %192 to i8
  store i8 %202, ptr %10, align 1
  br label %193

203:                                              ; preds = %20
  switch i32 %14, label %206 [
    i32 1, label %212
    i32 2, label %212
    i32 5, label %218
  ]

204:                                              ; preds = %20
  switch i32 %14, label %234 [
    i32 1, label %240
    i32 2, label %240
    i32 5, label %246
  ]

205:                                              ; preds = %252, %224
  br label %22

206:                                              ; preds = %203
  %207 = load i32, ptr %13, align 4
  %208 = load i32, ptr %9, align 4
  %209 = cmpxchg ptr %11, i32 %207, i32 %208 acq_rel monotonic, align 4
  %210 = extractvalue { i32, i1 } %209, 0
  %211 = extractvalue { i32, i1 } %209, 1
  br i1 %211, label %226, label %225

212:                                              ; preds = %203, %203
  %213 = load i32, ptr %13, align 4
  %214 = load i32, ptr %9, align 4
  %215 = cmpxchg ptr %11, i32 %213, i32 %214 acq_rel acquire, align 4
  %216 = extractvalue { i32, i1 } %215, 0
  %217 = extractvalue { i32, i1 } %215, 1
  br i1 %217, label %229, label %228

218:                                              ; preds = %203
  %219 = load i32, ptr %13, align 4
  %220 = load i32, ptr %9, align 4
  %221 = cmpxchg ptr %11, i32 %219, i32 %220 acq_rel seq_cst, align 4
  %222 = extractvalue { i32, i1 } %221, 0
  %223 = extractvalue { i32, i1 } %221, 1
  br i1 %223, label %232, label %231

224:                                              ; preds = %232, %229, %226
  br label %205

225:                                              ; preds = %206
  store i32 %210, ptr %13, align 4
  br label %226

226:                                              ; preds = %225, %206
  %227 = zext i1 %211 to i8
  store i8 %227, ptr %10, align 1
  br label %224

228:                                              ; preds = %212
  store i32 %216, ptr %13, align 4
  br label %229

229:                                              ; preds = %228, %212
  %230 = zext i1 %217 to i8
  store i8 %230, ptr %10, align 1
  br label %224

231:                                              ; preds = %218
  store i32 %222, ptr %13, align 4
  br label %232

232:                                              ; preds = %231, %218
  %233 = zext i1 %223 to i8
  store i8 %233, ptr %10, align 1
  br label %224

234:                                              ; preds = %204
  %235 = load i32, ptr %13, align 4
  %236 = load i32, ptr %9, align 4
  %237 = cmpxchg weak ptr %11, i32 %235, i32 %236 acq_rel monotonic, align 4
  %238 = extractvalue { i32, i1 } %237, 0
  %239 = extractvalue { i32, i1 } %237, 1
  br i1 %239, label %254, label %253

240:                                              ; preds = %204, %204
  %241 = load i32, ptr %13, align 4
  %242 = load i32, ptr %9, align 4
  %243 = cmpxchg weak ptr %11, i32 %241, i32 %242 acq_rel acquire, align 4
  %244 = extractvalue { i32, i1 } %243, 0
  %245 = extractvalue { i32, i1 } %243, 1
  br i1 %245, label %257, label %256

246:                                              ; preds = %204
  %247 = load i32, ptr %13, align 4
  %248 = load i32, ptr %9, align 4
  %249 = cmpxchg weak ptr %11, i32 %247, i32 %248 acq_rel seq_cst, align 4
  %250 = extractvalue { i32, i1 } %249, 0
  %251 = extractvalue { i32, i1 } %249, 1
  br i1 %251, label %260, label %259

252:                                              ; preds = %260, %257, %254
  br label %205

253:                                              ; preds = %234
  store i32 %238, ptr %13, align 4
  br label %254

254:                                              ; preds = %253, %234
  %255 = zext i1 %239 to i8
  store i8 %255, ptr %10, align 1
  br label %252

256:                                              ; preds = %240
  store i32 %244, ptr %13, align 4
  br label %257

257:                                              ; preds = %256, %240
  %258 = zext i1 %245 to i8
  store i8 %258, ptr %10, align 1
  br label %252

259:                                              ; preds = %246
  store i32 %250, ptr %13, align 4
  br label %260

260:                                              ; preds = %259, %246
  %261 = zext i1 %251 to i8
  store i8 %261, ptr %10, align 1
  br label %252

262:                                              ; preds = %21
  switch i32 %14, label %265 [
    i32 1, label %271
    i32 2, label %271
    i32 5, label %277
  ]

263:                                              ; preds = %21
  switch i32 %14, label %293 [
    i32 1, label %299
    i32 2, label %299
    i32 5, label %305
  ]

264:                                              ; preds = %311, %283
  br label %22

265:                                              ; preds = %262
  %266 = load i32, ptr %13, align 4
  %267 = load i32, ptr %9, align 4
  %268 = cmpxchg ptr %11, i32 %266, i32 %267 seq_cst monotonic, align 4
  %269 = extractvalue { i32, i1 } %268, 0
  %270 = extractvalue { i32, i1 } %268, 1
  br i1 %270, label %285, label %284

271:                                              ; preds = %262, %262
  %272 = load i32, ptr %13, align 4
  %273 = load i32, ptr %9, align 4
  %274 = cmpxchg ptr %11, i32 %272, i32 %273 seq_cst acquire, align 4
  %275 = extractvalue { i32, i1 } %274, 0
  %276 = extractvalue { i32, i1 } %274, 1
  br i1 %276, label %288, label %287

277:                                              ; preds = %262
  %278 = load i32, ptr %13, align 4
  %279 = load i32, ptr %9, align 4
  %280 = cmpxchg ptr %11, i32 %278, i32 %279 seq_cst seq_cst, align 4
  %281 = extractvalue { i32, i1 } %280, 0
  %282 = extractvalue { i32, i1 } %280, 1
  br i1 %282, label %291, label %290

283:                                              ; preds = %291, %288, %285
  br label %264

284:                                              ; preds = %265
  store i32 %269, ptr %13, align 4
  br label %285

285:                                              ; preds = %284, %265
  %286 = zext i1 %270 to i8
  store i8 %286, ptr %10, align 1
  br label %283

287:                                              ; preds = %271
  store i32 %275, ptr %13, align 4
  br label %288

288:                                              ; preds = %287, %271
  %289 = zext i1 %276 to i8
  store i8 %289, ptr %10, align 1
  br label %283

290:                                              ; preds = %277
  store i32 %281, ptr %13, align 4
  br label %291

291:                                              ; preds = %290, %277
  %292 = zext i1 %282 to i8
  store i8 %292, ptr %10, align 1
  br label %283

293:                                              ; preds = %263
  %294 = load i32, ptr %13, align 4
  %295 = load i32, ptr %9, align 4
  %296 = cmpxchg weak ptr %11, i32 %294, i32 %295 seq_cst monotonic, align 4
  %297 = extractvalue { i32, i1 } %296, 0
  %298 = extractvalue { i32, i1 } %296, 1
  br i1 %298, label %313, label %312

299:                                              ; preds = %263, %263
  %300 = load i32, ptr %13, align 4
  %301 = load i32, ptr %9, align 4
  %302 = cmpxchg weak ptr %11, i32 %300, i32 %301 seq_cst acquire, align 4
  %303 = extractvalue { i32, i1 } %302, 0
  %304 = extractvalue { i32, i1 } %302, 1
  br i1 %304, label %316, label %315

305:                                              ; preds = %263
  %306 = load i32, ptr %13, align 4
  %307 = load i32, ptr %9, align 4
  %308 = cmpxchg weak ptr %11, i32 %306, i32 %307 seq_cst seq_cst, align 4
  %309 = extractvalue { i32, i1 } %308, 0
  %310 = extractvalue { i32, i1 } %308, 1
  br i1 %310, label %319, label %318

311:                                              ; preds = %319, %316, %313
  br label %264

312:                                              ; preds = %293
  store i32 %297, ptr %13, align 4
  br label %313

313:                                              ; preds = %312, %293
  %314 = zext i1 %298 to i8
  store i8 %314, ptr %10, align 1
  br label %311

315:                                              ; preds = %299
  store i32 %303, ptr %13, align 4
  br label %316

316:                                              ; preds = %315, %299
  %317 = zext i1 %304 to i8
  store i8 %317, ptr %10, align 1
  br label %311

318:                                              ; preds = %305
  store i32 %309, ptr %13, align 4
  br label %319

319:                                              ; preds = %318, %305
  %320 = zext i1 %310 to i8
  store i8 %320, ptr %10, align 1
  br label %311
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local void @fence(i32 noundef %0) #0 {
  %2 = alloca i32, align 4
  store i32 %0, ptr %2, align 4
  %3 = load i32, ptr %2, align 4
  switch i32 %3, label %8 [
    i32 1, label %4
    i32 2, label %4
    i32 3, label %5
    i32 4, label %6
    i32 5, label %7
  ]

4:                                                ; preds = %1, %1
  fence acquire
  br label %8

5:                                                ; preds = %1
  fence release
  br label %8

6:                                                ; preds = %1
  fence acq_rel
  br label %8

7:                                                ; preds = %1
  fence seq_cst
  br label %8

8:                                                ; preds = %7, %6, %5, %4, %1
  ret void
}

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @flag(ptr noundef %0, i32 noundef %1) #0 {
  %3 = alloca ptr, align 8
  %4 = alloca i32, align 4
  store ptr %0, ptr %3, align 8
  store i32 %1, ptr %4, align 4
  %5 = load ptr, ptr %3, align 8
  %6 = load i32, ptr %4, align 4
  switch i32 %6, label %10 [
    i32 0, label %10
    i32 3, label %11
    i32 5, label %12
  ]

7:                                                ; preds = %12, %11, %10
  %8 = load ptr, ptr %3, align 8
  %9 = load i32, ptr %4, align 4
  switch i32 %9, label %17 [
    i32 0, label %17
    i32 1, label %19
    i32 2, label %19
    i32 3, label %21
    i32 4, label %23
    i32 5, label %25
  ]

10:                                               ; preds = %2, %2
  store atomic volatile i8 0, ptr %5 monotonic, align 1
  br label %7

11:                                               ; preds = %2
  store atomic volatile i8 0, ptr %5 release, align 1
  br label %7

12:                                               ; preds = %2
  store atomic volatile i8 0, ptr %5 seq_cst, align 1
  br label %7

13:                                               ; preds = %25, %23, %21, %19, %17
  %14 = phi i8 [ %18, %17 ], [ %20, %19 ], [ %22, %21 ], [ %24, %23 ], [ %26, %25 ]
  %15 = icmp ne i8 %14, 0
  %16 = zext i1 %15 to i32
  ret i32 %16

17:                                               ; preds = %7, %7
  %18 = atomicrmw volatile xchg ptr %8, i8 1 monotonic, align 1
  br label %13

19:                                               ; preds = %7, %7
  %20 = atomicrmw volatile xchg ptr %8, i8 1 acquire, align 1
  br label %13

21:                                               ; preds = %7
  %22 = atomicrmw volatile xchg ptr %8, i8 1 release, align 1
  br label %13

23:                                               ; preds = %7
  %24 = atomicrmw volatile xchg ptr %8, i8 1 acq_rel, align 1
  br label %13

25:                                               ; preds = %7
  %26 = atomicrmw volatile xchg ptr %8, i8 1 seq_cst, align 1
  br label %13
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.module.flags = !{!0, !1, !2, !3, !4}
!llvm.ident = !{!5}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 8, !"PIC Level", i32 2}
!2 = !{i32 7, !"PIE Level", i32 2}
!3 = !{i32 7, !"uwtable", i32 2}
!4 = !{i32 7, !"frame-pointer", i32 2}
!5 = !{!"Debian clang version 19.1.7 (3~deb12u1)"}
