// differs from clang: fastcc and coldcc are minicc's extensions
// check: define dso_local fastcc i32 @twice(
// check: define dso_local coldcc void @complain(
// check: call coldcc void @complain(
// check: call fastcc i32 %
typedef int __attribute__((fastcc)) fast_function(int);

int complaints;

__attribute__((fastcc)) int twice(int n) { return 2 * n; }
__attribute__((coldcc)) void complain(int n) { complaints += n; }

int main(void) {
    fast_function *pointer = twice;
    complain(3);
    return pointer(complaints) != 6;
}
