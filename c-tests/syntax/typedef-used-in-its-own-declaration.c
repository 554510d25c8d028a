// A typedef name is a type as soon as its declarator ends, even in the same declaration.
typedef short unit, row[sizeof(unit *)], (*scaler)(unit value);

static short twice(short value) { return 2 * value; }

int main(void) {
    typedef char byte, pair[(byte)2];
    scaler scale = twice;
    return scale(sizeof(row) + sizeof(pair));
}
