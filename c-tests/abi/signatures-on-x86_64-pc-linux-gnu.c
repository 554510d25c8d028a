// flags: --target=x86_64-pc-linux-gnu
#include "signatures.h"
