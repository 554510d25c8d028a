// flags: --target=x86_64-w64-windows-gnu
#include "signatures.h"
