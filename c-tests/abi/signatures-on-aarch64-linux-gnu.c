// flags: --target=aarch64-linux-gnu
#include "signatures.h"
