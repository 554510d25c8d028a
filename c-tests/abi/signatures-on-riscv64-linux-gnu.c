// flags: --target=riscv64-linux-gnu
#include "signatures.h"
