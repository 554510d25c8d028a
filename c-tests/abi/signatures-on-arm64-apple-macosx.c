// flags: --target=arm64-apple-macosx
#include "signatures.h"
