// flags: --target=wasm32-wasi
#include "signatures.h"
