// <unwind.h> is clang's, and walks the stack.
// compile only
#include <unwind.h>

static _Unwind_Reason_Code count(struct _Unwind_Context *context, void *frames) {
  *(int *)frames += _Unwind_GetIP(context) != 0;
  return _URC_NO_REASON;
}

int depth(void) {
  int frames = 0;
  _Unwind_Backtrace(count, &frames);
  return frames;
}
