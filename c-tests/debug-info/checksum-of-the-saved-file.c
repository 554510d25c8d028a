// The checksum is that of the bytes on disk, with their byte order mark and trigraphs.
// flags: -g -fdebug-compilation-dir=. -std=c11
int table??(2??);
