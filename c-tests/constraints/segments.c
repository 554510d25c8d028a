// Only a static object can be in an address space, and only a cast leads from one space to another.
// flags: --target=x86_64-linux-gnu
struct record { __seg_gs int member; }; // error: a member cannot be in an address space
__seg_gs __seg_fs int both; // error: only one address space
void take(__seg_gs int parameter); // error: a parameter cannot be in an address space

int wrong(int __seg_gs *far, int *near) {
  __seg_gs int local; // error: an automatic or thread-local variable cannot be
  near = far; // error: '__seg_gs int *'
  return *near;
}
