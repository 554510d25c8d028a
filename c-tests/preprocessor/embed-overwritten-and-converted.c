// A designator can come back to an embedded byte, and each byte is converted to the element's type.
// flags: -std=c23 -w
// differs from clang: it drops the later designators, and stores the bytes in a `bool` as they are
// check: @overwritten = dso_local global [300 x i8] c"// \FF\C8designator
// check: @reopened = dso_local global %struct.anon { [300 x i8] c"/\01 A designator
// check: @truths = dso_local global [300 x i8] c"\01\01\01\01\01\01

char overwritten[] = {
#embed __FILE__ limit(300)
    , [3] = -1, 200};
struct { char data[300]; } reopened = {{
#embed __FILE__ limit(300)
}, .data[1] = 1};
bool truths[] = {
#embed __FILE__ limit(300)
};
